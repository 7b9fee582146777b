#pragma once

#include <greenroom/core/function_ref.hpp>
#include <greenroom/tiled/map.hpp>
#include <greenroom/world/sprite.hpp>
#include <greenroom/world/terrain.hpp>

namespace gr {

/// The terrain of a tile layer, where the layer's offset puts it. `meaning` is asked once for each tile in use.
/// A flipped slope is mirrored; one that is turned over or on its side becomes solid. On an infinite map it spans the
/// layer's chunks and 16 rows of sky above them.
[[nodiscard]] Result<Terrain> terrain_of(const Map& map, const tiled::Layer& layer,
                                         FunctionRef<Result<Block>(const tiled::Tile&)> meaning);
/// The same for a layer in which every tile is solid.
[[nodiscard]] Result<Terrain> terrain_of(const Map& map, const tiled::Layer& layer);

/// Where an object's entity stands: the middle of the bottom of its collider.
[[nodiscard]] Vec2 feet_of(const tiled::Object& object);
/// Its collider as seen from its feet: the box for its entity's Body.
[[nodiscard]] Rect collider_of(const tiled::Object& object);

/// A sprite that, drawn at the feet of a tile object, has the place, size, flips and opacity that Tiled shows.
/// It shows the clips, or without any the tile.
[[nodiscard]] Sprite sprite_of(const tiled::Object& object, const Clips& clips = {});

} // namespace gr
