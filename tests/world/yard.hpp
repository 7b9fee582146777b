#pragma once

#include <greenroom/world/world.hpp>

#include <string_view>
#include <vector>

namespace gr::test {

inline constexpr Seconds tick{1.0 / 60};
inline constexpr Rect hero_box{-5, -18, 10, 18};

/// `#` is solid, `-` one-way, `H` a ladder and `^` marked; `/` and `\` are slopes, and `abcd` a hill of half slopes.
inline Block block_of(char letter) {
    using enum Block::Shape;
    constexpr std::uint8_t full = Block::full;
    switch (letter) {
    case '#': return {solid};
    case '-': return {one_way};
    case 'H': return {.ladder = true};
    case '^': return {.marks = 1};
    case '/': return {slope, false, 0, full};
    case '\\': return {slope, false, full, 0};
    case 'a': return {slope, false, 0, full / 2};
    case 'b': return {slope, false, full / 2, full};
    case 'c': return {slope, false, full, full / 2};
    case 'd': return {slope, false, full / 2, 0};
    default: return {};
    }
}

/// A world whose terrain is drawn in letters, 16 units each.
struct Yard : World {
    explicit Yard(const std::vector<std::string_view>& rows, Vec2 corner = {}) {
        const Vec2i size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
        physics.terrain = Terrain(size, {16, 16}, corner);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x) physics.terrain.set({x, y}, block_of(rows[y].at(x)));
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) step(tick);
    }
    [[nodiscard]] Vec2 at(Entity entity) const { return get<Position>(entity).now; }
};

} // namespace gr::test
