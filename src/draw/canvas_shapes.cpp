#include "polygons.hpp"
#include "quads.hpp"

#include <greenroom/draw/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gr {
namespace {

using detail::quad_between;

constexpr float filled = std::numeric_limits<float>::infinity();

bool is_finite(const Vertex& vertex) {
    return std::isfinite(vertex.at.x + vertex.at.y) && std::isfinite(vertex.uv.x + vertex.uv.y);
}

} // namespace

void Canvas::fill(const Rect& area, Color color, float corner_radius) {
    use_plain();
    if (corner_radius > 0)
        detail::add_rounded_box(*list_, {to_pixels(area), corner_radius * scale(), filled}, color);
    else if (!area.empty())
        list_->quads.push_back(quad_between(to_pixels(area.corner()), to_pixels(area.corner() + area.size()), color));
}

void Canvas::outline(const Rect& area, Color color, float thickness, float corner_radius) {
    if (!(thickness > 0)) return;
    use_plain();
    const float stroke = std::max(1.0F, snap(thickness * scale()));
    detail::add_rounded_box(*list_, {to_pixels(area), corner_radius * scale(), stroke}, color);
}

void Canvas::circle(Vec2 centre, float radius, Color color) {
    use_plain();
    const float reach = radius * scale();
    detail::add_rounded_box(*list_, {Rect::around(to_pixels(centre), {2 * reach, 2 * reach}), reach, filled}, color);
}

void Canvas::cover(Color color) {
    if (color.a == 0) return;
    use_plain();
    list_->quads.push_back(quad_between({}, Vec2(list_->size), color));
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    if (!(thickness > 0)) return;
    use_plain();
    const Vec2 start = to_pixels(from);
    const Vec2 along = to_pixels(to) - start;
    const float half = std::max(1.0F, thickness * scale()) / 2;
    const Quad quad = detail::turned(quad_between({0, -half}, {length(along), half}, color),
                                     std::atan2(along.y, along.x) * 180 / std::numbers::pi_v<float>);
    list_->quads.push_back(detail::placed(quad, start + detail::top_left(quad), start + detail::bottom_right(quad)));
}

void Canvas::line(std::span<const Vec2> points, Color color, float thickness) {
    stroke(points, color, thickness, false);
}

void Canvas::loop(std::span<const Vec2> points, Color color, float thickness) {
    stroke(points, color, thickness, true);
}

void Canvas::stroke(std::span<const Vec2> points, Color color, float thickness, bool closed) {
    if (!(thickness > 0)) return;
    const float width = std::max(1 / scale(), thickness);
    add_triangles({}, [&](std::vector<Vertex>& out) { detail::add_stroke(out, points, {color, width, closed}); });
}

void Canvas::polygon(std::span<const Vec2> corners, Color color) {
    add_triangles({}, [&](std::vector<Vertex>& out) { detail::add_polygon(out, corners, color); });
}

void Canvas::triangles(std::span<const Vertex> vertices) {
    add_triangles({}, [&](std::vector<Vertex>& out) { out.insert(out.end(), vertices.begin(), vertices.end()); });
}

void Canvas::triangles(const Image& image, std::span<const Vertex> vertices) {
    if (image.empty()) return;
    add_triangles(image, [&](std::vector<Vertex>& out) { out.insert(out.end(), vertices.begin(), vertices.end()); });
}

void Canvas::add_triangles(const Image& image, FunctionRef<void(std::vector<Vertex>&)> add) {
    std::vector<Vertex>& vertices = list_->vertices;
    const std::size_t first = vertices.size();
    add(vertices);
    std::size_t end = first;
    for (std::size_t at = first; at + 3 <= vertices.size(); at += 3) {
        const std::span triangle = std::span(vertices).subspan(at, 3);
        for (Vertex& corner : triangle) corner.at = to_pixels(corner.at);
        if (!std::ranges::all_of(triangle, is_finite)) continue;
        for (const Vertex& corner : triangle) vertices[end++] = corner;
    }
    vertices.resize(end);
    if (end == first) return;

    Paint wanted = paint();
    const Quad source{.source = image.area(), .sampling = image.sampling()};
    Batch* batch = list_->batches.empty() ? nullptr : &list_->batches.back();
    const bool continues = batch != nullptr && std::holds_alternative<Triangles>(batch->content) &&
                           batch->texture == image.texture() && batch->picture == image.picture_ &&
                           batch->paint == wanted && list_->quads.back() == source;
    if (!continues) {
        batch = &add_batch(image, std::move(wanted));
        batch->content = Triangles{static_cast<std::uint32_t>(first)};
        list_->quads.push_back(source);
    }
    std::get<Triangles>(batch->content).vertex_count += static_cast<std::uint32_t>(end - first);
}

} // namespace gr
