#include <greenroom/draw/camera.hpp>

#include <algorithm>

namespace gr {

Camera Camera::kept_inside(const Rect& bounds, Vec2 screen_size) const {
    const auto kept = [](float at, float start, float length, float seen) {
        return length > seen ? std::min(std::max(at, start + seen / 2), start + length - seen / 2) : start + length / 2;
    };
    const Vec2 seen = screen_size / zoom;
    Camera moved = *this;
    moved.centre = {kept(centre.x, bounds.x, bounds.width, seen.x), kept(centre.y, bounds.y, bounds.height, seen.y)};
    return moved;
}

} // namespace gr
