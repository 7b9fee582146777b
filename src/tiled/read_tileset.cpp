#include "reader.hpp"

#include <algorithm>

namespace gr::tiled {
namespace {

std::optional<Vec2> object_alignment(const Node& node) {
    const auto place = static_cast<int>(node.choice({"unspecified", "topleft", "top", "topright", "left", "center",
                                                     "right", "bottomleft", "bottom", "bottomright"}));
    if (place == 0) return std::nullopt;
    return Vec2(Vec2i{(place - 1) % 3, (place - 1) / 3}) / 2;
}

int tile_id(const Node& node) { return node.integer(0, most_gid); }

} // namespace

Tilesets Reader::tilesets(const Node& owner) {
    std::vector<Node> nodes = owner.each("tilesets", "tileset");
    if (owner.json() && owner["tileset"]) nodes.push_back(owner["tileset"]); // a template's

    std::vector<Tilesets::Entry> entries;
    for (const Node& node : nodes) {
        spend(tiles_used_, 1, limits_.most_tiles, node, "tiles");
        const auto first_gid = static_cast<std::uint32_t>(node["firstgid"].integer(1, most_gid));
        const Node source = node["source"];
        if (!source) {
            entries.emplace_back(first_gid, tileset(node));
            continue;
        }
        const Path file = source.file();
        if (!tileset_files_.contains(file)) {
            follow(source, "tileset", [&](const Node& root) {
                if (root["source"]) root.refuse("a tileset's file cannot refer to a further tileset, or to itself");
                tileset_files_.emplace(file, tileset(root));
            });
        }
        entries.emplace_back(first_gid, tileset_files_.at(file));
    }
    return Tilesets(std::move(entries));
}

std::shared_ptr<const Tileset> Reader::tileset(const Node& node) {
    const auto made = std::make_shared<Tileset>();
    held_.tilesets.push_back(made);
    made->name = node["name"].text("");
    made->class_name = node["class"].text("");
    made->file = node.document().file();
    for (const auto& [axis, key] : {std::pair(&Vec2::x, "x"), std::pair(&Vec2::y, "y")})
        made->offset.*axis =
            static_cast<float>(node["tileoffset"][key].integer(-most_tile_pixels, most_tile_pixels, 0));
    made->object_alignment = object_alignment(node["objectalignment"]);
    made->drawn_at_cell_size = node["tilerendersize"].choice({"tile", "grid"}) == 1;
    made->keeps_aspect = node["fillmode"].choice({"stretch", "preserve-aspect-fit"}) == 1;
    made->properties = properties(node);

    const std::optional<Picture> sheet = picture(node);
    if (sheet) cut_sheet(node, *sheet, *made);

    // Every tile has to exist, and stay put, before an animation can point at it.
    const std::vector<Node> described = node.each("tiles", "tile");
    std::set<int> further;
    for (const Node& each : described) {
        if (const int id = tile_id(each["id"]); !made->tile(id) && further.insert(id).second)
            spend(tiles_used_, 1, limits_.most_tiles, each, "tiles");
    }
    made->tiles.reserve(made->tiles.size() + further.size());
    for (const int id : further) made->tiles.push_back({.id = id, .tileset = made.get()});

    for (const Node& each : described) {
        Tile& tile = made->tiles[made->tile(tile_id(each["id"])) - made->tiles.data()];
        describe_tile(each, tile);
        made->tile_size = {std::max(made->tile_size.x, tile.area.width), std::max(made->tile_size.y, tile.area.height)};
    }
    return made;
}

void Reader::cut_sheet(const Node& node, const Picture& sheet, Tileset& tileset) {
    const Vec2i size{node["tilewidth"].integer(1, most_tile_pixels), node["tileheight"].integer(1, most_tile_pixels)};
    const int margin = node["margin"].integer(0, most_tile_pixels, 0);
    const int spacing = node["spacing"].integer(0, most_tile_pixels, 0);
    tileset.tile_size = size;

    const auto fit = [&](std::int64_t length, int tile) {
        return static_cast<std::size_t>(std::max<std::int64_t>((length - margin + spacing) / (tile + spacing), 0));
    };
    const std::size_t columns = fit(sheet.size.x, size.x);
    const std::size_t count = columns * fit(sheet.size.y, size.y);
    if (sheet.size.x <= 0 || sheet.size.y <= 0) unmeasured_.insert(&tileset);
    spend(tiles_used_, count, limits_.most_tiles, node, "tiles");

    tileset.tiles.reserve(count);
    for (std::size_t id = 0; id < count; ++id) {
        const Vec2i place{static_cast<int>(id % columns), static_cast<int>(id / columns)};
        const auto area = Recti::at(place * (size + Vec2i{spacing, spacing}) + Vec2i{margin, margin}, size);
        tileset.tiles.push_back({.id = static_cast<int>(id),
                                 .tileset = &tileset,
                                 .image = assets_ ? sheet.image.part(area) : Image(),
                                 .sheet = sheet.image,
                                 .area = area});
    }
}

void Reader::describe_tile(const Node& node, Tile& tile) {
    tile.class_name = class_of(node);
    tile.properties = properties(node);

    if (const std::optional<Picture> own = picture(node)) {
        const auto measure = [&](std::string_view key, int fallback) {
            return node[key].integer(0, most_tile_pixels, std::clamp(fallback, 0, most_tile_pixels));
        };
        tile.area = {measure("x", 0), measure("y", 0), measure("width", own->size.x), measure("height", own->size.y)};
        tile.sheet = own->image;
        if (assets_) {
            tile.area = tile.area.clipped(Recti::at({}, own->size));
            if (tile.area.empty())
                node.refuse("it lies outside its image, which is {} by {}", own->size.x, own->size.y);
            tile.image = tile.sheet.part(tile.area);
        }
    }

    Seconds ends{};
    tile.animation.clear();
    for (const Node& frame : node.each("animation", "frame")) {
        const int id = tile_id(frame["tileid"]);
        const Tile* shown = tile.tileset->tile(id);
        if (!shown && unmeasured_.contains(tile.tileset)) continue;
        if (!shown) frame.refuse("its animation shows tile {}, which the tileset does not have", id);
        ends += std::chrono::milliseconds(frame["duration"].integer(0, INT_MAX));
        tile.animation.push_back({shown, ends});
    }

    std::vector<float> depths;
    tile.shapes = objects(node["objectgroup"], {}, {}, {}, depths);
}

const Tile* Reader::tile(const Tilesets& known, std::uint32_t gid, const Node& where,
                         std::optional<Vec2i> place) const {
    if (const Tile* found = known.tile(gid)) return found;
    if (const auto* entry = known.entry(gid); entry && unmeasured_.contains(entry->tileset.get())) return nullptr;
    where.refuse("{}tile {} is in no tileset", place ? format("cell {},{}: ", place->x, place->y) : "", gid);
}

} // namespace gr::tiled
