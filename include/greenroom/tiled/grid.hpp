#pragma once

#include <greenroom/core/geometry.hpp>

#include <string_view>

namespace gr::tiled {

/// The shape of a map's cells, and how they fit together.
enum class Orientation {
    orthogonal, ///< Rectangles in rows and columns.
    isometric,  ///< Diamonds, whose rows and columns run diagonally.
    staggered,  ///< Diamonds, with every other row or column shifted by half a cell.
    hexagonal,  ///< Hexagons, shifted in the same way.
    oblique,    ///< Rectangles, sheared by `Grid::skew`.
};

/// As map files spell it.
[[nodiscard]] std::string_view name(Orientation orientation);

/// The order in which the cells of an orthogonal or oblique map are drawn, row by row.
enum class RenderOrder { right_down, right_up, left_down, left_up };

/// How a map's cells lie in its pixels. No layer's offset is part of it.
struct Grid {
    /// It decides which of the other members count.
    Orientation orientation = Orientation::orthogonal;
    /// In cells, as declared. An infinite map has cells outside it.
    Vec2i size;
    /// In pixels.
    Vec2i cell_size{1, 1};
    /// Whether its layers are stored in chunks, which may lie anywhere.
    bool infinite = false;
    /// It shows where tiles are larger than their cells, and overlap.
    RenderOrder render_order = RenderOrder::right_down;
    /// On staggered and hexagonal maps: whether columns are shifted rather than rows, and even ones rather than odd.
    ///@{
    bool stagger_x = false;
    bool stagger_even = false;
    ///@}
    /// On hexagonal maps: the pixels of the two sides that are upright, or level with `stagger_x`.
    int hex_side = 0;
    /// On oblique maps: the pixels that each row moves right, and each column down.
    Vec2i skew;

    /// What a tile of the cell's size fills. Any tile stands on its bottom left corner.
    [[nodiscard]] Rect box(Vec2i cell) const;
    /// The rectangle around a block of cells.
    [[nodiscard]] Rect box(const Recti& cells) const;
    /// The cell that a pixel lies in, which may be outside the map.
    [[nodiscard]] Vec2i cell_at(Vec2 pixel) const;
    /// A block that holds every cell whose box touches an area.
    [[nodiscard]] Recti cells_near(const Rect& area) const;
    /// From the coordinates that a map file gives objects to pixels. They differ on isometric and oblique maps.
    [[nodiscard]] Vec2 project(BasicVec2<double> point) const;
    /// Whether the column or row of that number is one of those that are shifted.
    [[nodiscard]] bool shifted(int line) const { return (line % 2 == 0) == stagger_even; }
};

} // namespace gr::tiled
