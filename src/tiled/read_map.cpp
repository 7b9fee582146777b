#include "layer_data.hpp"
#include "reader.hpp"
#include "scalars.hpp"

#include <algorithm>
#include <ranges>

namespace gr {
namespace tiled {

/// A map whose cells are still to be decoded. That comes last, once every limit is known to hold.
struct Reader::Draft {
    Map map;
    std::vector<std::pair<std::size_t, Block>> blocks;
};

namespace {

/// Keeps sums of places within int.
constexpr int most_cells_a_side = 100'000'000;

Vec2i size_in_cells(const Node& node, std::optional<Vec2i> fallback = {}) {
    return {node["width"].integer(0, most_cells_a_side, fallback.transform([](Vec2i size) { return size.x; })),
            node["height"].integer(0, most_cells_a_side, fallback.transform([](Vec2i size) { return size.y; }))};
}

Grid read_grid(const Node& node) {
    const auto pixels = [&](std::string_view key) { return node[key].integer(-most_tile_pixels, most_tile_pixels, 0); };
    const Grid grid{
        .orientation = static_cast<Orientation>(
            node["orientation"].required().choice({"orthogonal", "isometric", "staggered", "hexagonal", "oblique"})),
        .size = size_in_cells(node),
        .cell_size = {node["tilewidth"].integer(1, most_tile_pixels), node["tileheight"].integer(1, most_tile_pixels)},
        .infinite = node["infinite"].flag(false),
        .render_order =
            static_cast<RenderOrder>(node["renderorder"].choice({"right-down", "right-up", "left-down", "left-up"})),
        .stagger_x = node["staggeraxis"].choice({"y", "x"}) == 1,
        .stagger_even = node["staggerindex"].choice({"odd", "even"}) == 1,
        .hex_side = pixels("hexsidelength"),
        .skew = {pixels("skewx"), pixels("skewy")}};

    const Vec2 cell(grid.cell_size);
    const Vec2 skew(grid.skew);
    if (grid.orientation == Orientation::oblique && cell.x * cell.y == skew.x * skew.y)
        node.refuse("its skew flattens it into a line");
    return grid;
}

/// Nothing for an XML element that is no layer.
std::optional<Layer::Kind> kind_of(const Node& node) {
    if (node.json()) {
        return static_cast<Layer::Kind>(
            node["type"].required().choice({"tilelayer", "objectgroup", "imagelayer", "group"}));
    }
    constexpr std::array<std::string_view, 4> elements{"layer", "objectgroup", "imagelayer", "group"};
    const auto found = std::ranges::find(elements, node.name());
    if (found == elements.end() || !node.is(Value::Kind::record)) return std::nullopt;
    return static_cast<Layer::Kind>(found - elements.begin());
}

/// What layers of every kind have.
Layer read_layer(const Node& node, Layer::Kind kind, const Layer& group) {
    const Vec2 parallax = pair_of(node, "parallaxx", "parallaxy", {1, 1}) * group.parallax;
    if (std::max(std::abs(parallax.x), std::abs(parallax.y)) > 1e9F) node.refuse("its parallax is over a billion");
    // Before Tiled 0.15, an image layer had a position in place of an offset.
    const Vec2 position = kind == Layer::Kind::image ? pair_of(node, "x", "y") : Vec2{};
    // Tiled shows no tint for a colour that lacks its #.
    const Node tint = node["tintcolor"];
    const Color color = tint.color().value_or(white);
    return {.kind = kind,
            .id = node["id"].integer(0, INT_MAX, 0),
            .name = std::string(node["name"].text("")),
            .class_name = std::string(node["class"].text("")),
            .offset = group.offset + pair_of(node, "offsetx", "offsety", position),
            .opacity = group.opacity * opacity_of(node),
            .tint = tint.text("").contains('#') ? group.tint * color : group.tint,
            .parallax = parallax,
            .visible = node["visible"].flag(true) && group.visible,
            .blend_mode = std::string(node["mode"].text("normal")),
            .repeat_x = node["repeatx"].flag(false),
            .repeat_y = node["repeaty"].flag(false)};
}

Encoding encoding_of(const Node& node) {
    using enum Encoding;
    const bool coded = node["encoding"].choice({"csv", "base64"}) == 1;
    const Encoding packed =
        std::array{base64, zlib, zlib, zstd}[node["compression"].choice({"none", "zlib", "gzip", "zstd"})];
    return coded ? packed : csv;
}

/// How many cells the chunks that an area touches have.
std::size_t cells_taken(const Recti& area) {
    const auto rounded = [](int from, int to) {
        constexpr int inner = Cells::chunk_side - 1;
        return static_cast<std::size_t>(((to + inner) & ~inner) - (from & ~inner));
    };
    return rounded(area.x, area.right()) * rounded(area.y, area.bottom());
}

/// A small file can hold a great many cells and then a fault. If it could take much memory before that shows, its cells
/// are all checked before any is kept.
bool is_large_once_unpacked(const auto& blocks) {
    std::size_t cells = 0;
    std::size_t most_inflated = 0;
    for (const Block& block : blocks) {
        if (block.encoding == Encoding::zlib || block.encoding == Encoding::zstd) cells += cells_taken(block.area);
        if (block.encoding == Encoding::zlib) most_inflated = std::max(most_inflated, cells_in(block.area));
    }
    constexpr std::size_t overhead = 8; // a chunk takes an eighth more than its cells
    return (cells + cells / overhead + most_inflated) * sizeof(Cell) > 230'000'000;
}

} // namespace

Map Reader::read(const Path& file) {
    const Document document(file, limits_, bytes_left_);
    const Node root = document.root("map");
    chain_ = {file.lexically_normal()};

    Draft draft;
    Map& map = draft.map;
    map.file = file;
    map.class_name = root["class"].text("");
    map.grid = read_grid(root);
    map.background = root["backgroundcolor"].color();
    map.parallax_origin = pair_of(root, "parallaxoriginx", "parallaxoriginy");
    map.properties = properties(root);
    if (!map.grid.infinite) {
        std::size_t none = 0;
        spend(none, cells_taken(Recti::at({}, map.grid.size)), limits_.most_cells, root, "cells");
    }
    map.tilesets = tilesets(root);
    if (root.json()) std::ignore = root["layers"].required();
    layers(root, std::nullopt, 0, draft);
    fill_cells(draft);
    map.dependencies = std::make_shared<const Held>(std::move(held_));
    return std::move(map);
}

void Reader::layers(const Node& owner, std::optional<std::size_t> group, int level, Draft& draft) {
    check_level(owner, level);
    Map& map = draft.map;
    const Layer outermost;
    for (const Node& node : owner.json() ? owner.each("layers", "") : owner.children()) {
        const std::optional<Layer::Kind> kind = kind_of(node);
        if (!kind) continue;
        spend(layers_used_, 1, limits_.most_layers, node, "layers");
        Layer& layer = map.layers.emplace_back(read_layer(node, *kind, group ? map.layers[*group] : outermost));
        layer.group = group;
        layer.properties = properties(node);

        switch (*kind) {
        case Layer::Kind::tiles: find_blocks(node, draft); break;
        case Layer::Kind::image: layer.image = picture(node).value_or(Picture()).image; break;
        case Layer::Kind::group: layers(node, map.layers.size() - 1, level + 1, draft); break;
        case Layer::Kind::objects:
            std::vector<float> depths;
            std::vector<Object> found = objects(node, map.tilesets, map.grid, layer.offset, depths);
            if (node["draworder"].choice({"topdown", "index"}) == 1) std::ranges::fill(depths, 0);
            layer.objects = Objects(std::move(found), depths, layer.offset);
        }
    }
}

void Reader::find_blocks(const Node& layer, Draft& draft) {
    // JSON has on the layer, and in a member "data", what XML has on and in an element <data>.
    const Node holder = layer.json() ? layer : layer["data"].required();
    const Encoding declared = encoding_of(holder);
    const auto add = [&](const Node& owner, const Recti& area) {
        spend(cells_used_, cells_taken(area), limits_.most_cells, owner, "cells");
        const Node data = layer.json() ? owner["data"].required() : owner;
        if (layer.json() && !data.is(declared == Encoding::csv ? Value::Kind::numbers : Value::Kind::text))
            data.expected(declared == Encoding::csv ? "a list, as its encoding is not base64" : "text in base64");
        draft.blocks.emplace_back(draft.map.layers.size() - 1, Block{data, declared, area});
    };

    const std::vector<Node> chunks = holder.each("chunks", "chunk");
    for (const Node& chunk : chunks) {
        const auto place = [&](std::string_view key) {
            return chunk[key].integer(-most_cells_a_side, most_cells_a_side);
        };
        add(chunk, Recti::at({place("x"), place("y")}, size_in_cells(chunk)));
    }
    const bool has_data = layer.json() ? static_cast<bool>(layer["data"]) : !trimmed(holder.content()).empty();
    if (chunks.empty() && (has_data || !draft.map.grid.infinite))
        add(holder, Recti::at({}, size_in_cells(layer, draft.map.grid.size)));
}

void Reader::fill_cells(Draft& draft) const {
    const Tilesets& known = draft.map.tilesets;
    std::uint32_t gapless = 0;
    while (known.tile(gapless + 1)) ++gapless;
    const auto check_tiles = [&](const Node& data, const Recti& area, std::span<const Cell> cells) {
        // Most areas need no look-ups. A fixed length lets the compiler test several cells at once.
        constexpr std::size_t batch = 64;
        std::size_t i = 0;
        for (; i + batch <= cells.size(); i += batch) {
            std::uint32_t beyond = 0;
            for (std::size_t n = 0; n < batch; ++n) beyond |= gapless - cells[i + n].gid();
            if (beyond > most_gid) break;
        }
        for (; i < cells.size(); ++i) {
            if (cells[i].gid() <= gapless) continue;
            const int index = static_cast<int>(i);
            tile(known, cells[i].gid(), data, area.corner() + Vec2i{index % area.width, index / area.width});
        }
    };
    Decoder decoder(limits_);
    const auto pass = [&](bool check, bool keep) {
        for (const auto& [layer, block] : draft.blocks) {
            decoder.decode(block, [&](const Recti& area, std::span<const Cell> cells) {
                if (check) check_tiles(block.data, area, cells);
                if (keep) draft.map.layers[layer].cells.set_area(area, cells);
            });
        }
    };
    const bool large = is_large_once_unpacked(draft.blocks | std::views::values);
    if (large) pass(true, false);
    pass(!large, true);
}

} // namespace tiled

Result<Map> Map::load(Assets& assets, const Path& file) {
    return tiled::guarded([&] { return tiled::Reader(&assets, assets.shared<tiled::Limits>()).read(file); });
}

Result<Map> Map::load_without_images(const Path& file, const tiled::Limits& limits) {
    return tiled::guarded([&] { return tiled::Reader(nullptr, limits).read(file); });
}

} // namespace gr
