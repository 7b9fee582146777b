#include "quads.hpp"

#include <greenroom/draw/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace gr {
namespace {

using detail::quad_between;

constexpr float filled = std::numeric_limits<float>::infinity();

Vec2 top_left(const Quad& quad) { return {quad.left, quad.top}; }
Vec2 bottom_right(const Quad& quad) { return {quad.right, quad.bottom}; }

Quad placed(Quad quad, Vec2 from, Vec2 to) {
    quad.left = from.x;
    quad.top = from.y;
    quad.right = to.x;
    quad.bottom = to.y;
    return quad;
}

/// The sprite with its origin at (0, 0).
Quad sprite_quad(const Image& image, const SpriteStyle& style) {
    Vec2 box = image.size();
    if (has(style.flip, Flip::diagonal)) std::swap(box.x, box.y);
    box = box * style.scale;
    const Vec2 from = -box * style.origin;
    Quad quad = placed({.source = image.area(), .tint = style.tint, .flip = style.flip, .opaque = image.opaque()}, from,
                       from + box);
    if (box.x < 0) {
        std::swap(quad.left, quad.right);
        quad.flip = quad.flip ^ Flip::horizontal;
    }
    if (box.y < 0) {
        std::swap(quad.top, quad.bottom);
        quad.flip = quad.flip ^ Flip::vertical;
    }
    return detail::turned(quad, style.degrees);
}

/// The texel edge at that fraction of a picture.
Vec2i texel_edge(Vec2 fraction, Vec2i size) {
    const auto held = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0; };
    return Vec2i(snap(Vec2{held(fraction.x), held(fraction.y)} * Vec2(size)));
}

} // namespace

Camera Camera::kept_inside(const Rect& bounds, Vec2 screen_size) const {
    const auto kept = [](float at, float start, float length, float seen) {
        return length > seen ? std::min(std::max(at, start + seen / 2), start + length - seen / 2) : start + length / 2;
    };
    const Vec2 seen = screen_size / zoom;
    return {{kept(centre.x, bounds.x, bounds.width, seen.x), kept(centre.y, bounds.y, bounds.height, seen.y)}, zoom};
}

Canvas::Canvas(Frame& frame, const Screen& screen, Typesetter& typesetter)
    : frame_(&frame), screen_(screen), typesetter_(&typesetter) {
    require(std::min({screen.size.x, screen.size.y, screen.pixels.x, screen.pixels.y}) > 0, "a screen has no size");
    begin_list(take_list(), screen.size);
}

Canvas::~Canvas() {
    sharpen();
    frame_->lists.resize(lists_used_);
}

DrawList& Canvas::take_list() {
    if (lists_used_ == frame_->lists.size()) frame_->lists.emplace_back();
    return frame_->lists[lists_used_++];
}

void Canvas::begin_list(DrawList& list, Vec2i size) {
    list.size = size;
    list.background = screen_.background;
    list.quads.clear();
    list.batches.clear();
    list_ = &list;
    ready_texture_ = this;
    density_ = Vec2(size) / Vec2(screen_.size);
}

void Canvas::sharpen() {
    if (list_->size == screen_.pixels) return;
    if (list_->quads.empty()) {
        begin_list(*list_, screen_.pixels);
        return;
    }
    begin_list(take_list(), screen_.pixels);
    Quad world = quad_between({}, Vec2(screen_.pixels), white);
    world.source = BasicRect<std::uint16_t>(Recti::at({}, screen_.size));
    add_picture(0, world);
}

void Canvas::use_texture(const Image& image) {
    std::vector<Batch>& batches = list_->batches;
    if (batches.empty() || batches.back().texture != image.texture())
        batches.emplace_back(batches.empty() ? 0 : static_cast<std::uint32_t>(list_->quads.size()), image.texture());
    if (list_->size == screen_.size) ready_texture_ = image.texture().get();
}

void Canvas::add_picture(std::size_t list, Quad quad) {
    quad.opaque = frame_->lists[list].background.a == 255;
    list_->batches.emplace_back(static_cast<std::uint32_t>(list_->quads.size()), nullptr,
                                static_cast<std::uint32_t>(list));
    list_->quads.push_back(quad);
    ready_texture_ = this;
}

