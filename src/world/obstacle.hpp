#pragma once

#include <greenroom/world/body.hpp>
#include <greenroom/world/terrain.hpp>

namespace gr::detail {

/// Overlaps thinner than this are rounding, and count as touching.
inline constexpr float skin = 1.0F / 16;

/// The box without the rim in which overlaps are only rounding.
[[nodiscard]] inline Rect core_of(const Rect& box) {
    // Thinner at the sides, so that what a slope rises across it fits in the rim below.
    const Vec2 rim{std::min(skin, box.width) / 4, std::min(skin, box.height / 4)};
    return Rect::at(box.corner() + rim, box.size() - rim * 2);
}

/// A box whose top may slant: the one form that cells and bodies take for whatever runs into them.
struct Obstacle {
    Rect box;
    bool one_way = false;
    Entity entity = no_entity;
    float left_top = box.y;
    float right_top = box.y;

    [[nodiscard]] bool slanted() const { return left_top != right_top; }
    [[nodiscard]] float top_at(float x) const {
        return slanted() ? mix(left_top, right_top, std::clamp((x - box.x) / box.width, 0.0F, 1.0F)) : left_top;
    }
    /// The highest point of its top between the sides of `other`.
    [[nodiscard]] float top_under(const Rect& other) const {
        return top_at(left_top < right_top ? other.x : other.right());
    }
};

/// Calls `visit(obstacle)` for those of the terrain's cells in an area.
template <class Visit>
void each_obstacle(const Terrain& terrain, const Rect& area, Visit visit) {
    terrain.each(area, [&](Vec2i cell, const Block& block) {
        using enum Block::Shape;
        if (block.shape == none && (!block.ladder || terrain.at({cell.x, cell.y - 1}).ladder)) return;
        Obstacle obstacle{terrain.area_of(cell), block.shape == none || block.shape == one_way};
        if (block.shape == slope) {
            const auto top = [&box = obstacle.box](float height) {
                return box.bottom() - box.height * height / Block::full;
            };
            obstacle.left_top = top(block.left);
            obstacle.right_top = top(block.right);
        }
        visit(obstacle);
    });
}

} // namespace gr::detail
