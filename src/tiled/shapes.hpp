#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/tiled/cells.hpp>
#include <greenroom/tiled/grid.hpp>
#include <greenroom/tiled/object.hpp>

#include <array>

namespace gr::tiled {

/// Like `overlaps`, but edges and points count.
constexpr bool touch(const Rect& a, const Rect& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

constexpr std::array<Vec2, 4> corners(const Rect& r) {
    return {r.corner(), {r.right(), r.y}, {r.right(), r.bottom()}, {r.x, r.bottom()}};
}

/// The rectangle around one or more points, once each is moved.
Rect enclose(const auto& points, const auto& move) {
    Vec2 low = move(points.front());
    Vec2 high = low;
    for (const Vec2 point : points) {
        const Vec2 moved = move(point);
        low = {std::min(low.x, moved.x), std::min(low.y, moved.y)};
        high = {std::max(high.x, moved.x), std::max(high.y, moved.y)};
    }
    return Rect::at(low, high - low);
}

constexpr Vec2 transposed(Vec2 v) { return {v.y, v.x}; }

/// Rounds down, and stays far enough within int for sums and differences. What is no number gives the lower end.
inline int floor_to_int(float value) { return clamp_to_int(std::floor(value), -200'000'000, 200'000'000); }

/// Clockwise. Quarter turns are exact, and every platform gets the same result.
Vec2 turned(Vec2 point, Vec2 pivot, float degrees);

/// A tile under a cell's flag bits.
PlacedTile placed(const Tile* tile, Cell cell, Orientation orientation);

/// What a tile's image fills when it is given `size` and stands on `foot`, the bottom left corner of that.
Rect image_box(const PlacedTile& tile, Vec2 foot, Vec2 size);

/// The same for a tile in a layer.
Rect image_box(const PlacedTile& tile, const Rect& cell_box);

} // namespace gr::tiled
