#include <greenroom/world/from_tiled.hpp>

#include <unordered_map>

namespace gr {
namespace {

Block flipped(Block block, Flip flip) {
    if (block.shape != Block::Shape::slope) return block;
    if (has(flip, Flip::horizontal)) std::swap(block.left, block.right);
    if (has(flip, Flip::vertical) || has(flip, Flip::diagonal)) block.shape = Block::Shape::solid;
    return block;
}

/// An infinite map ends where its painted chunks do, which may be at the very floor.
Recti cells_to_cover(const Map& map, const tiled::Layer& layer) {
    constexpr int sky_rows = 16;
    const Recti painted = layer.cells.bounds();
    if (!map.grid.infinite) return painted;
    return {painted.x, painted.y - sky_rows, painted.width, painted.height + sky_rows};
}

} // namespace

Result<Terrain> terrain_of(const Map& map, const tiled::Layer& layer,
                           FunctionRef<Result<Block>(const tiled::Tile&)> meaning) {
    const auto refuse = [&](std::string_view cause) {
        return fail("{}: layer '{}': {}", to_utf8(map.file), layer.name, cause);
    };
    if (layer.kind != tiled::Layer::Kind::tiles) return refuse("it is not a tile layer");
    if (map.grid.orientation != tiled::Orientation::orthogonal)
        return refuse(format("the map is {}, and only an orthogonal one can collide", name(map.grid.orientation)));
    const Recti cells = cells_to_cover(map, layer);
    constexpr std::size_t most_cells = tiled::Limits{}.most_cells;
    if (static_cast<std::size_t>(cells.width) * cells.height > most_cells)
        return refuse(format("it spans {} by {} cells, and the limit is {}", cells.width, cells.height, most_cells));

    const Vec2 cell_size(map.grid.cell_size);
    Terrain terrain(cells.size(), cell_size, layer.offset + Vec2(cells.corner()) * cell_size);
    std::unordered_map<const tiled::Tile*, Result<Block>> known;
    std::optional<std::string> problem;
    layer.cells.for_each([&](Vec2i place, tiled::Cell cell) {
        const tiled::PlacedTile tile = map.tile(cell);
        if (!tile || problem) return;
        const auto [entry, fresh] = known.try_emplace(tile.tile);
        Result<Block>& block = entry->second;
        if (fresh) block = meaning(*tile);
        if (block)
            terrain.set(place - cells.corner(), flipped(*block, tile.flip));
        else
            problem = format("tile {} of '{}': {}", tile->id, tile->tileset->name, block.error().message);
    });
    if (problem) return refuse(*problem);
    return terrain;
}

Result<Terrain> terrain_of(const Map& map, const tiled::Layer& layer) {
    return terrain_of(map, layer, [](const tiled::Tile&) { return Block{.shape = Block::Shape::solid}; });
}

Vec2 feet_of(const tiled::Object& object) {
    const Rect collider = object.collider();
    return collider.corner() + collider.size() * anchor::bottom;
}

Rect collider_of(const tiled::Object& object) { return object.collider().moved(-feet_of(object)); }

Sprite sprite_of(const tiled::Object& object, const Clips& clips) {
    require(static_cast<bool>(object.tile), "the object has no tile");
    const tiled::Tile& tile = *object.tile;
    Sprite sprite = clips.first() ? Sprite(clips) : Sprite(tile.image);

    const Rect shape = tile.shapes.empty() ? Rect::at({}, tile.size()) : tile.shapes.front().bounds;
    const bool upside_down = has(object.tile.flip, Flip::vertical);
    sprite.style = {.origin =
                        Vec2{shape.centre().x, upside_down ? tile.size().y - shape.y : shape.bottom()} / tile.size(),
                    .scale = object.box.size() / tile.size(),
                    .tint = white.faded(object.opacity),
                    .flip = upside_down ? Flip::vertical : Flip::none};
    sprite.mirrored = has(object.tile.flip, Flip::horizontal);
    return sprite;
}

} // namespace gr
