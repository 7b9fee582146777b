#include "keycap_picture.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <ranges>

namespace gr::detail {
namespace {

/// `color_at` gets the centre of each pixel.
Bitmap painted(Vec2i size, const auto& color_at) {
    Bitmap bitmap(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) bitmap.at(x, y) = color_at(Vec2(Vec2i{x, y}) + Vec2{0.5F, 0.5F});
    }
    return bitmap;
}

/// How much of a pixel lies in a box with round corners. Beyond 0 to 1, it is none or all.
float coverage(const Rect& box, float radius, Vec2 point) {
    const Vec2 from_centre = point - box.centre();
    const Vec2 beyond = Vec2{std::abs(from_centre.x), std::abs(from_centre.y)} - box.grown(-radius).size() / 2;
    return 0.5F + radius - length({std::max(beyond.x, 0.0F), std::max(beyond.y, 0.0F)});
}

float distance_to(std::initializer_list<Vec2> path, Vec2 point) {
    float nearest = 1;
    for (const auto [from, to] : path | std::views::pairwise) {
        const float along = std::clamp(dot(point - from, to - from) / dot(to - from, to - from), 0.0F, 1.0F);
        nearest = std::min(nearest, length(point - mix(from, to, along)));
    }
    return nearest;
}

/// From the middle of the symbol's stroke. The plate is 1 high, and has its centre at 0.
float distance_to(Keycap::Symbol symbol, Vec2 point) {
    using enum Keycap::Symbol;
    constexpr float r = 0.18F;
    const auto arrow = [](Vec2 at) {
        return distance_to({{0, -0.2F}, {0.2F, 0}, {-0.22F, 0}}, {at.x, -std::abs(at.y)});
    };
    switch (symbol) {
    case cross: return distance_to({{}, {r, r}}, {std::abs(point.x), std::abs(point.y)});
    case circle: return std::abs(length(point) - 0.22F);
    case square: return distance_to({{-r, -r}, {r, -r}, {r, r}, {-r, r}, {-r, -r}}, point);
    case triangle: return distance_to({{0, -0.24F}, {0.22F, 0.15F}, {-0.22F, 0.15F}, {0, -0.24F}}, point);
    case left: return arrow(-point);
    case right: return arrow(point);
    case up: return arrow({-point.y, point.x});
    case down: return arrow({point.y, point.x});
    case none: break;
    }
    return 1;
}

} // namespace

Bitmap keycap_plate(Keycap::Shape shape, Vec2i size) {
    const bool is_key = shape == Keycap::Shape::key;
    const Rect whole = Rect::at({}, Vec2(size));
    const float radius = whole.height * (is_key ? 0.22F : 0.5F);
    const float rim = std::max(1.0F, snap(whole.height / 20));
    // A key shows its dark front, and a gamepad's button a light ring, by which it stands out on a dark panel.
    Rect top = whole.grown(-rim);
    if (is_key) top.height -= rim;
    const Color edge = is_key ? rgb(0x858585) : white;
    const Color face = is_key ? white : rgb(0x3c3c3c);
    return painted(size, [&](Vec2 point) {
        return mix(edge, face, coverage(top, radius - rim, point)).faded(coverage(whole, radius, point));
    });
}

Bitmap keycap_symbol(Keycap::Symbol symbol, int side) {
    constexpr float half_stroke = 0.05F;
    const auto pixels = static_cast<float>(side);
    return painted({side, side}, [&](Vec2 point) {
        return white.faded(0.5F + (half_stroke - distance_to(symbol, point / pixels - Vec2{0.5F, 0.5F})) * pixels);
    });
}

} // namespace gr::detail
