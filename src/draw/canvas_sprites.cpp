#include "quads.hpp"

#include <greenroom/draw/canvas.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace gr {
namespace {

using detail::placed;

/// The sprite with its origin at (0, 0).
Quad sprite_quad(const Image& image, const SpriteStyle& style) {
    Vec2 box = image.size();
    if (has(style.flip, Flip::diagonal)) std::swap(box.x, box.y);
    box = box * style.scale;
    const Vec2 from = -box * style.origin;
    Quad quad = placed({.source = image.area(), .tint = style.tint, .flip = style.flip, .sampling = image.sampling()},
                       from, from + box);
    if (box.x < 0) {
        std::swap(quad.left, quad.right);
        quad.flip = quad.flip ^ Flip::horizontal;
    }
    if (box.y < 0) {
        std::swap(quad.top, quad.bottom);
        quad.flip = quad.flip ^ Flip::vertical;
    }
    return style.degrees == 0 ? quad : detail::turned(quad, style.degrees);
}

} // namespace

void Canvas::sprite(const Image& image, Vec2 at, const SpriteStyle& style) {
    if (image.empty()) return;
    if (style.blend == Blend::normal && style.flash.a == 0) {
        use_texture(image);
    } else {
        use_batch(image, style.blend, style.flash);
    }
    const Quad quad = sprite_quad(image, style);
    Vec2 from = to_logical(at + detail::top_left(quad));
    Vec2 to = to_logical(at + detail::bottom_right(quad));
    const bool on_grid = quad.turn == 0 && quad.sampling == Sampling::nearest && !(camera_ && camera_->subpixel);
    if (on_grid && list_->size != screen_.size) {
        from = snap(from);
        to = snap(to);
    }
    list_->quads.push_back(placed(quad, from * density_, to * density_));
}

void Canvas::stretch(const Image& image, const Rect& pixels, Color tint) {
    if (image.empty()) return;
    use_texture(image);
    const Quad quad{.source = image.area(), .tint = tint, .sampling = image.sampling()};
    list_->quads.push_back(placed(quad, pixels.corner(), pixels.corner() + pixels.size()));
}

void Canvas::add_instances(const Image& source, std::span<const SpriteInstance> instances) {
    require(instances.size() <= std::numeric_limits<std::uint32_t>::max(), "too many sprites in one call");
    add_batch(source, paint()).content = Instances{.borrowed = instances.data(),
                                                   .count = static_cast<std::uint32_t>(instances.size()),
                                                   .scale = density_ * zoom_,
                                                   .offset = offset_ * density_};
}

void Canvas::sprites(std::span<const Image> images, std::span<const SpriteInstance> instances) {
    const auto source = std::ranges::find_if_not(images, &Image::empty);
    if (source == images.end() || instances.empty()) return;
    const auto shares_source = [&](const Image& image) {
        return image.empty() || (image.texture() == source->texture() && image.picture_ == source->picture_);
    };
    if (!std::ranges::all_of(images, shares_source)) {
        for (const auto& [at, tint, scale, degrees, image] : instances) {
            if (image < images.size() && scale > 0)
                sprite(images[image], at, {anchor::centre, {scale, scale}, degrees, tint});
        }
        return;
    }
    add_instances(*source, instances);
    for (const Image& image : images) {
        const Vec2 half = image.size() * density_ * (zoom_ / 2);
        list_->quads.push_back(placed({.source = image.area(), .sampling = image.sampling()}, -half, half));
    }
}

void Canvas::squares(std::span<const SpriteInstance> instances) {
    if (instances.empty()) return;
    add_instances({}, instances);
    const Vec2 half = density_ * (zoom_ / 2);
    list_->quads.push_back(placed({}, -half, half));
}

} // namespace gr
