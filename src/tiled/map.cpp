#include "shapes.hpp"

#include <greenroom/draw/animation.hpp>
#include <greenroom/tiled/map.hpp>

#include <algorithm>
#include <utility>

namespace gr {
namespace tiled {
namespace {

/// The first element whose member has that value, or null.
auto* find_by(auto&& range, const auto& value, auto member) {
    const auto found = std::ranges::find(range, value, member);
    return found == range.end() ? nullptr : &*found;
}

} // namespace

const Tile& Tile::frame_at(Seconds time) const {
    if (animation.empty()) return *this;
    return *animation[gr::detail::frame_index(animation, time, Playback::loop, &Frame::ends)].tile;
}

const Tile* Tileset::tile(int id) const {
    if (id >= 0 && std::cmp_less(id, tiles.size()) && tiles[id].id == id) return &tiles[id];
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    return found != tiles.end() && found->id == id ? &*found : nullptr;
}

Tilesets::Tilesets(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::ranges::stable_sort(entries_, {}, &Entry::first_gid);
    // A table answers for the numbers that maps really use. Gaps could make one for all of them huge.
    std::size_t tiles = 0;
    for (const Entry& each : entries_) tiles += each.tileset->tiles.size();
    by_gid_.resize(std::min<std::size_t>(2 * tiles + 1, 1 << 20));
    for (std::uint32_t gid = 1; gid < by_gid_.size(); ++gid) by_gid_[gid] = search(gid);
}

const Tileset* Tilesets::find(std::string_view name) const {
    const Entry* found = find_by(entries_, name, [](const Entry& each) -> auto& { return each.tileset->name; });
    return found ? found->tileset.get() : nullptr;
}

const Tilesets::Entry* Tilesets::entry(std::uint32_t gid) const {
    const auto after = std::ranges::upper_bound(entries_, gid, {}, &Entry::first_gid);
    return after == entries_.begin() ? nullptr : &*std::prev(after);
}

const Tile* Tilesets::search(std::uint32_t gid) const {
    const Entry* owner = entry(gid);
    return owner ? owner->tileset->tile(static_cast<int>(gid - owner->first_gid)) : nullptr;
}

PlacedTile placed(const Tile* tile, Cell cell, Orientation orientation) {
    if (orientation != Orientation::hexagonal) return {tile, cell.flip()};
    // The diagonal bit and the one below it turn a hexagon instead.
    const bool by_60 = has(cell.flip(), Flip::diagonal);
    const bool by_120 = (cell.bits >> 28 & 1) != 0;
    return {tile, by_60 ? cell.flip() ^ Flip::diagonal : cell.flip(), (by_60 ? 60.0F : 0) + (by_120 ? 120.0F : 0)};
}

} // namespace tiled

using namespace tiled;

Rect Map::bounds() const {
    std::optional<Recti> used;
    for (const Layer& each : layers) {
        const Recti cells = each.cells.bounds();
        if (grid.infinite && !cells.empty()) used = joined(used.value_or(cells), cells);
    }
    return grid.box(used.value_or(Recti::at({}, grid.size)));
}

const Layer* Map::layer(std::string_view name) const { return find_by(layers, name, &Layer::name); }
Layer* Map::layer(std::string_view name) { return find_by(layers, name, &Layer::name); }

const Object* Map::object(std::string_view name) const { return find_by(objects(), name, &Object::name); }
const Object* Map::object(int id) const { return find_by(objects(), id, &Object::id); }

PlacedTile Map::tile(Cell cell) const { return placed(tilesets.tile(cell.gid()), cell, grid.orientation); }

Cell Map::cell_of(const Tile& tile, Flip flip) const {
    const auto* owner = find_by(tilesets, tile.tileset, [](const auto& each) { return each.tileset.get(); });
    require(owner != nullptr, "the tile is from none of this map's tilesets");
    return Cell{owner->first_gid + tile.id}.flipped(flip);
}

Rect Map::tile_box(const Layer& layer, Vec2i place) const {
    const PlacedTile shown = tile(layer, place);
    return (shown ? image_box(shown, grid.box(place)) : grid.box(place)).moved(layer.offset);
}

} // namespace gr
