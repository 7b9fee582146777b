#pragma once

#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/tiled/map.hpp>

#include <gtest/gtest.h>

#include <ostream>

namespace gr {

template <class T>
void PrintTo(const BasicVec2<T>& v, std::ostream* out) {
    *out << v.x << ',' << v.y;
}

template <class T>
void PrintTo(const BasicRect<T>& r, std::ostream* out) {
    *out << r.x << ',' << r.y << ' ' << r.width << 'x' << r.height;
}

namespace test {

inline constexpr std::array tile_colors{rgb(0xff0000), rgb(0x00ff00), rgb(0x0000ff), rgb(0xffff00)};

/// A folder with tiles.png: four tiles of 16 pixels in a row, each of one colour but for a white top left pixel.
struct MapFolder : testing::Test {
    MapFolder() {
        Bitmap sheet({64, 16});
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 64; ++x) sheet.at(x, y) = x % 16 + y == 0 ? white : tile_colors[x / 16];
        }
        write_png(folder / "tiles.png", sheet).value();
    }

    /// The tileset of tiles.png.
    static std::string tileset(std::string_view inside = "", std::string_view attributes = "") {
        return format(R"(<tileset firstgid="1" name="colours" tilewidth="16" tileheight="16" {}>)"
                      R"(<image source="tiles.png" width="64" height="16"/>{}</tileset>)",
                      attributes, inside);
    }

    /// A map of 2 by 2 cells. The first of two attributes counts, so `attributes` can override the usual ones.
    static std::string tmx(std::string_view inside, std::string_view attributes = "") {
        return format(
            R"(<map {} orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">{}</map>)",
            attributes, inside);
    }

    /// The same in JSON, with the tileset.
    static std::string tmj(std::string_view layers, std::string_view members = "") {
        return format(
            R"({{{} "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, )"
            R"("tilesets": [{{"firstgid": 1, "name": "colours", "tilewidth": 16, "tileheight": 16, )"
            R"("image": "tiles.png", "imagewidth": 64, "imageheight": 16}}], "layers": [{}]}})",
            members, layers);
    }

    static std::string layer(std::string_view csv, std::string_view attributes = "") {
        return format(R"(<layer {} name="walls"><data encoding="csv">{}</data></layer>)", attributes, csv);
    }

    Result<Map> attempt(std::string_view text) { return Map::load(assets, folder.write("map", text)); }

    Map load(std::string_view text) {
        Result<Map> map = attempt(text);
        if (!map) throw std::runtime_error(map.error().message);
        return *std::move(map);
    }

    TempFolder folder;
    Assets assets;
};

} // namespace test
} // namespace gr
