#pragma once

#include "document.hpp"

#include <greenroom/tiled/map.hpp>

#include <climits>
#include <map>
#include <set>

namespace gr::tiled {

/// The largest size of a tile, and the furthest that a tileset moves one.
inline constexpr int most_tile_pixels = 65'535;
inline constexpr int most_gid = 0x0FFF'FFFF;

/// The rules of Tiled's format, for one map and the files that it names. Bad data throws a Refusal.
class Reader {
public:
    /// Without a cache it opens no image.
    Reader(Assets* assets, const Limits& limits) : assets_(assets), limits_(limits), bytes_left_(limits.most_bytes) {}

    Map read(const Path& file);

private:
    /// What a map keeps alive.
    struct Held {
        std::vector<AnyAsset> images;
        std::vector<std::shared_ptr<const Tileset>> tilesets;
    };
    struct Picture {
        Image image;
        /// The real one if it is loaded, else what the file declares, which may be nothing.
        Vec2i size;
    };
    struct Draft;

    // reader.cpp
    /// Reads the file that a node names, and puts the node's place before any refusal.
    void follow(const Node& link, std::string_view what, const std::function<void(const Node& root)>& read);
    static void spend(std::size_t& used, std::size_t amount, std::size_t most, const Node& where,
                      std::string_view what);
    void check_level(const Node& node, int level) const;
    std::optional<Picture> picture(const Node& owner);
    Properties properties(const Node& owner, int level = 0) const;
    Property property(const Node& record, int level) const;
    Property member(const Node& value, int level) const;

    // read_tileset.cpp
    Tilesets tilesets(const Node& owner);
    std::shared_ptr<const Tileset> tileset(const Node& node);
    void cut_sheet(const Node& node, const Picture& sheet, Tileset& tileset);
    void describe_tile(const Node& node, Tile& tile);
    /// Null only if the tileset's size is unknown without its image.
    const Tile* tile(const Tilesets& known, std::uint32_t gid, const Node& where,
                     std::optional<Vec2i> place = {}) const;

    // read_object.cpp
    Object object(const Node& node, const Tilesets& known, const Grid& grid);
    const Object& object_template(const Node& link, const Grid& grid);
    /// `depths` gets each one's y as the file has it.
    std::vector<Object> objects(const Node& group, const Tilesets& known, const Grid& grid, Vec2 offset,
                                std::vector<float>& depths);

    // read_map.cpp
    void layers(const Node& owner, std::optional<std::size_t> group, int level, Draft& draft);
    void find_blocks(const Node& layer, Draft& draft);
    void fill_cells(Draft& draft) const;

    Assets* assets_;
    Limits limits_;
    std::size_t bytes_left_;
    std::size_t layers_used_ = 0;
    std::size_t cells_used_ = 0;
    std::size_t tiles_used_ = 0;
    std::size_t objects_used_ = 0;
    /// The files that are being read, each named by the one before.
    std::vector<Path> chain_;
    std::map<Path, std::shared_ptr<const Tileset>> tileset_files_;
    std::map<Path, Object> template_files_;
    std::map<std::pair<Path, std::string>, Image> keyed_images_;
    std::set<const Tileset*> unmeasured_;
    Held held_;
};

/// An object's or a tile's is `type`, except in Tiled 1.9.
inline std::string_view class_of(const Node& node) {
    const std::string_view type = node["type"].text("");
    return type.empty() ? node["class"].text("") : type;
}

/// Two numbers of a record.
inline Vec2 pair_of(const Node& node, std::string_view x, std::string_view y, Vec2 fallback = {}) {
    return {node[x].number(fallback.x), node[y].number(fallback.y)};
}

inline float opacity_of(const Node& node, float fallback = 1) {
    return std::clamp(node["opacity"].number(fallback), 0.0F, 1.0F);
}

} // namespace gr::tiled
