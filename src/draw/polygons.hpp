#pragma once

#include <greenroom/core/draw_list.hpp>

#include <span>
#include <vector>

namespace gr::detail {

/// Appends triangles that cover a simple polygon once.
void add_polygon(std::vector<Vertex>& out, std::span<const Vec2> corners, Color color);

struct Stroke {
    Color color;
    float width = 1;
    bool closed = false;
};

/// Appends the triangles of a line through the points. Corners are mitred, and the sharpest are cut off.
void add_stroke(std::vector<Vertex>& out, std::span<const Vec2> points, const Stroke& stroke);

} // namespace gr::detail
