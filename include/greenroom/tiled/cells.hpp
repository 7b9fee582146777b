#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/geometry.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

namespace gr::tiled {

/// What a tile layer holds at one place, as Tiled stores it: a tile's number in the map, under four flag bits.
/// `Map::tile` says what it means, and `Map::cell_of` makes one.
struct Cell {
    std::uint32_t bits = 0; ///< From the top: the horizontal, vertical and diagonal flips, a hexagon's turn, the gid.

    /// 0 in an empty cell.
    [[nodiscard]] constexpr std::uint32_t gid() const { return bits & 0x0FFF'FFFF; }
    /// Whether it holds a tile.
    constexpr explicit operator bool() const { return gid() != 0; }
    constexpr bool operator==(const Cell&) const = default;

    /// As stored. On a hexagonal map the diagonal one means a turn, which `Map::tile` works out.
    [[nodiscard]] constexpr Flip flip() const {
        return static_cast<Flip>((bits >> 31 & 1) | (bits >> 29 & 2) | (bits >> 27 & 4));
    }
    /// The same tile with these flips and no others.
    [[nodiscard]] constexpr Cell flipped(Flip flips) const {
        const auto flags = static_cast<std::uint32_t>(flips);
        return {gid() | (flags & 1) << 31 | (flags & 2) << 29 | (flags & 4) << 27};
    }
};

/// The cells of a tile layer, at any coordinates. Empty parts take no memory, and a copy shares with its original the
/// parts that neither has changed.
class Cells {
public:
    /// Cells are kept in squares of this side.
    static constexpr int chunk_side = 16;

    /// Empty outside the bounds.
    [[nodiscard]] Cell at(Vec2i place) const;
    /// Fills `row` with the cells from `place` rightwards, which is quicker than asking for each.
    void get_row(Vec2i place, std::span<Cell> row) const;

    /// The bounds grow to take in what is set.
    void set(Vec2i place, Cell cell) { set_area(Recti::at(place, {1, 1}), {&cell, 1}); }
    /// One cell for each place of the area, row by row.
    void set_area(const Recti& area, std::span<const Cell> cells);

    /// In cells: the layer's size, or on an infinite map the area of its chunks.
    [[nodiscard]] Recti bounds() const { return bounds_; }
    /// How many are not empty.
    [[nodiscard]] std::size_t count() const;
    /// Visits those that are not empty, in an order that is the same on every run.
    void for_each(const std::function<void(Vec2i place, Cell cell)>& visit) const;

private:
    class Chunk;

    std::unordered_map<std::uint64_t, std::shared_ptr<Chunk>> chunks_;
    Recti bounds_;
};

} // namespace gr::tiled
