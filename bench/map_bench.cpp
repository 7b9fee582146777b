#include "../tests/support/files.hpp"
#include "../tests/tiled/encode.hpp"
#include "sizes.hpp"
#include "suites.hpp"

#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/tiled/map.hpp>

#include <cstdio>
#include <iostream>
#include <sstream>

namespace bench {
namespace {

enum class Form { csv, zlib, json };

/// The share of each layer's cells that hold a tile, in percent.
constexpr std::array fill_percent{100U, 50U, 25U, 10U};

std::string layer_text(Form form, int side, unsigned percent, std::mt19937& random) {
    std::vector<std::uint32_t> cells(static_cast<std::size_t>(side) * side);
    for (std::uint32_t& cell : cells)
        cell = random() % 100 < percent ? static_cast<std::uint32_t>(1 + random() % 256) : 0;
    if (form == Form::json) {
        return gr::format(R"({{"type": "tilelayer", "name": "tiles", "visible": true, "opacity": 1, )"
                          R"("width": {0}, "height": {0}, "data": [{1}]}},)",
                          side, gr::test::csv(cells));
    }
    return gr::format(R"(<layer name="tiles" width="{0}" height="{0}"><data encoding={1}>{2}</data></layer>)", side,
                      form == Form::csv ? R"("csv")" : R"("base64" compression="zlib")",
                      form == Form::csv ? gr::test::csv(cells)
                                        : gr::test::base64(gr::test::compressed(gr::test::bytes_of(cells), "zlib")));
}

std::string object_text(Form form, int id, int side, std::mt19937& random) {
    const auto x = random() % (side * 16UL);
    const auto y = random() % (side * 16UL);
    if (form == Form::json) {
        return gr::format(
            R"({0}{{"id": {1}, "name": "thing", "type": "Item", "gid": 7, "x": {2}, "y": {3}, "width": 16, )"
            R"("height": 16, "rotation": 0, "visible": true, )"
            R"("properties": [{{"name": "worth", "type": "int", "value": {1}}}]}})",
            id == 1 ? "" : ",\n", id, x, y);
    }
    return gr::format(R"(<object id="{0}" name="thing" type="Item" gid="7" x="{1}" y="{2}" width="16" height="16">)"
                      R"(<properties><property name="worth" type="int" value="{0}"/></properties></object>)",
                      id, x, y);
}

/// Four layers of random tiles, and an object for every 200 cells of one layer.
gr::Path write_map(const gr::test::TempFolder& folder, Form form, int side) {
    gr::write_png(folder / "tiles.png", gr::Bitmap({256, 256}, gr::white)).value();
    std::mt19937 random(1);
    std::string layers;
    for (const unsigned percent : fill_percent) layers += layer_text(form, side, percent, random);
    std::string objects;
    for (int id = 1; id <= side * side / 200; ++id) objects += object_text(form, id, side, random);

    if (form == Form::json) {
        return folder.write(
            "map.tmj",
            gr::format(R"({{"type": "map", "orientation": "orthogonal", "width": {0}, "height": {0}, "tilewidth": 16, )"
                       R"("tileheight": 16, "tilesets": [{{"firstgid": 1, "name": "tiles", "tilewidth": 16, )"
                       R"("tileheight": 16, "image": "tiles.png", "imagewidth": 256, "imageheight": 256}}], )"
                       R"("layers": [{1} {{"type": "objectgroup", "name": "things", "objects": [{2}]}}]}})",
                       side, layers, objects));
    }
    return folder.write(
        "map.tmx",
        gr::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">)"
                   R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">)"
                   R"(<image source="tiles.png" width="256" height="256"/></tileset>)"
                   R"({1}<objectgroup name="things">{2}</objectgroup></map>)",
                   side, layers, objects));
}

struct Load {
    double milliseconds = 0;
    double megabytes = 0;
    std::uint64_t digest = 0;
};

/// In a fresh process, so that each side pays for its memory.
Load load_with(std::string_view program, const gr::Path& file) {
    const std::string command = gr::format("'{}' '{}'", program, gr::to_utf8(file));
    std::FILE* output = popen(command.c_str(), "r");
    gr::require(output != nullptr, "cannot start a program");
    std::array<char, 128> line{};
    const bool answered = std::fgets(line.data(), line.size(), output) != nullptr;
    gr::require(pclose(output) == 0 && answered, "a map did not load");
    Load load;
    std::istringstream(line.data()) >> load.milliseconds >> load.megabytes >> load.digest;
    return load;
}

/// The size is the map's side. libtiled takes up to minutes over the largest, so that one is set beside our own load of
/// the usual map, times ten.
void compare_loads(Runner& runner, Form form, const std::string& topic, int side) {
    constexpr int usual_side = 1000;
    const std::string name = sized(topic, side, usual_side);
    const std::string memory_name = sized(topic + "_memory", side, usual_side);
    if (!runner.wants(name) && !runner.wants(memory_name)) return;
    if (std::string_view(LIBTILED_PROBE).empty()) {
        std::cerr << name << " is left out: " << LIBTILED_ADVICE << '\n';
        return;
    }
    const gr::test::TempFolder folder;
    const gr::Path file = write_map(folder, form, side);
    const bool huge = side > usual_side;
    const gr::test::TempFolder other_folder;
    const gr::Path their_file = huge ? write_map(other_folder, form, usual_side) : file;
    const int samples = huge ? 3 : 7;
    std::vector<Load> ours;
    std::vector<Load> theirs;
    for (int i = 0; i < samples; ++i) {
        ours.push_back(load_with(GREENROOM_PROBE, file));
        const Load load = load_with(huge ? GREENROOM_PROBE : LIBTILED_PROBE, their_file);
        theirs.push_back(huge ? Load{10 * load.milliseconds, 10 * load.megabytes} : load);
        gr::require(huge || ours.back().digest == load.digest, "the two sides loaded different maps");
    }

    const auto report = [&](const std::string& row, const char* unit, double Load::* figure) {
        const auto in_turn = [figure](const std::vector<Load>& loads) -> Sample {
            return [&loads, figure, next = 0UZ]() mutable { return loads[next++ % loads.size()].*figure; };
        };
        runner.measure({.name = row,
                        .unit = unit,
                        .ours = in_turn(ours),
                        .peers = {{huge ? "ten times ours at 1000" : "libtiled", in_turn(theirs)}},
                        .samples = samples});
    };
    report(name, "ms", &Load::milliseconds);
    report(memory_name, "MB", &Load::megabytes);
}

/// The same pan over the same amount of content, in the middle of a small map and of a huge one.
void compare_frames(Runner& runner) {
    if (!runner.wants("map.frame/4000")) return;
    const gr::test::TempFolder folder;
    gr::Assets assets;
    const gr::Map small = gr::Map::load(assets, write_map(folder, Form::csv, 100)).value();
    const gr::Map huge = gr::Map::load(assets, write_map(folder, Form::csv, 4000)).value();

    gr::Frame frame;
    gr::Typesetter typesetter;
    const auto sample_of = [&](const gr::Map& map) -> Sample {
        return [&] {
            constexpr int frames = 600;
            const auto pan = [&] {
                for (int n = 0; n < frames; ++n) {
                    const auto along = static_cast<float>(2 * n - frames);
                    gr::Canvas canvas(frame, {.size = {640, 360}}, typesetter);
                    canvas.set_camera(gr::Camera{map.bounds().centre() + gr::Vec2{along * 0.7F, along}});
                    map.draw(canvas);
                }
            };
            return nanoseconds(Clock::cpu, pan) / 1000 / frames;
        };
    };
    runner.measure({.name = "map.frame/4000",
                    .unit = "us/frame",
                    .ours = sample_of(huge),
                    .peers = {{"a 100x100 map", sample_of(small)}},
                    .note = "recording the draw list"});
}

void run(Runner& runner) {
    for (const auto& [form, topic] : {std::pair(Form::csv, "map.load_csv"), std::pair(Form::zlib, "map.load_zlib"),
                                      std::pair(Form::json, "map.load_json")}) {
        for (const int side : {316, 1000, 3162}) compare_loads(runner, form, topic, side);
    }
    compare_frames(runner);
}

} // namespace

Suite map_suite() {
    return {.name = "map",
            .benchmarks = {"map.load_csv", "map.load_zlib", "map.load_json", "map.load_csv_memory",
                           "map.load_zlib_memory", "map.load_json_memory", "map.frame"},
            .run = run};
}

} // namespace bench
