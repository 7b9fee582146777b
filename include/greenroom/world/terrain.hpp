#pragma once

#include <greenroom/core/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gr {

/// What one cell means to the physics.
struct Block {
    /// Which part of a cell stops bodies.
    enum class Shape : std::uint8_t {
        none,  ///< open space, which can still be a ladder or have marks
        solid, ///< the whole cell, from every side
        /// Stops only what comes from above.
        one_way,
        /// Solid below the line from `left` to `right`.
        slope,
    };
    /// The height of a whole cell. Halves, thirds, quarters, fifths and eighths of it are exact.
    static constexpr std::uint8_t full = 240;

    /// A cell is open until it is given another.
    Shape shape = Shape::none;
    /// It can be climbed, and the top of the highest one can be stood on.
    bool ladder = false;
    /// The heights of a slope's edges.
    ///@{
    std::uint8_t left = full;
    std::uint8_t right = full;
    ///@}
    /// Bits for the game's own use, such as "hurts" or "water". See Terrain::marks.
    std::uint8_t marks = 0;

    bool operator==(const Block&) const = default;
};

/// A yes or no for each side of a box.
struct Sides {
    /// `top` is the side with the least y.
    ///@{
    bool left = false;
    bool right = false;
    bool top = false;
    bool bottom = false;
    ///@}

    bool operator==(const Sides&) const = default;
};

/// The grid that bodies collide with. Outside it there is nothing.
class Terrain {
public:
    Terrain() = default;
    /// All cells start empty. `corner` is where the top left of cell (0, 0) lies.
    Terrain(Vec2i cells, Vec2 cell_size, Vec2 corner = {});

    /// The edges of the grid that are walls without end.
    Sides walls;

    /// The cell must be in the grid, and the block's edges no higher than `Block::full`.
    void set(Vec2i cell, Block block);
    /// An empty block for a cell outside the grid.
    [[nodiscard]] Block at(Vec2i cell) const {
        return Recti::at({}, cells_).contains(cell) ? blocks_[index(cell)] : Block{};
    }

    /// How many columns and rows it has.
    [[nodiscard]] Vec2i cells() const { return cells_; }
    /// In the world's units.
    [[nodiscard]] Vec2 cell_size() const { return cell_size_; }
    /// The part of the world that the grid covers.
    [[nodiscard]] Rect bounds() const { return Rect::at(corner_, Vec2(cells_) * cell_size_); }
    /// The part of the world that a cell covers, or would if the grid went that far.
    [[nodiscard]] Rect area_of(Vec2i cell) const { return Rect::at(corner_ + Vec2(cell) * cell_size_, cell_size_); }
    /// Whether any cell has ever been a slope.
    [[nodiscard]] bool sloped() const { return sloped_; }

    /// Calls `visit(cell, block)` for each cell that holds a part of the area or of its edge, row by row.
    template <class Visit>
    void each(const Rect& area, Visit visit) const {
        const Vec2i first = cell_near(area.corner());
        const Vec2i last = cell_near(area.corner() + area.size());
        for (int y = std::max(first.y, 0); y <= std::min(last.y, cells_.y - 1); ++y)
            for (int x = std::max(first.x, 0); x <= std::min(last.x, cells_.x - 1); ++x)
                visit(Vec2i{x, y}, blocks_[index({x, y})]);
    }
    /// The cell that holds a point. Points outside give the ring of cells just around the grid.
    [[nodiscard]] Vec2i cell_near(Vec2 point) const {
        const Vec2 cell = (point - corner_) / cell_size_;
        const auto whole = [](float value, int count) {
            return value >= 0 ? static_cast<int>(std::min(value, static_cast<float>(count))) : -1;
        };
        return {whole(cell.x, cells_.x), whole(cell.y, cells_.y)};
    }

    /// All the marks of the cells that an area overlaps, and of those that it rests against.
    [[nodiscard]] std::uint8_t marks(const Rect& area) const;
    /// Of the ladder cells that an area overlaps, the highest in the column nearest its middle.
    [[nodiscard]] std::optional<Rect> ladder(const Rect& area) const;

private:
    [[nodiscard]] std::size_t index(Vec2i cell) const { return static_cast<std::size_t>(cell.y) * cells_.x + cell.x; }

    Vec2i cells_;
    Vec2 cell_size_{1, 1};
    Vec2 corner_;
    std::vector<Block> blocks_;
    bool sloped_ = false;
};

} // namespace gr
