#pragma once

#include "playthrough.hpp"
#include "support/files.hpp"

using Rows = std::vector<std::string_view>;

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): test data
inline const Rows flat{
    "                              ", "                              ", "                              ",
    "                              ", "                              ", "                              ",
    "                              ", "                              ", "##############################"};
/// The floor of `flat`.
inline constexpr int floor_y = 128;

inline std::string point(std::string_view name, int x, int y = floor_y) {
    return gr::format(R"(<object name="{}" x="{}" y="{}"><point/></object>)", name, x, y);
}

/// The tile object of a 16-pixel tile with these properties.
inline std::string tile_object(std::string_view name, int x, std::string_view properties, int y = floor_y) {
    return gr::format(R"(<object id="7" name="{}" gid="6" x="{}" y="{}" width="16" height="16">)"
                      "<properties>{}</properties></object>",
                      name, x, y, properties);
}

inline std::string property(std::string_view name, std::string_view type, std::string_view value) {
    return gr::format("<property name='{}' type='{}' value='{}'/>", name, type, value);
}

inline std::string exit_to(std::string_view map) {
    return gr::format("<object name='{}' x='300' y='0' width='8' height='128'><properties>{}</properties></object>",
                      map, property("tag", "string", "next_level"));
}

/// Tests on a map of their own.
struct MadeLevel : testing::Test {
    gr::test::TempFolder folder;

    /// `#` is solid, `-` one-way, `H` a ladder, `^` spikes and `/` a slope.
    gr::Path level(const std::string& objects, const Rows& rows = flat, std::string_view layer = "name='main'",
                   std::string_view name = "level.tmx") const {
        constexpr std::string_view letters = " #-H^/";
        std::string cells;
        for (const char letter : rows | std::views::join) cells += gr::format("{},", letters.find(letter));
        cells.pop_back();
        std::string tiles;
        int id = 0;
        for (const std::string& trait : {property("solid", "bool", "true"), property("unisolid", "bool", "true"),
                                         property("ladder", "bool", "true"), property("hazard", "bool", "true"),
                                         property("slope", "string", slope)})
            tiles += gr::format("<tile id='{}'><properties>{}</properties></tile>", id++, trait);
        return folder.write(
            name,
            gr::format("<map orientation='orthogonal' width='{0}' height='{1}' tilewidth='16' tileheight='16'>"
                       "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='24' columns='6'>"
                       "<image source='{2}/items.png' width='96' height='64'/>{3}</tileset>"
                       "<layer {4} width='{0}' height='{1}'><data encoding='csv'>{5}</data></layer>"
                       "<objectgroup>{6}</objectgroup></map>",
                       rows.front().size(), rows.size(), PLATFORMER_ASSETS, tiles, layer, cells, objects));
    }

    std::string_view slope = "0_1";
};
