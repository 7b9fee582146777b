#include "reader.hpp"
#include "scalars.hpp"
#include "shapes.hpp"

#include <greenroom/draw/font.hpp>

#include <ranges>

namespace gr::tiled {
namespace {

/// JSON has a list of records; XML has "x,y x,y".
std::vector<Vec2> read_points(const Node& object, std::string_view key) {
    std::vector<Vec2> points;
    if (object.json()) {
        for (const Node& point : object.each(key, "")) points.push_back({point["x"].number(), point["y"].number()});
        return points;
    }
    const Node written = object[key]["points"];
    for (const auto word : std::views::split(written.text(), ' ')) {
        const std::string_view pair(word);
        if (pair.empty()) continue;
        const std::size_t comma = std::min(pair.find(','), pair.size());
        const auto x = to_real(pair.substr(0, comma));
        const auto y = to_real(pair.substr(std::min(comma + 1, pair.size())));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e9) written.refuse("{} is not a point", quote(pair));
        points.push_back({static_cast<float>(*x), static_cast<float>(*y)});
    }
    return points;
}

Text read_text(const Node& node) {
    const std::size_t across = node["halign"].choice({"left", "center", "right", "justify"});
    const std::size_t down = node["valign"].choice({"top", "center", "bottom"});
    return {.words = std::string(node["text"].text(node.content())),
            .font_family = std::string(node["fontfamily"].text("sans-serif")),
            .size = static_cast<float>(node["pixelsize"].integer(1, 4096, 16)),
            .color = node["color"].color().value_or(black),
            .alignment = Vec2{static_cast<float>(across % 3), static_cast<float>(down)} / 2,
            .justified = across == 3,
            .wrap = node["wrap"].flag(false),
            .bold = node["bold"].flag(false),
            .italic = node["italic"].flag(false),
            .underline = node["underline"].flag(false),
            .strikeout = node["strikeout"].flag(false),
            .kerning = node["kerning"].flag(true)};
}

/// Leaves the template's shape unless the node has one of its own.
void read_shape(const Node& node, Object& object) {
    for (const auto& [key, shape] : {std::pair("ellipse", Shape::ellipse), std::pair("capsule", Shape::capsule),
                                     std::pair("point", Shape::point)}) {
        if (const Node mark = node[key]; mark && (!node.json() || mark.flag())) object.shape = shape;
    }
    for (const auto& [key, shape] : {std::pair("polygon", Shape::polygon), std::pair("polyline", Shape::polyline)}) {
        if (!node[key]) continue;
        object.shape = shape;
        object.points = read_points(node, key);
    }
    if (const Node text = node["text"]) {
        object.shape = Shape::text;
        object.text = std::make_shared<const Text>(read_text(text));
    }
}

void inherit_from_tile(Object& object) {
    if (!object.tile) return;
    if (object.class_name.empty()) object.class_name = object.tile->class_name;
    object.properties = object.properties.over(object.tile->properties);
    if (object.size.x == 0) object.size.x = object.tile->size().x;
    if (object.size.y == 0) object.size.y = object.tile->size().y;
}

/// From the file's coordinates to map pixels.
void lay_out(Object& object, BasicVec2<double> written, const Grid& grid, Vec2 offset) {
    const auto to_map = [&](Vec2 relative) { return grid.project(written + BasicVec2<double>(relative)) + offset; };
    const auto turn = [&](Vec2 point) { return turned(point, object.position, object.degrees); };
    object.position = to_map({});

    const auto frame = corners(Rect::at({}, object.size));
    const std::span<const Vec2> outline = object.points.empty() ? std::span<const Vec2>(frame) : object.points;
    if (object.tile) {
        const Vec2 usual = grid.orientation == Orientation::isometric ? anchor::bottom : anchor::bottom_left;
        const Vec2 alignment = object.tile->tileset->object_alignment.value_or(usual);
        object.box =
            image_box(object.tile, object.position + (anchor::bottom_left - alignment) * object.size, object.size);
        object.bounds = enclose(corners(object.box), [&](Vec2 corner) {
            return turn(turned(corner, object.box.centre(), object.tile.degrees));
        });
    } else if (object.text) { // text is never projected
        object.box = enclose(frame, [&](Vec2 corner) { return object.position + corner; });
        object.bounds = enclose(corners(object.box), turn);
    } else {
        object.box = enclose(outline, to_map);
        object.bounds = enclose(outline, [&](Vec2 point) { return turn(to_map(point)); });
    }
    for (Vec2& point : object.points) point = turn(to_map(point));
}

} // namespace

/// As the file has it: over its template, but not yet over its tile or laid out.
Object Reader::object(const Node& node, const Tilesets& known, const Grid& grid) {
    const Node link = node["template"];
    Object made = link ? object_template(link, grid) : Object();
    made.id = node["id"].integer(0, INT_MAX, 0);
    made.name = node["name"].text(made.name);
    if (const std::string_view own = class_of(node); !own.empty()) made.class_name = own;
    made.size = pair_of(node, "width", "height", made.size);
    made.degrees = node["rotation"].number(made.degrees);
    made.opacity = opacity_of(node, made.opacity);
    made.visible = node["visible"].flag(made.visible);
    made.properties = properties(node).over(made.properties);
    read_shape(node, made);

    const Node gid = node["gid"];
    if (const Cell cell{gid ? static_cast<std::uint32_t>(gid.wide_integer(0, UINT32_MAX)) : 0}) {
        made.shape = Shape::tile;
        made.tile = placed(tile(known, cell.gid(), gid), cell, grid.orientation);
    }
    return made;
}

const Object& Reader::object_template(const Node& link, const Grid& grid) {
    const Path file = resolve(*link.document().folder(), link.text());
    if (!template_files_.contains(file)) {
        follow(link, "template", [&](const Node& root) {
            template_files_.emplace(file, object(root["object"].required(), tilesets(root), grid));
        });
    }
    return template_files_.at(file);
}

std::vector<Object> Reader::objects(const Node& group, const Tilesets& known, const Grid& grid, Vec2 offset,
                                    std::vector<float>& depths) {
    const std::vector<Node> nodes = group.each("objects", "object");
    spend(objects_used_, nodes.size(), limits_.most_objects, group, "objects");
    std::vector<Object> found;
    found.reserve(nodes.size());
    for (const Node& node : nodes) {
        Object& made = found.emplace_back(object(node, known, grid));
        inherit_from_tile(made);
        // Each instance copies its template, so a small file could otherwise ask for any amount of memory.
        const std::size_t bytes = made.name.size() + made.class_name.size() + std::span(made.points).size_bytes();
        spend(objects_used_, bytes / 256, limits_.most_objects, node, "objects");
        const BasicVec2<double> written{node["x"].precise_number(0), node["y"].precise_number(0)};
        depths.push_back(static_cast<float>(written.y));
        lay_out(made, written, grid, offset);
    }
    return found;
}

} // namespace gr::tiled
