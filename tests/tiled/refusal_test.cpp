#include "encode.hpp"
#include "fixture.hpp"
#include "fuzz_target.hpp"

namespace gr::test {
namespace {

struct Refusing : MapFolder {
    /// The message, with paths from the test's folder.
    std::string refusal(std::string_view text) {
        const Result<Map> map = attempt(text);
        std::string message = map ? "(accepted)" : map.error().message;
        const std::string prefix = to_utf8(folder / "");
        while (message.contains(prefix)) message.erase(message.find(prefix), prefix.size());
        return message;
    }

    static std::string packed(std::string_view how, std::string_view bytes, std::string_view size = "") {
        return tmx(tileset() + format("<layer name='walls'><data encoding='base64' compression='{}'>{}</data></layer>",
                                      how, base64(bytes)),
                   size);
    }

    static std::string repeated(std::string_view text, int times) {
        std::string all;
        while (times-- > 0) all += text;
        return all;
    }

    tiled::Limits& limits = assets.shared<tiled::Limits>();
};

TEST_F(Refusing, FilesThatAreMissingEmptyOrSomethingElse) {
    EXPECT_TRUE(Map::load(assets, folder / "none.tmx").error().message.contains("none.tmx: cannot open it"));
    EXPECT_EQ(refusal(" \n"), "map: it is empty");
    EXPECT_EQ(refusal("hello"), "map: line 1: it is neither XML nor JSON in UTF-8");
    EXPECT_EQ(refusal("[1]"), "map: line 1: it holds a list, not a Tiled map");
    EXPECT_EQ(refusal(tileset()), "map: line 1: it holds a 'tileset', not a Tiled map");
    EXPECT_EQ(refusal(tmx("") + "\n" + tmx("")), "map: line 2: bad XML: there is more after its end");
    EXPECT_EQ(refusal(tmx("\n<group name='caf\xE9'/>")), "map: line 2: it is not in UTF-8");
    EXPECT_EQ(refusal("{\n\"class\": \"caf\xE9\"\n}"), "map: line 2: it is not in UTF-8");
    EXPECT_EQ(refusal("{\n\"a\": 1\n\"b\": 2\n}"),
              "map: line 2: bad JSON: a comma, quote or bracket is missing or out of place");

    folder.write("empty", "");
    for (const std::string_view name : {"absent", "empty"}) {
        for (const std::string& part : {format("<tileset firstgid='1' source='{}'/>", name),
                                        format("<objectgroup><object template='{}'/></objectgroup>", name),
                                        format("<imagelayer><image source='{}'/></imagelayer>", name)})
            EXPECT_TRUE(refusal(tmx("\n" + part)).starts_with(format("map: line 2: {}: ", name))) << refusal(tmx(part));
    }
    std::filesystem::create_directory(folder / "inner");
    EXPECT_EQ(refusal(tmx("<tileset firstgid='1' source='inner'/>")), "map: line 1: inner: it is not a file");
}

TEST_F(Refusing, EveryTruncation) {
    for (const std::string& text :
         {tmx(tileset() + layer("1,2,3,4")),
          tmj(R"({"type": "tilelayer", "name": "a", "visible": true, "data": [1, 2, 3, 4]})")}) {
        ASSERT_EQ(refusal(text), "(accepted)");
        for (std::size_t size = 1; size < text.size(); ++size)
            EXPECT_TRUE(refusal(text.substr(0, size)).starts_with("map: line 1: ")) << text.substr(0, size);
    }
    for (const std::string_view how : {"", "zlib", "gzip", "zstd"}) {
        const std::string bytes = compressed(bytes_of(std::array{1U, 2U, 3U, 4U}), how);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            EXPECT_TRUE(refusal(packed(how, bytes.substr(0, size))).contains("layer 'walls': its ")) << how << size;
    }
}

TEST_F(Refusing, ValuesOfTheWrongType) {
    EXPECT_EQ(refusal(tmx("", "width='ten'")), "map: line 1: 'width' is 'ten', but should be a whole number");
    EXPECT_EQ(refusal(tmx("", "tilewidth='0'")), "map: line 1: 'tilewidth' is '0', but should be from 1 to 65535");
    EXPECT_EQ(refusal("<map orientation='oblique'/>"), "map: line 1: 'width' is missing");
    EXPECT_EQ(refusal(tmx("", "orientation='oblique' skewx='16' skewy='16'")),
              "map: line 1: its skew flattens it into a line");
    EXPECT_EQ(refusal(tmx("", "staggeraxis='z'")), "map: line 1: 'staggeraxis' is 'z', but should be one of y, x");
    EXPECT_EQ(refusal(tmj("", R"("layers": 5,)")), "map: line 1: 'layers' is '5', but should be a list");
    EXPECT_EQ(refusal(tmj("", R"("infinite": null,)")),
              "map: line 1: 'infinite' is 'null', but should be true or false");
    EXPECT_EQ(refusal(tmj("", R"("width": NaN,)")), "map: line 1: bad JSON: 'NaN' is where a value should be");
    EXPECT_EQ(refusal(tmj("7")), "map: line 1: an item is '7', but should be an object");
    EXPECT_EQ(refusal(tmj("", R"("height": [2],)")), "map: line 1: 'height' is a list, but should be a whole number");
    EXPECT_EQ(refusal(tmj(R"({"type": "tilelayer", "name": "a", "data": "AAAA"})")),
              "map: line 1: layer 'a': 'data' is 'AAAA', but should be a list, as its encoding is not base64");
    EXPECT_EQ(
        refusal(tmx("<group name='g'>\n<objectgroup name='things'>\n<object id='4' x='nan'/></objectgroup></group>")),
        "map: line 3: layer 'things': object 4: 'x' is 'nan', but should be a number");
    EXPECT_EQ(refusal(tmj(R"({"type": "group", "name": "g", "layers": [{"type": "imagelayer", "name": "sky",
                              "properties": [{"name": "far", "type": "bool", "value": "perhaps"}]}]})")),
              "map: line 2: layer 'sky': property 'far': 'value' is 'perhaps', but should be true or false");
    EXPECT_EQ(refusal(tmx("<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>")),
              "map: line 1: '1' is not a point");
    for (const std::string_view cell : {"-1", "2.5", "x", "", "4294967296", "1 2"}) {
        EXPECT_EQ(refusal(tmx(tileset() + layer(format("1,{},3,{:80}4", cell, "")))),
                  format("map: line 1: layer 'walls': '{}' in its data is no tile's number", cell));
    }
}

