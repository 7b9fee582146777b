#include "shapes.hpp"

#include <greenroom/tiled/grid.hpp>

#include <limits>
#include <utility>

namespace gr::tiled {
namespace {

bool staggers(const Grid& grid) {
    return grid.orientation == Orientation::staggered || grid.orientation == Orientation::hexagonal;
}

/// The measures of a staggered or hexagonal grid, as if it were always the rows that are shifted.
struct Stagger {
    Vec2 size;
    /// How far a cell's tip reaches between the cells of the next row.
    float tip = 0;
    /// From one cell to the next, and from one row to the next.
    Vec2 step;
    bool swap = false;

    explicit Stagger(const Grid& grid) : swap(grid.stagger_x) {
        // Tiled rounds sizes down to even, and halves down to whole.
        size = oriented(Vec2(Vec2i{grid.cell_size.x & ~1, grid.cell_size.y & ~1}));
        const auto side = static_cast<float>(grid.orientation == Orientation::hexagonal ? grid.hex_side : 0);
        tip = std::trunc((size.y - side) / 2);
        step = {std::max(size.x, 1.0F), std::max(tip + side, 1.0F)};
    }

    /// Takes a point to these axes, and back.
    [[nodiscard]] Vec2 oriented(Vec2 point) const { return swap ? transposed(point) : point; }

    /// At most 1 inside the cell whose centre is that far away.
    [[nodiscard]] float distance(Vec2 from_centre) const {
        const Vec2 away = oriented(from_centre);
        const float across = std::abs(away.x) / (step.x / 2);
        return std::max(across, (std::abs(away.y) + across * tip) / std::max(size.y / 2, 1.0F));
    }
};

/// Where the top corner of an isometric map's first cell is.
float apex(const Grid& grid) {
    return std::floor(static_cast<float>(grid.size.y) * static_cast<float>(grid.cell_size.x) / 2);
}

/// From cells, with their fractions, to pixels on a grid that does not stagger.
template <class Vec>
Vec to_pixels(const Grid& grid, Vec cells) {
    const Vec size(grid.cell_size);
    switch (grid.orientation) {
    case Orientation::isometric: return Vec{cells.x - cells.y, cells.x + cells.y} * size / 2 + Vec{apex(grid), 0};
    case Orientation::oblique: return cells * size + Vec{cells.y, cells.x} * Vec(grid.skew);
    default: return cells * size;
    }
}

/// Tiled works in doubles. One just under half a pixel has to stay under it, or it is drawn a pixel further on.
float narrowed(double value) {
    const auto nearest = static_cast<float>(value);
    return nearest > value && nearest - std::floor(nearest) == 0.5F ? nearest - 1.0F / 256 : nearest;
}

/// The way back. On a grid that staggers it is right to within a cell.
Vec2 to_cells(const Grid& grid, Vec2 pixel) {
    const Vec2 size(grid.cell_size);
    switch (grid.orientation) {
    case Orientation::orthogonal: return pixel / size;
    case Orientation::isometric: {
        const Vec2 upright = (pixel - Vec2{apex(grid), 0}) / size;
        return {upright.y + upright.x, upright.y - upright.x};
    }
    case Orientation::oblique: {
        const Vec2 skew(grid.skew);
        return (pixel * transposed(size) - transposed(pixel) * skew) / (size.x * size.y - skew.x * skew.y);
    }
    default: {
        const Stagger stagger(grid);
        return pixel / stagger.oriented(stagger.step);
    }
    }
}

Vec2i floored(Vec2 v) { return {floor_to_int(v.x), floor_to_int(v.y)}; }

} // namespace

std::string_view name(Orientation orientation) {
    constexpr std::array names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return names[std::to_underlying(orientation)];
}

Rect Grid::box(Vec2i cell) const {
    const Vec2 whole(cell_size);
    switch (orientation) {
    case Orientation::orthogonal: return Rect::at(Vec2(cell) * whole, whole);
    case Orientation::isometric:
        return Rect::at(to_pixels(*this, Vec2(cell)) - Vec2{std::floor(whole.x / 2), 0}, whole);
    case Orientation::oblique: return Rect::at(to_pixels(*this, Vec2(cell) + Vec2{0, 1}) - Vec2{0, whole.y}, whole);
    default: {
        const Stagger stagger(*this);
        Vec2 corner = stagger.oriented(Vec2(cell)) * stagger.step;
        if (shifted(stagger_x ? cell.x : cell.y)) corner.x += stagger.size.x / 2;
        return Rect::at(stagger.oriented(corner), stagger.oriented(stagger.size));
    }
    }
}

Rect Grid::box(const Recti& cells) const {
    if (cells.empty()) return {};
    if (!staggers(*this)) return enclose(corners(Rect(cells)), [this](Vec2 at) { return to_pixels(*this, at); });

    // The first two lines and the last two hold both a shifted and a plain one.
    const Vec2i last{cells.right() - 1, cells.bottom() - 1};
    const Vec2i inwards{std::min(cells.width - 1, 1), std::min(cells.height - 1, 1)};
    const Vec2i next = stagger_x ? Vec2i{inwards.x, 0} : Vec2i{0, inwards.y};
    return joined(joined(box(cells.corner()), box(cells.corner() + next)), joined(box(last), box(last - next)));
}

Vec2i Grid::cell_at(Vec2 pixel) const {
    const Vec2i guess = floored(to_cells(*this, pixel));
    if (!staggers(*this)) return guess;

    const Stagger stagger(*this);
    Vec2i nearest = guess;
    float least = std::numeric_limits<float>::infinity();
    for (const Vec2i back : {Vec2i{0, 0}, Vec2i{1, 0}, Vec2i{0, 1}, Vec2i{1, 1}}) {
        const float distance = stagger.distance(pixel - box(guess - back).centre());
        if (distance < least) nearest = guess - back;
        least = std::min(least, distance);
    }
    return nearest;
}

Recti Grid::cells_near(const Rect& area) const {
    // A box is the cell itself only on an orthogonal grid. Elsewhere it reaches less than a cell's size from it.
    const Vec2 margin = orientation == Orientation::orthogonal ? Vec2{} : Vec2(cell_size);
    const auto wider = Rect::at(area.corner() - margin, area.size() + margin * 2);
    const Rect cells = enclose(corners(wider), [this](Vec2 pixel) { return to_cells(*this, pixel); });
    const Vec2i first = floored(cells.corner());
    return Recti::at(first, floored(cells.corner() + cells.size()) - first + Vec2i{1, 1});
}

Vec2 Grid::project(BasicVec2<double> point) const {
    if (orientation == Orientation::isometric) point = to_pixels(*this, point / cell_size.y);
    if (orientation == Orientation::oblique) point = to_pixels(*this, point / BasicVec2<double>(cell_size));
    return {narrowed(point.x), narrowed(point.y)};
}

} // namespace gr::tiled
