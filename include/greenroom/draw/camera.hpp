#pragma once

#include <greenroom/core/geometry.hpp>

namespace gr {

/// Which part of the world the canvas shows.
struct Camera {
    /// The point of the world in the middle of the picture.
    Vec2 centre;
    /// Logical pixels for each unit of the world.
    float zoom = 1;
    /// Moves by the window's pixels and not by logical ones, as do the sprites that it shows, so that pixel art can
    /// drift slowly without stuttering. The world is then drawn at the window's resolution.
    bool subpixel = false;

    /// What it sees on a picture of that logical size.
    [[nodiscard]] constexpr Rect view(Vec2 screen_size) const { return Rect::around(centre, screen_size / zoom); }

    /// The point of the world under a point of the picture, such as the pointer.
    [[nodiscard]] constexpr Vec2 to_world(Vec2 point, Vec2 screen_size) const {
        return view(screen_size).corner() + point / zoom;
    }

    /// Moved as little as it takes to see nothing outside `bounds`; centred on an axis where they are too small.
    [[nodiscard]] Camera kept_inside(const Rect& bounds, Vec2 screen_size) const;
};

/// `from` at 0 and `to` at 1, for drawing between two ticks. `subpixel` is always that of `to`.
[[nodiscard]] constexpr Camera mix(const Camera& from, const Camera& to, float t) {
    return {mix(from.centre, to.centre, t), mix(from.zoom, to.zoom, t), to.subpixel};
}

} // namespace gr