TEST_F(Refusing, TilesInNoTileset) {
    EXPECT_TRUE(refusal(tmx(tileset() + layer("1,0,4,1,1,5,1,1,1"), "width='9' height='1'"))
                    .ends_with("cell 5,0: tile 5 is in no tileset"));
    EXPECT_EQ(refusal(tmx(tileset() + layer("1,2,412,4"))),
              "map: line 1: layer 'walls': cell 0,1: tile 412 is in no tileset");
    EXPECT_EQ(refusal(tmx(tileset() + "<objectgroup><object name='gem' gid='2147483653'/></objectgroup>")),
              "map: line 1: object 'gem': tile 5 is in no tileset");
    EXPECT_EQ(refusal(tmx(tileset("<tile id='1'><animation><frame tileid='9' duration='1'/></animation></tile>"))),
              "map: line 1: tileset 'colours': tile 1: its animation shows tile 9, which the tileset does not have");
}

TEST_F(Refusing, Cycles) {
    const std::string instance = "<objectgroup><object template='a.tx'/></objectgroup>";
    const std::string cause = ": it refers to itself, directly or through others";
    EXPECT_EQ(refusal(tmx("<tileset firstgid='1' source='./map'/>")), "map: line 1: map" + cause);
    folder.write("a.tx", "<template><object template='b.tj'/></template>");
    folder.write("b.tj", R"({"object": {"template": "a.tx"}})");
    EXPECT_EQ(refusal(tmx(instance)), "map: line 1: a.tx: line 1: b.tj: line 1: a.tx" + cause);
    folder.write("a.tx", "<template><tileset firstgid='1' source='a.tsx'/><object/></template>");
    folder.write("a.tsx", tileset("<tile id='0'>" + instance + "</tile>"));
    EXPECT_TRUE(refusal(tmx(instance)).ends_with("tile 0: a.tx" + cause));
    folder.write("a.tsx", "<tileset source='a.tsx'/>");
    EXPECT_TRUE(refusal(tmx(instance)).ends_with("cannot refer to a further tileset, or to itself"));
}