void Canvas::set_camera(const std::optional<Camera>& camera) {
    camera_ = camera;
    zoom_ = camera ? camera->zoom : 1;
    offset_ = camera ? snap(size() / 2 - camera->centre * zoom_) : Vec2{};
}

Rect Canvas::visible() const { return Rect::at(-offset_ / zoom_, size() / zoom_); }

Rect Canvas::to_pixels(const Rect& area) const {
    const Vec2 corner = snap(to_pixels(area.corner()));
    return Rect::at(corner, snap(to_pixels(area.corner() + area.size())) - corner);
}

void Canvas::sprite(const Image& image, Vec2 at, const SpriteStyle& style) {
    if (image.empty()) return;
    use_texture(image);
    const Quad quad = sprite_quad(image, style);
    Vec2 from = to_logical(at + top_left(quad));
    Vec2 to = to_logical(at + bottom_right(quad));
    if (quad.turn == 0 && list_->size != screen_.size) {
        from = snap(from);
        to = snap(to);
    }
    list_->quads.push_back(placed(quad, from * density_, to * density_));
}

void Canvas::fill(const Rect& area, Color color, float corner_radius) {
    if (corner_radius > 0)
        detail::add_rounded_box(*list_, {to_pixels(area), corner_radius * scale(), filled}, color);
    else if (!area.empty())
        list_->quads.push_back(quad_between(to_pixels(area.corner()), to_pixels(area.corner() + area.size()), color));
}

void Canvas::outline(const Rect& area, Color color, float thickness, float corner_radius) {
    if (!(thickness > 0)) return;
    const float stroke = std::max(1.0F, snap(thickness * scale()));
    detail::add_rounded_box(*list_, {to_pixels(area), corner_radius * scale(), stroke}, color);
}

void Canvas::circle(Vec2 centre, float radius, Color color) {
    const float reach = radius * scale();
    detail::add_rounded_box(*list_, {Rect::around(to_pixels(centre), {2 * reach, 2 * reach}), reach, filled}, color);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    if (!(thickness > 0)) return;
    const Vec2 start = to_pixels(from);
    const Vec2 along = to_pixels(to) - start;
    const float half = std::max(1.0F, thickness * scale()) / 2;
    const Quad quad = detail::turned(quad_between({0, -half}, {length(along), half}, color),
                                     std::atan2(along.y, along.x) * 180 / std::numbers::pi_v<float>);
    list_->quads.push_back(placed(quad, start + top_left(quad), start + bottom_right(quad)));
}

void Canvas::cover(Color color) {
    if (color.a != 0) list_->quads.push_back(quad_between({}, Vec2(list_->size), color));
}

void Canvas::picture(const Frame& frame, const Rect& area, float opacity) {
    picture(frame, area, opacity, {0, 0, 1, 1});
}

void Canvas::picture(const Frame& frame, const Rect& area, float opacity, const Rect& part) {
    require(&frame != frame_, "a frame cannot show its own picture");
    sharpen();
    if (frame.lists.empty() || !(opacity > 0)) return;
    const Vec2i corner = texel_edge(part.corner(), frame.lists.back().size);
    const Recti source = Recti::at(corner, texel_edge(part.corner() + part.size(), frame.lists.back().size) - corner);
    if (source.empty()) return;

    const std::size_t first = lists_used_ - 1;
    for (const DrawList& list : frame.lists) {
        DrawList& copy = take_list() = list;
        for (Batch& batch : copy.batches) {
            if (batch.picture) *batch.picture += static_cast<std::uint32_t>(first);
        }
        std::swap(copy, frame_->lists[lists_used_ - 2]); // the current list stays last
    }
    list_ = &frame_->lists[lists_used_ - 1];

    const Rect box = to_pixels(area);
    const Quad quad{.source = BasicRect<std::uint16_t>(source), .tint = white.faded(opacity)};
    add_picture(lists_used_ - 2, placed(quad, box.corner(), box.corner() + box.size()));
}

} // namespace gr
