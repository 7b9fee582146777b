#pragma once

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/tiled/cells.hpp>
#include <greenroom/tiled/grid.hpp>
#include <greenroom/tiled/limits.hpp>
#include <greenroom/tiled/object.hpp>
#include <greenroom/tiled/tileset.hpp>

#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

namespace gr {

class Canvas;

namespace tiled {

/// A layer of any kind. What belongs to the other kinds is empty.
struct Layer {
    /// Tiled's tile, object, image and group layers.
    enum class Kind { tiles, objects, image, group };

    Kind kind = Kind::tiles;          ///< Says which of `cells`, `objects` and `image` it uses.
    int id = 0;                       ///< Unique in its map; 0 if the file gives none.
    std::string name;                 ///< Several layers may have the same.
    std::string class_name;           ///< "Class" in Tiled; often empty.
    Properties properties;            ///< Its own only: a group passes none down.
    std::optional<std::size_t> group; ///< The place in `Map::layers` of the group that it is in.

    /// Already combined with those of the groups that it is in. The offset is in pixels, and opacity from 0 to 1.
    ///@{
    Vec2 offset;
    float opacity = 1;
    Color tint = white;
    Vec2 parallax{1, 1};
    bool visible = true;
    ///@}
    /// As Tiled names it. Every layer is drawn as "normal".
    std::string blend_mode;

    Cells cells;           ///< Of a tile layer.
    Objects objects;       ///< Of an object layer.
    Image image;           ///< Of an image layer. Its top left corner is at the offset.
    bool repeat_x = false; ///< The image repeats without end to the left and right.
    bool repeat_y = false; ///< The same, up and down.
};

/// Where, when and how much `Map::draw` draws.
struct DrawOptions {
    /// Picks the frames of animated tiles.
    Seconds time{};
    /// Where the map's (0, 0) lies, as when it is one map of a world.
    Vec2 at;
    /// The reference is the middle of what the canvas shows, as in Tiled.
    bool parallax = true;
    /// Whether text objects are drawn. They use the built-in font, and stay upright.
    bool text = true;
    /// Leaves out the objects for which it is true, such as those that the game has spawned.
    std::function<bool(const Object&)> skip;
};

} // namespace tiled

/// A Tiled map. To change one, copy the asset: `gr::Map map = *asset;`. The copy shares its tilesets, its objects and
/// the cells that it leaves alone.
struct Map {
    /// Reads a map in XML or JSON, whatever its extension says, with its tilesets, templates and images.
    [[nodiscard]] static Result<Map> load(Assets& assets, const Path& file);
    /// The same without opening any image. Every Image in it is empty.
    [[nodiscard]] static Result<Map> load_without_images(const Path& file, const tiled::Limits& limits = {});

    /// What it was loaded from.
    Path file;
    /// "Class" in Tiled; often empty.
    std::string class_name;
    /// Its size, and where its cells lie.
    tiled::Grid grid;
    /// `draw` leaves the background to the game.
    std::optional<Color> background;
    /// With the middle of the view on this pixel, parallax moves no layer.
    Vec2 parallax_origin;
    /// The map's own, which its layers and objects do not inherit.
    tiled::Properties properties;
    /// Those that it lists, whether they are embedded or have files.
    tiled::Tilesets tilesets;
    /// In drawing order, from the back. A group comes just before the layers that are in it, and draws nothing itself.
    std::vector<tiled::Layer> layers;
    /// Keeps its images in the cache for other maps to share, and the tilesets of its templates alive.
    std::shared_ptr<const void> dependencies;

    /// What its paths are relative to.
    [[nodiscard]] Path folder() const { return file.parent_path(); }
    /// The pixels of its grid; on an infinite map, of its chunks. No layer's offset is part of it.
    [[nodiscard]] Rect bounds() const;

    /// The first of that name, or null.
    ///@{
    [[nodiscard]] const tiled::Layer* layer(std::string_view name) const;
    [[nodiscard]] tiled::Layer* layer(std::string_view name);
    ///@}

    /// Those of every layer, hidden ones too.
    [[nodiscard]] auto objects() const {
        return layers | std::views::transform(&tiled::Layer::objects) | std::views::join;
    }
    /// The first of that name or id, or null.
    ///@{
    [[nodiscard]] const tiled::Object* object(std::string_view name) const;
    [[nodiscard]] const tiled::Object* object(int id) const;
    ///@}

    /// None if the cell is empty.
    [[nodiscard]] tiled::PlacedTile tile(tiled::Cell cell) const;
    /// The same for the cell at a place, which is in columns and rows.
    [[nodiscard]] tiled::PlacedTile tile(const tiled::Layer& layer, Vec2i place) const {
        return tile(layer.cells.at(place));
    }
    /// The cell that shows a tile, for `Cells::set`. The tile has to be from one of this map's tilesets.
    [[nodiscard]] tiled::Cell cell_of(const tiled::Tile& tile, Flip flip = Flip::none) const;
    /// The place in a layer that a pixel of the map lies in.
    [[nodiscard]] Vec2i place_at(const tiled::Layer& layer, Vec2 pixel) const {
        return grid.cell_at(pixel - layer.offset);
    }
    /// The map pixels that the tile at a place fills, which `PlacedTile::place` takes. The cell's own if it is empty.
    [[nodiscard]] Rect tile_box(const tiled::Layer& layer, Vec2i place) const;

    /// Draws what the canvas can see of the visible layers.
    void draw(Canvas& canvas, const tiled::DrawOptions& options = {}) const;
    /// Draws one layer, unless it is hidden.
    void draw(Canvas& canvas, const tiled::Layer& layer, const tiled::DrawOptions& options = {}) const;
};

} // namespace gr