TEST_F(Refusing, DataOfAnotherSizeThanDeclared) {
    EXPECT_EQ(refusal(tmx(tileset() + layer("1,2,3"))),
              "map: line 1: layer 'walls': its data holds 3 cells, but it declares 2 by 2");
    const std::string too_long =
        "map: line 1: layer 'walls': its data holds more than the 2 by 2 cells that it declares";
    EXPECT_EQ(refusal(tmx(tileset() + layer("1,2,3,4,1"))), too_long);
    for (const std::string_view how : {"", "zlib", "gzip", "zstd"}) {
        for (const std::size_t size : {17, 1'000'000})
            EXPECT_EQ(refusal(packed(how, compressed(std::string(size, 0), how))), too_long);
    }
    EXPECT_TRUE(
        refusal(packed("zlib", compressed("", "zlib"), "width='10000' height='10000'")).contains("holds 0 cells"));
}

TEST_F(Refusing, WhatIsPastTheDefaultLimits) {
    EXPECT_EQ(refusal(tmx("", "width='100000' height='100000'")),
              "map: line 1: this makes 10000000000 cells, which is over the limit of 100000000");
    EXPECT_TRUE(refusal(tmx(repeated(layer("x"), 7), "width='4000' height='4000'")).contains("112000000 cells"));
    const auto groups = [](int levels) { return tmx(repeated("<group>", levels) + repeated("</group>", levels)); };
    EXPECT_EQ(refusal(groups(64)), "(accepted)");
    for (const std::string& text :
         {groups(65), groups(50'000), repeated("[", 50'000) + repeated("]", 50'000),
          tmx(repeated("<properties><property name='a' type='class'>", 66) + repeated("</property></properties>", 66))})
        EXPECT_TRUE(refusal(text).ends_with("it is nested past the limit of 64 levels")) << refusal(text);
    EXPECT_LT(refusal(tmx(repeated("<properties><property name='a' type='class'>", 66) +
                          repeated("</property></properties>", 66)))
                  .size(),
              200U);
}

TEST_F(Refusing, WhatIsPastAGamesOwnLimits) {
    folder.write("long.tx", format("<template><object name='{}'/></template>", std::string(2560, 'a')));
    const std::string map =
        tmx(tileset() + layer("1,2,3,4") + "<objectgroup><object template='long.tx'/></objectgroup>");
    using Limits = tiled::Limits;
    for (const auto& [limit, most, cause] : {std::tuple(&Limits::most_bytes, 100, "100 bytes"),
                                             {&Limits::most_values, 10, "10 values"},
                                             {&Limits::most_layers, 1, "2 layers"},
                                             {&Limits::most_cells, 255, "256 cells"},
                                             {&Limits::most_tiles, 3, "tiles, which is over the limit of 3"},
                                             {&Limits::most_objects, 10, "11 objects"}}) {
        limits = {};
        ASSERT_EQ(refusal(map), "(accepted)");
        limits.*limit = most;
        EXPECT_TRUE(refusal(map).contains(cause)) << refusal(map);
    }
}

TEST_F(Refusing, ZlibDataPastItsOwnLimit) {
    const std::string bytes = bytes_of(std::array{1U, 2U, 3U, 4U});
    for (const std::string_view how : {"zlib", "gzip", "zstd"}) {
        limits.most_zlib_cells = 4;
        EXPECT_EQ(refusal(packed(how, compressed(bytes, how))), "(accepted)");
        limits.most_zlib_cells = 3;
        EXPECT_EQ(refusal(packed(how, compressed(bytes, how))).contains("over the limit of 3 cells"), how != "zstd");
    }
}

TEST_F(Refusing, AnImagePastItsLimit) {
    assets.shared<ImageLimits>().most_pixels_a_side = 32;
    EXPECT_TRUE(refusal(tmx(tileset())).starts_with("map: line 1: tileset 'colours': tiles.png: "))
        << refusal(tmx(tileset()));
}

TEST(Fuzzing, TheSeedsAreGoodAndDamageToThemIsHarmless) {
    std::mt19937 random(4);
    for (const char* name : {"hexagonal.xml", "isometric.xml", "oblique.json"}) {
        const std::string seed = read_file(to_path(GREENROOM_FUZZ_SEEDS) / name).value();
        EXPECT_EQ(try_as_map(seed).error_or(Error()).message, "");
        for (int n = 0; n < 100; ++n) {
            std::string damaged = seed;
            const char other = seed[random() % seed.size()];
            damaged[random() % seed.size()] = other;
            EXPECT_NO_THROW(std::ignore = try_as_map(damaged)) << damaged;
        }
    }
}

} // namespace
} // namespace gr::test
