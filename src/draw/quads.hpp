#pragma once

#include <greenroom/core/draw_list.hpp>

namespace gr::detail {

[[nodiscard]] inline Quad quad_between(Vec2 from, Vec2 to, Color tint) {
    return {.left = from.x, .top = from.y, .right = to.x, .bottom = to.y, .tint = tint};
}

[[nodiscard]] inline Vec2 top_left(const Quad& quad) { return {quad.left, quad.top}; }
[[nodiscard]] inline Vec2 bottom_right(const Quad& quad) { return {quad.right, quad.bottom}; }

[[nodiscard]] inline Quad placed(Quad quad, Vec2 from, Vec2 to) {
    quad.left = from.x;
    quad.top = from.y;
    quad.right = to.x;
    quad.bottom = to.y;
    return quad;
}

/// The rectangle between the pixel edges nearest to two corners, so that areas which touch leave no seam.
[[nodiscard]] inline Rect snapped_between(Vec2 from, Vec2 to) { return Rect::at(snap(from), snap(to) - snap(from)); }

/// Turns an upright quad clockwise about (0, 0). Quarter turns become flips, which are exact and quick to draw.
[[nodiscard]] Quad turned(Quad quad, float degrees);

/// A rectangle with round corners, in pixels.
struct RoundedBox {
    Rect area;
    float radius = 0;
    /// Of the stroke inside its edge. Infinity fills it.
    float thickness = 0;
};

/// Adds the box as runs of plain quads, whose alpha is how much of each pixel it covers.
void add_rounded_box(DrawList& list, const RoundedBox& box, Color color);

} // namespace gr::detail
