// Images, maps, drawing and sound.
#include "call.hpp"

namespace gr::lua::detail {
namespace {

using When = Function::When;

constexpr int longest_side = 1 << 16;

Vec2 point(const Call& call, int index) { return {call[index].real(), call[index + 1].real()}; }

void give_size(Call& call, Vec2 size) {
    call.give(static_cast<std::int64_t>(size.x));
    call.give(static_cast<std::int64_t>(size.y));
}

/// A colour and the opacity after it.
Color paint(const Call& call, int index) { return call[index].color().faded(call[index + 1].real(1)); }

Vec2 origin_in(const Argument& style) {
    const Argument origin = style["origin"];
    if (!origin) return anchor::top_left;
    using namespace anchor;
    return origin.one_of<Vec2>({{"top_left", top_left},
                                {"top", top},
                                {"top_right", top_right},
                                {"left", left},
                                {"centre", centre},
                                {"right", right},
                                {"bottom_left", bottom_left},
                                {"bottom", bottom},
                                {"bottom_right", bottom_right}});
}

const Image& image_of(const Call& call) { return call[1].handle<ImageHandle>("an image").image(); }

void load_image(Call& call) { call.give_handle(ImageHandle{call.machine.asset<Image>(call[1].file(), true)}); }

void image_size(Call& call) { give_size(call, image_of(call).size()); }

void image_part(Call& call) {
    const auto pixels = [&](int index) { return call[index].integer(0, longest_side); };
    call.give_handle(ImageHandle{.part = image_of(call).part({pixels(2), pixels(3), pixels(4), pixels(5)})});
}

void image_cells(Call& call) {
    const Image& image = image_of(call);
    const Vec2i size{call[2].integer(1, longest_side), call[3].integer(1, longest_side)};
    const Vec2i count = Vec2i(image.size()) / size;
    if (!call.machine.meter.spend(call.lua, std::int64_t{count.x} * count.y * 100)) return;
    lua_newtable(call.lua);
    for (lua_Integer i = 0; Image& cell : image.cells(size)) {
        call.push_handle(ImageHandle{.part = std::move(cell)});
        lua_rawseti(call.lua, -2, ++i);
    }
    call.give_top();
}

const MapHandle& map_of(const Call& call) { return call[1].handle<MapHandle>("a map"); }

void load_map(Call& call) {
    const Path file = call[1].file();
    const Asset<Map> map = call.machine.asset<Map>(file);
    Path root = map.file();
    for (auto parts = std::ranges::distance(file); parts > 0; --parts) root = root.parent_path();
    call.give_handle(MapHandle{map, root});
}

void map_size(Call& call) { give_size(call, map_of(call).map->bounds().size()); }

void map_objects(Call& call) {
    const auto& [map, root] = map_of(call);
    Data::Table list;
    for (const tiled::Object& object : map->objects()) {
        if (!call.machine.meter.spend(call.lua, 100)) return;
        list.emplace_back(list.size() + 1, to_data(object, root));
    }
    call.give(std::move(list));
}

void map_has_tile(Call& call) {
    const Map& map = *map_of(call).map;
    const tiled::Layer* const layer = map.layer(call[2].text());
    if (layer == nullptr) call[2].refuse("the name of a layer");
    call.give(static_cast<bool>(map.tile(*layer, map.place_at(*layer, point(call, 3)))));
}

void screen_size(Call& call) { give_size(call, Vec2(call.game().size())); }

void draw_sprite(Call& call) {
    const Image& image = image_of(call);
    const Vec2 at = point(call, 2);
    const Argument style = call[4];
    if (!style) {
        call.machine.canvas->sprite(image, at);
        return;
    }
    const float scale = style["scale"].real(1);
    call.machine.canvas->sprite(image, at,
                                {.origin = origin_in(style),
                                 .scale = {scale, scale},
                                 .degrees = style["degrees"].real(0),
                                 .tint = style["tint"].color(white).faded(style["opacity"].real(1)),
                                 .flip = style["mirrored"].truth() ? Flip::horizontal : Flip::none});
}

void draw_text(Call& call) {
    const std::string_view text = call[1].text();
    const Vec2 at = point(call, 2);
    const Argument style = call[4];
    call.machine.canvas->text(style["translated"].truth() ? TextView(call.machine.host.tr(text)) : text, at,
                              {.size = style["size"].real(TextStyle().size),
                               .color = style["color"].color(white).faded(style["opacity"].real(1)),
                               .origin = origin_in(style),
                               .wrap_width = style["wrap_width"].real(0),
                               .bold = style["bold"].truth()});
}

void draw_fill(Call& call) { call.machine.canvas->fill(Rect::at(point(call, 1), point(call, 3)), paint(call, 5)); }

void draw_circle(Call& call) {
    // Its edge is made of quads, as far as it is on the screen.
    const float radius = call[3].real();
    call.machine.meter.spend(call.lua, static_cast<std::int64_t>(std::clamp(radius, 0.0F, 1000.0F)) * 4 * quick_cost);
    call.machine.canvas->circle(point(call, 1), radius, paint(call, 4));
}

void draw_line(Call& call) { call.machine.canvas->line(point(call, 1), point(call, 3), paint(call, 5)); }

void draw_cover(Call& call) { call.machine.canvas->cover(paint(call, 1)); }

void draw_map(Call& call) { map_of(call).map->draw(*call.machine.canvas, {.time = call.machine.host.now()}); }

void set_camera(Call& call) {
    if (call[3].real(1) <= 0) call[3].refuse("above 0");
    call.machine.canvas->set_camera(call[1] ? std::optional(Camera{point(call, 1), call[3].real(1)}) : std::nullopt);
}

void play(Call& call) {
    const std::string file = to_utf8(call[1].file());
    const Argument options = call[2];
    call.machine.host.sound().play(
        file, {.volume = options["volume"].real(1), .pitch = options["pitch"].real(1), .pan = options["pan"].real(0)});
}

void music(Call& call) {
    if (call[1]) {
        call.game().audio().music(to_utf8(call[1].file()), {.fade = call[2].duration()});
    } else {
        call.game().audio().stop_music(call[2].duration());
    }
}

constexpr std::string_view origin_type =
    R"("top_left"|"top"|"top_right"|"left"|"centre"|"right"|"bottom_left"|"bottom"|"bottom_right"|nil)";

constexpr Function functions[]{
    {"gr.play", "(file: string, options?: gr.SoundOptions)", "Plays a sound, which pauses and ends with the scene.",
     play},
    {"SoundOptions.volume", "number?", "1 is as recorded."},
    {"SoundOptions.pitch", "number?", "2 is an octave higher."},
    {"SoundOptions.pan", "number?", "From -1, left, to 1, right."},
    {"gr.music", "(file?: string, fade?: number)", "Streams a track in place of the one that plays. Nil stops it.",
     music},

    {"gr.image", "(file: string): gr.Image", "Loads a PNG or JPEG file.", load_image},
    {"Image:size", "(): integer, integer", "In pixels.", image_size, When::always, quick_cost},
    {"Image:part", "(x: integer, y: integer, width: integer, height: integer): gr.Image", "A rectangle of it.",
     image_part, When::always},
    {"Image:cells", "(width: integer, height: integer): gr.Image[]", "The cells of a sprite sheet, row by row.",
     image_cells, When::always},

    {"gr.map", "(file: string): gr.Map", "Loads a Tiled map.", load_map},
    {"Map:size", "(): integer, integer", "In pixels.", map_size, When::always, quick_cost},
    {"Map:objects", "(): gr.Object[]", "Copies of the objects of every layer.", map_objects, When::always},
    {"Map:has_tile", "(layer: string, x: number, y: number): boolean", "Whether the layer has a tile at that pixel.",
     map_has_tile, When::always, quick_cost},
    {"Object.id", "integer", ""},
    {"Object.name", "string", ""},
    {"Object.class", "string", ""},
    {"Object.x", "number", "The left edge."},
    {"Object.y", "number", "The top edge."},
    {"Object.width", "number", ""},
    {"Object.height", "number", ""},
    {"Object.properties", "table<string, any>", "A file is a path among the assets, and a colour is 0xRRGGBB."},

    {"gr.size", "(): integer, integer", "The logical size of the screen.", screen_size, When::always, quick_cost},
    {"draw.sprite", "(image: gr.Image, x: number, y: number, style?: gr.SpriteStyle)", "", draw_sprite, When::drawing,
     quick_cost},
    {"SpriteStyle.origin", origin_type, "The point of the image that lands on the position."},
    {"SpriteStyle.scale", "number?", ""},
    {"SpriteStyle.degrees", "number?", "Clockwise."},
    {"SpriteStyle.mirrored", "boolean?", "From left to right."},
    {"SpriteStyle.tint", "integer?", "0xRRGGBB"},
    {"SpriteStyle.opacity", "number?", "From 0 to 1."},
    {"draw.text", "(text: string|number, x: number, y: number, style?: gr.TextStyle)", "", draw_text, When::drawing},
    {"TextStyle.origin", origin_type, "The point of the text's box that lands on the position."},
    {"TextStyle.size", "number?", ""},
    {"TextStyle.translated", "boolean?", "Looks the text up, and follows its markup, as a menu does."},
    {"TextStyle.bold", "boolean?", ""},
    {"TextStyle.wrap_width", "number?", "Lines break to stay within it."},
    {"TextStyle.color", "integer?", "0xRRGGBB"},
    {"TextStyle.opacity", "number?", "From 0 to 1."},
    {"draw.fill", "(x: number, y: number, width: number, height: number, color: integer, opacity?: number)",
     "A colour is 0xRRGGBB.", draw_fill, When::drawing, quick_cost},
    {"draw.circle", "(x: number, y: number, radius: number, color: integer, opacity?: number)", "", draw_circle,
     When::drawing, quick_cost},
    {"draw.line", "(x1: number, y1: number, x2: number, y2: number, color: integer, opacity?: number)", "", draw_line,
     When::drawing, quick_cost},
    {"draw.cover", "(color: integer, opacity?: number)", "Fills all that is visible.", draw_cover, When::drawing},
    {"draw.map", "(map: gr.Map)", "Its visible layers.", draw_map, When::drawing, request_cost},
    {"draw.camera", "(x?: number, y?: number, zoom?: number)",
     "Puts that point of the world in the middle, for what follows. Without one, positions are the screen's again.",
     set_camera, When::drawing, quick_cost},
};

} // namespace

std::span<const Function> media_functions() { return functions; }

} // namespace gr::lua::detail
