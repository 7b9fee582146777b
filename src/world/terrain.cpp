#include "obstacle.hpp"

#include <greenroom/core/error.hpp>
#include <greenroom/world/terrain.hpp>

namespace gr {

Terrain::Terrain(Vec2i cells, Vec2 cell_size, Vec2 corner) : cells_(cells), cell_size_(cell_size), corner_(corner) {
    require(cells.x >= 0 && cells.y >= 0 && cell_size.x > 0 && cell_size.y > 0, "a terrain needs a positive size");
    blocks_.resize(static_cast<std::size_t>(cells.x) * cells.y);
}

void Terrain::set(Vec2i cell, Block block) {
    require(Recti::at({}, cells_).contains(cell), "the cell is outside the terrain");
    require(block.left <= Block::full && block.right <= Block::full, "a slope is higher than its cell");
    blocks_[index(cell)] = block;
    sloped_ = sloped_ || block.shape == Block::Shape::slope;
}

std::uint8_t Terrain::marks(const Rect& area) const {
    std::uint8_t found = 0;
    const Rect reach = area.grown(detail::skin);
    each(reach, [&](Vec2i cell, const Block& block) {
        const Rect probe = block.shape == Block::Shape::none ? area.grown(-detail::skin) : reach;
        if (probe.overlaps(area_of(cell))) found |= block.marks;
    });
    return found;
}

std::optional<Rect> Terrain::ladder(const Rect& area) const {
    std::optional<Rect> best;
    const auto distance = [&](const Rect& cell) { return std::abs(cell.centre().x - area.centre().x); };
    each(area.grown(-detail::skin), [&](Vec2i cell, const Block& block) {
        if (block.ladder && (!best || distance(area_of(cell)) < distance(*best))) best = area_of(cell);
    });
    return best;
}

} // namespace gr
