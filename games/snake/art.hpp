// The colours and sprite sheets that the scenes share. The scripts in art/ paint the pictures.
#pragma once

#include "band.hpp"

#include <greenroom/greenroom.hpp>

namespace snake {

inline constexpr std::string_view march = "sounds/march.ogg";

inline constexpr gr::Color ink = gr::rgb(0x1b1627);
inline constexpr gr::Color night = gr::rgb(0x2b2644);
inline constexpr gr::Color stone = gr::rgb(0x474668);
inline constexpr gr::Color steel = gr::rgb(0xbfc8de);
inline constexpr gr::Color paper = gr::rgb(0xfff8ec);
inline constexpr gr::Color gold = gr::rgb(0xffd650);
inline constexpr gr::Color red = gr::rgb(0xee4b4f);
inline constexpr gr::Color blue = gr::rgb(0x5db2ff);

/// An asset of the game's own: an image, cut into cells as it loads.
template <gr::Vec2i CellSize>
struct Sheet {
    std::vector<gr::Image> cells;

    static gr::Result<Sheet> load(gr::Assets& assets, const gr::Path& file) {
        return assets.load<gr::Image>(file).transform([](const auto& image) { return Sheet{image->cells(CellSize)}; });
    }
};

/// One cell for each kind of block.
using BlockSheet = Sheet<gr::Vec2i{16, 16}>;
/// A row for each hero: four frames of walking for each of right, down, left and up.
using HeroSheet = Sheet<gr::Vec2i{16, 20}>;

/// The hero at that place in the line, when they have been walking for so long. Without a `row`, they all differ.
inline const gr::Image& walking(const HeroSheet& sheet, int place, Cell way, gr::Seconds time,
                                std::optional<int> row = {}) {
    const int facing = way.x != 0 ? 1 - way.x : 2 - way.y;
    const int frame = (static_cast<int>(time.count() * 9) + place) % 4;
    return sheet.cells[(row.value_or(place) * 16 + facing * 4 + frame) % sheet.cells.size()];
}

} // namespace snake
