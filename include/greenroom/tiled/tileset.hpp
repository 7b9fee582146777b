#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/tiled/object.hpp>
#include <greenroom/tiled/properties.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gr::tiled {

struct Tileset;

/// One tile of a tileset, which all the cells and objects that show it share.
struct Tile {
    /// One step of an animation.
    struct Frame {
        const Tile* tile = nullptr; ///< From the same tileset.
        Seconds ends{};             ///< From the start of the loop.
    };

    /// Within its tileset.
    int id = 0;
    /// The one that owns it.
    const Tileset* tileset = nullptr;
    /// An object that shows the tile takes this, unless it has its own.
    std::string class_name;
    /// Objects that show the tile inherit them. They do not include the tileset's.
    Properties properties;
    /// The tile alone.
    Image image;
    /// The whole picture that it is cut from, and where it lies in that.
    ///@{
    Image sheet;
    Recti area;
    ///@}
    /// It loops. Empty for a tile that stands still.
    std::vector<Frame> animation;
    /// Its collision shapes, in pixels from its top left corner.
    std::vector<Object> shapes;

    /// In pixels. Loaded without images, it is what the file declares.
    [[nodiscard]] Vec2 size() const { return Vec2(area.size()); }
    /// The tile that its animation shows at that time: itself if it has none.
    [[nodiscard]] const Tile& frame_at(Seconds time) const;
};

/// Its tiles point back at it, so it stays where it is made.
struct Tileset {
    Tileset() = default;
    Tileset(const Tileset&) = delete;
    Tileset& operator=(const Tileset&) = delete;

    /// What `Tilesets::find` goes by. It need not be that of the file.
    std::string name;
    /// "Class" in Tiled; often empty.
    std::string class_name;
    /// The file that holds it, which is the map's if it is embedded.
    Path file;
    /// In an image collection, the greatest width and height among its tiles.
    Vec2i tile_size;
    /// Moves every tile when it is drawn.
    Vec2 offset;
    /// The point of a tile that lies on its object's position, as fractions of its size. Without one, the map decides.
    std::optional<Vec2> object_alignment;
    /// In tile layers, tiles are drawn at the size of the map's cells and not their own.
    bool drawn_at_cell_size = false;
    /// A tile that is drawn at another size keeps its proportions, and is centred.
    bool keeps_aspect = false;
    /// The tileset's own, which its tiles do not inherit.
    Properties properties;
    /// In order of id. An image collection's ids can have gaps.
    std::vector<Tile> tiles;

    /// What its paths are relative to.
    [[nodiscard]] Path folder() const { return file.parent_path(); }
    /// Null if there is no such tile.
    [[nodiscard]] const Tile* tile(int id) const;
};

/// The tilesets of a map, and the numbers (gids) that it gives their tiles.
class Tilesets {
public:
    /// A tileset as one map numbers it.
    struct Entry {
        std::uint32_t first_gid = 1;            ///< A tile's gid is this plus its id.
        std::shared_ptr<const Tileset> tileset; ///< Never null.
    };

    Tilesets() = default;
    /// In any order.
    explicit Tilesets(std::vector<Entry> entries);

    /// In order of first gid.
    ///@{
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }
    ///@}
    /// Null if none has that name.
    [[nodiscard]] const Tileset* find(std::string_view name) const;

    /// Null for 0, and for a number that no tile has.
    [[nodiscard]] const Tile* tile(std::uint32_t gid) const {
        return gid < by_gid_.size() ? by_gid_[gid] : search(gid);
    }
    /// The entry whose range of numbers holds `gid`, or null.
    [[nodiscard]] const Entry* entry(std::uint32_t gid) const;

private:
    [[nodiscard]] const Tile* search(std::uint32_t gid) const;

    std::vector<Entry> entries_;
    std::vector<const Tile*> by_gid_;
};

} // namespace gr::tiled
