#include "../../tools/greenroom/map.hpp"
#include "fixture.hpp"

#include <map>

namespace gr::test {
namespace {

using Row = std::map<std::string, std::string, std::less<>>;

std::vector<Row> read_table(const Path& file) {
    const auto split = [](std::string_view text, char mark) {
        return text | std::views::split(mark) | std::ranges::to<std::vector<std::string>>();
    };
    const std::vector<std::string> lines = split(read_file(file).value(), '\n');
    const std::vector<std::string> columns = split(lines.front(), '\t');
    std::vector<Row> rows;
    for (const std::string& line : lines | std::views::drop(1)) {
        if (line.empty()) continue;
        Row& row = rows.emplace_back();
        for (std::size_t i = 0; const std::string& field : split(line, '\t')) row[columns.at(i++)] = field;
    }
    return rows;
}

/// Whether any tile is scaled or turned, where two renderers may fairly sample other texels.
bool resamples(const Map& map) {
    bool found = std::ranges::any_of(map.objects(), [](const tiled::Object& object) {
        return object.tile && (object.degrees != 0 || object.size != object.tile->size());
    });
    for (const tiled::Layer& layer : map.layers)
        layer.cells.for_each([&](Vec2i, tiled::Cell cell) { found = found || map.tile(cell).degrees != 0; });
    return found;
}

/// Premultiplied channels may differ by 3, and by more in 0.5% of the drawn pixels where tiles are resampled.
void expect_picture(const Path& map, const Path& reference, const Row& canvas) {
    const auto number = [&](const char* column) { return std::stoi(canvas.at(column)); };
    const Recti view{-number("origin_x"), -number("origin_y"), number("canvas_w"), number("canvas_h")};
    const Result<Bitmap> ours = tool::map_picture(map, {.view = view});
    ASSERT_TRUE(ours) << ours.error().message;
    const Bitmap theirs = read_image(reference).value();
    ASSERT_EQ(ours->size, theirs.size);

    std::size_t drawn = 0;
    std::size_t wrong = 0;
    for (const Color *a = ours->pixels.data(), *b = theirs.pixels.data(), *end = a + ours->pixels.size(); a != end;
         ++a, ++b) {
        if (a->a == 0 && b->a == 0) continue;
        ++drawn;
        const auto off = [&](int x, int y) { return std::abs((x * a->a + 127) / 255 - (y * b->a + 127) / 255) > 3; };
        if (*a != *b && (off(255, 255) || off(a->r, b->r) || off(a->g, b->g) || off(a->b, b->b))) ++wrong;
    }
    EXPECT_LE(wrong, resamples(Map::load_without_images(map).value()) ? drawn / 200 : 0) << map << " of " << drawn;
}

struct Corpus : testing::Test {
    void SetUp() override {
        if (!corpus()) GTEST_SKIP() << "GREENROOM_CORPUS is not set";
    }

    Path maps = corpus().value_or("") / "maps";
    Path cases = corpus().value_or("") / "cases";
};

TEST_F(Corpus, EveryMapGivesItsCounts) {
    const std::vector<Row> rows = read_table(maps / "index.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) {
        const Result<std::string> info = tool::map_info(maps / row.at("map"));
        EXPECT_EQ(
            info ? *info : info.error().message,
            format(
                R"({{"orientation": "{}", "width": {}, "height": {}, "tile_layers": {}, "objects": {}, "cells": {}}})",
                row.at("orientation"), row.at("width"), row.at("height"), row.at("tile_layers"), row.at("objects"),
                row.at("cells")))
            << row.at("map");
    }
}

TEST_F(Corpus, EveryPictureMatchesTileds) {
    std::map<std::string, std::string> sources;
    for (const Row& row : read_table(maps / "index.tsv")) sources[row.at("reference")] = row.at("map");
    const std::vector<Row> rows = read_table(maps / "canvas.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) expect_picture(maps / sources.at(row.at("reference")), maps / row.at("reference"), row);
}

TEST_F(Corpus, EveryFaultOfOtherLoadersIsAbsent) {
    const std::vector<Row> rows = read_table(cases / "index.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows)
        expect_picture(cases / row.at("name") / row.at("map"), cases / row.at("name") / "expected.png", row);

    const Map map = Map::load_without_images(cases / "class-or-type/map.tmx").value();
    EXPECT_EQ(map.object(1)->class_name + map.object(2)->class_name + map.object(3)->class_name, "DoorKeyCoin");
}

} // namespace
} // namespace gr::test
