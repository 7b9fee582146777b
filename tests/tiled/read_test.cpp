#include "encode.hpp"
#include "fixture.hpp"

#include <greenroom/tiled/world.hpp>

namespace gr::test {
namespace {

using namespace tiled;
using namespace literals;
using Reading = MapFolder;

std::vector<std::uint32_t> bits_of(const Cells& cells) {
    std::vector<std::uint32_t> bits;
    const Recti area = cells.bounds();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) bits.push_back(cells.at({x, y}).bits);
    }
    return bits;
}

TEST_F(Reading, EveryEncodingGivesTheSameCells) {
    std::mt19937 random(1);
    // The sizes leave each remainder in base64, and the last is larger than the decoder's buffer.
    for (const auto [width, height] : {Vec2i{1, 1}, Vec2i{2, 1}, Vec2i{17, 3}, Vec2i{257, 256}}) {
        std::vector<std::uint32_t> cells(static_cast<std::size_t>(width) * height);
        for (std::uint32_t& cell : cells) {
            cell = static_cast<std::uint32_t>(random() % 5);
            if (cell != 0 && random() % 4 == 0) cell |= static_cast<std::uint32_t>(random() % 16) << 28;
        }
        const auto in_xml = [&](std::string_view data) {
            return tmx(tileset() + format(R"(<layer width="{}" height="{}">{}</layer>)", width, height, data));
        };
        const auto in_json = [&](std::string_view data) {
            return tmj(format(R"({{"type": "tilelayer", "width": {}, "height": {}, {}}})", width, height, data));
        };

        std::string elements;
        for (const std::uint32_t cell : cells) elements += format(R"(<tile gid="{}"/>)", cell);
        std::vector files{in_xml("<data>" + elements + "</data>"), in_json(R"("data": [)" + csv(cells) + "]"),
                          in_xml("<data encoding='csv'>\r\n" + csv(cells) + "\r\n</data>")};
        for (const std::string_view how : {"", "zlib", "gzip", "zstd"}) {
            const std::string text = base64(compressed(bytes_of(cells), how));
            files.push_back(in_xml(format("<data encoding='base64' compression='{}'>\n {}\n</data>", how, text)));
            files.push_back(in_xml(format("<data encoding='base64' compression='{}'>{}\n  {}</data>", how,
                                          text.substr(0, 3), text.substr(3))));
            files.push_back(in_json(format(R"("encoding": "base64", "compression": "{}", "data": "{}")", how, text)));
        }
        for (const std::string& file : files)
            EXPECT_EQ(bits_of(load(file).layers[0].cells), cells) << file.substr(0, 400);
    }
}

TEST_F(Reading, NumbersOfEveryLengthAreRead) {
    std::string tiles;
    std::vector<std::uint32_t> cells;
    for (std::uint32_t gid = 1; gid < 200'000'000; gid = gid * 10 + gid % 10 + 1) {
        tiles += format(R"(<tile id="{}"><image source="tiles.png"/></tile>)", gid - 1);
        cells.push_back(gid);
    }
    const Map map =
        load(tmx("<tileset firstgid='1'>" + tiles + "</tileset>" + layer(csv(cells)), "width='9' height='1'"));
    EXPECT_EQ(bits_of(map.layers[0].cells), cells);
    EXPECT_EQ(map.tile(map.layers[0], {8, 0})->id, 123'456'788);

    std::mt19937 random(5);
    std::vector<std::uint32_t> many;
    std::string text;
    while (many.size() < 900) {
        many.push_back(cells[random() % cells.size()]);
        text += std::to_string(many.back()) + std::array{",", ", ", ",\n    ", " ,"}[random() % 4];
    }
    const Map large =
        load(tmx("<tileset firstgid='1'>" + tiles + "</tileset>" + layer(text), "width='30' height='30'"));
    EXPECT_EQ(bits_of(large.layers[0].cells), many);
}

TEST_F(Reading, WholeNumbersMayHaveAPoint) {
    const Map map = load(tmj(R"({"type": "tilelayer", "width": 2.0, "data": [1.0, 2 , 3e0, 4], "properties": null})"));
    EXPECT_EQ(bits_of(map.layers[0].cells), (std::vector<std::uint32_t>{1, 2, 3, 4}));
}

TEST_F(Reading, ChunksMayBeFarApart) {
    const Map map = load(tmj(R"({"type": "tilelayer", "chunks": [
        {"x": -3000000, "y": -1, "width": 2, "height": 1, "data": [1, 2]},
        {"x": 7, "y": 5000000, "width": 1, "height": 1, "data": [3]}]}, {"type": "tilelayer", "chunks": []})",
                             R"("infinite": true,)"));
    const Cells& cells = map.layers[0].cells;
    EXPECT_EQ(cells.at({-2'999'999, -1}).gid(), 2U);
    EXPECT_EQ(cells.at({7, 5'000'000}).gid(), 3U);
    EXPECT_EQ(cells.count(), 3U);
    EXPECT_EQ(cells.bounds(), (Recti{-3'000'000, -1, 3'000'008, 5'000'002}));
    EXPECT_EQ(map.layers[1].cells.count(), 0U);
}

TEST_F(Reading, GroupsAreCombinedIntoTheirLayers) {
    const Map map = load(tmx(tileset() + R"(
        <group name="outer" offsetx="8" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" visible="0">
          <group name="inner" offsety="4" opacity="0.5">)" +
                             layer("1,0,0,0", R"(offsetx="1" tintcolor="#80ffffff" parallaxx="0.5")") + R"(
        </group></group><imagelayer name="sky" repeatx="1"><image source="tiles.png"/></imagelayer>)"));
    const Layer& walls = *map.layer("walls");
    EXPECT_EQ(walls.offset, (Vec2{9, 4}));
    EXPECT_EQ(walls.opacity, 0.25F);
    EXPECT_EQ(walls.tint, (Color{255, 128, 0, 128}));
    EXPECT_EQ(walls.parallax, (Vec2{0.25F, 1}));
    EXPECT_FALSE(walls.visible);
    EXPECT_EQ(map.layers[walls.group.value()].name, "inner");
    EXPECT_EQ(map.layers.back().image.size(), (Vec2{64, 16}));
    EXPECT_TRUE(map.layers.back().visible && map.layers.back().repeat_x && !map.layers.back().group);
    EXPECT_EQ(map.layer("floor"), nullptr);
}

TEST_F(Reading, PropertiesAreTypedInBothSyntaxes) {
    const std::string xml = tmx(R"(<properties>
        <property name="solid" type="bool" value="true"/><property name="count" type="int" value="-3"/>
        <property name="speed" type="float" value="2.5"/><property name="story">one&#10;二</property>
        <property name="glow" type="color" value="#80ff0000"/><property name="next" type="file" value="up/../b.tmx"/>
        <property name="door" type="object" value="7"/><property name="mood" propertytype="Mood" value="calm"/>
        <property name="loot" type="class" propertytype="Loot"><properties>
          <property name="data" type="list"><item type="int" value="4"/></property>
          <property name="hue" type="color" value="#00ff00"/><property name="odds" type="float" value="1"/>
        </properties></property>
        <property name="route" type="list"><item value="a"/><item type="list"><item type="bool" value="true"/></item>
        </property></properties>)");
    const std::string json = tmj("", R"("properties": [
        {"name": "solid", "type": "bool", "value": true}, {"name": "count", "type": "int", "value": -3},
        {"name": "speed", "type": "float", "value": 2.5}, {"name": "story", "type": "string", "value": "one\n\u4e8c"},
        {"name": "glow", "type": "color", "value": "#80ff0000"}, {"name": "next", "type": "file", "value": "up\/..\/b.tmx"},
        {"name": "door", "type": "object", "value": 7}, {"name": "mood", "propertytype": "Mood", "value": "calm"},
        {"name": "loot", "type": "class", "propertytype": "Loot",
         "value": {"data": [{"type": "int", "value": 4}], "hue": "#00ff00", "odds": 1}},
        {"name": "route", "type": "list",
         "value": [{"type": "string", "value": "a"}, {"type": "list", "value": [{"type": "bool", "value": true}]}]}],)");

    for (const std::string& text : {xml, json}) {
        const Properties properties = load(text).properties;
        EXPECT_TRUE(properties.get<bool>("solid"));
        EXPECT_EQ(properties.get<int>("count"), -3);
        EXPECT_EQ(properties.get<float>("count"), -3);
        EXPECT_EQ(properties.get("speed", 1.0F), 2.5F);
        EXPECT_EQ(properties.get("speed", 9), 9) << "2.5 is no int";
        EXPECT_EQ(properties.get("story", ""), "one\n二");
        EXPECT_EQ(properties.get("missing", "none"), "none");
        EXPECT_EQ(properties.get<Color>("glow"), (Color{255, 0, 0, 128}));
        EXPECT_EQ(properties.get<Path>("next"), folder / "b.tmx");
        EXPECT_EQ(properties.get<int>("door"), 7);
        EXPECT_EQ(properties.find("door")->kind, Property::Kind::object);
        EXPECT_EQ(properties.find("mood")->class_name, "Mood");
        const auto loot = properties.get<Properties>("loot");
        EXPECT_EQ(loot.get<Color>("hue"), rgb(0x00ff00));
        EXPECT_EQ(loot.get<double>("odds"), 1);
        EXPECT_EQ(loot.get<List>("data")[0].as<int>(), 4);
        const auto route = properties.get<List>("route");
        ASSERT_EQ(route.size(), 2U);
        EXPECT_EQ(route[0].as<std::string>(), "a");
        EXPECT_EQ(route[1].as<List>().value()[0].as<bool>(), true);
        EXPECT_EQ(properties.all().size(), 10U);
    }
}

TEST_F(Reading, AnObjectInheritsFromItsTemplateAndThenItsTile) {
    folder.write("sets/colours.tsj", R"({"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "../tiles.png",
        "tiles": [{"id": 2, "type": "Gem", "properties": [{"name": "a", "value": "tile"}, {"name": "b", "value": "tile"},
                   {"name": "c", "value": "tile"}, {"name": "sound", "type": "file", "value": "ping.ogg"}]}]})");
    folder.write("things/gem.tx", R"(<template><tileset firstgid="11" source="..\sets\colours.tsj"/>
        <object name="gem" gid="13" width="32" height="8"><properties><property name="a" value="template"/>
        <property name="b" value="template"/></properties></object></template>)");
    const Map map = load(tmj(R"({"type": "objectgroup", "objects": [
        {"id": 1, "template": "things/gem.tx", "x": 4, "y": 20, "properties": [{"name": "a", "value": "own"}]},
        {"id": 2, "template": "things/gem.tx", "name": "other", "class": "Key", "width": 16, "gid": 2147483650}]})"));

    const Object& gem = *map.object("gem");
    EXPECT_EQ(gem.class_name, "Gem");
    EXPECT_EQ(gem.bounds, (Rect{4, 12, 32, 8}));
    EXPECT_EQ(gem.properties.get("a", ""), "own");
    EXPECT_EQ(gem.properties.get("b", ""), "template");
    EXPECT_EQ(gem.properties.get("c", ""), "tile");
    EXPECT_EQ(gem.properties.all().size(), 4U);
    EXPECT_EQ(gem.properties.get<Path>("sound"), folder / "sets/ping.ogg");
    EXPECT_EQ(gem.tile->tileset->folder(), folder / "sets");

    const Object& other = *map.object(2);
    EXPECT_EQ(other.class_name, "Key");
    EXPECT_EQ(other.size, (Vec2{16, 8}));
    EXPECT_EQ(other.tile->id, 1);
    EXPECT_EQ(other.tile.flip, Flip::horizontal);
    EXPECT_EQ(other.properties.get("c", "gone"), "gone");
}

TEST_F(Reading, EveryShapeHasItsBoundsInMapPixels) {
    const std::string xml = tmx(R"(<objectgroup offsetx="100">
        <object x="1" y="2" width="30" height="10" rotation="90"/><object width="4" height="6"><ellipse/></object>
        <object width="4" height="6"><capsule/></object><object x="5" y="6"><point/></object>
        <object x="10" y="10"><polygon points="0,0 -4,2 3,-1.5"/></object><object><polyline points="1,1 2,3"/></object>
        <object width="9" height="9"><text halign="right" valign="center" wrap="1" color="#ff0000">Hi</text></object>
        </objectgroup>)");
    const std::string json = tmj(R"({"type": "objectgroup", "offsetx": 100, "objects": [
        {"x": 1, "y": 2, "width": 30, "height": 10, "rotation": 90, "ellipse": false},
        {"width": 4, "height": 6, "ellipse": true}, {"width": 4, "height": 6, "capsule": true},
        {"x": 5, "y": 6, "point": true},
        {"x": 10, "y": 10, "polygon": [{"x": 0, "y": 0}, {"x": -4, "y": 2}, {"x": 3, "y": -1.5}]},
        {"polyline": [{"x": 1, "y": 1}, {"x": 2, "y": 3}]}, {"width": 9, "height": 9,
         "text": {"text": "Hi", "halign": "right", "valign": "center", "wrap": true, "color": "#ff0000"}}]})");
    const std::vector<std::pair<Shape, Rect>> expected{
        {Shape::rectangle, {91, 2, 10, 30}}, {Shape::ellipse, {100, 0, 4, 6}},       {Shape::capsule, {100, 0, 4, 6}},
        {Shape::point, {105, 6, 0, 0}},      {Shape::polygon, {106, 8.5F, 7, 3.5F}}, {Shape::polyline, {101, 1, 1, 2}},
        {Shape::text, {100, 0, 9, 9}}};

    for (const std::string& text : {xml, json}) {
        const Map map = load(text);
        std::vector<std::pair<Shape, Rect>> found;
        for (const Object& object : map.objects()) found.emplace_back(object.shape, object.bounds);
        ASSERT_EQ(found, expected);
        EXPECT_EQ(map.layers[0].objects[4].points[1], (Vec2{106, 12}));
        const Text& words = *map.layers[0].objects[6].text;
        EXPECT_TRUE(words.words == "Hi" && words.wrap && words.color == rgb(0xff0000));
        EXPECT_EQ(words.alignment, (Vec2{1, 0.5F}));
    }
}

TEST_F(Reading, CollisionShapesFollowFlipsAndScale) {
    const Map map = load(
        tmx(tileset(R"(<tile id="0"><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile>)") +
            layer("0,2684354561,0,0", "offsety='10'") +
            R"(<objectgroup><object id="1" gid="2147483649" x="100" y="32" width="32" height="32"/></objectgroup>)"));
    const Layer& walls = map.layers[0];
    const PlacedTile turned = map.tile(walls, map.place_at(walls, {20, 25}));
    ASSERT_EQ(turned.flip, Flip::diagonal | Flip::horizontal);
    EXPECT_EQ(turned.place(turned->shapes[0].bounds, map.tile_box(walls, {1, 0})), (Rect{26, 11, 4, 3}));
    EXPECT_EQ(map.object(1)->collider(), (Rect{124, 4, 6, 8}));
    EXPECT_FALSE(map.tile(walls, {-5, 0}));
}

TEST_F(Reading, AnAnimationLoops) {
    const Map map = load(tmx(tileset(R"(<tile id="0"><animation><frame tileid="2" duration="100"/>
                                        <frame tileid="3" duration="50"/></animation></tile>)")));
    const Tile& tile = *map.tilesets.find("colours")->tile(0);
    for (const auto& [time, id] : {std::pair(0ms, 2), {99ms, 2}, {100ms, 3}, {150ms, 2}, {1'000ms, 3}, {-1ms, 3}})
        EXPECT_EQ(tile.frame_at(time).id, id) << time.count();
}

TEST_F(Reading, ACopyChangesWithoutTouchingTheAsset) {
    const auto asset = assets.load<Map>(folder.write("a.tmx", tmx(tileset() + layer("1,2,3,4")))).value();
    Map map = *asset;
    Layer& walls = *map.layer("walls");
    walls.cells.set({0, 0}, {});
    walls.cells.set({-40, 1}, map.cell_of(*map.tilesets.find("colours")->tile(3), Flip::vertical));

    EXPECT_FALSE(map.tile(walls, {0, 0}));
    EXPECT_EQ(walls.cells.at({-40, 1}).bits, 0x4000'0004U);
    EXPECT_EQ(walls.cells.bounds(), (Recti{-40, 0, 42, 2}));
    EXPECT_EQ(bits_of(asset->layers[0].cells), (std::vector<std::uint32_t>{1, 2, 3, 4}));
}

TEST_F(Reading, MapsShareTheirImagesThroughTheCache) {
    const Map map = load(tmx(tileset()));
    EXPECT_EQ(map.tilesets.tile(1)->sheet.area(), assets.load<Image>(folder / "tiles.png").value()->area());
    EXPECT_EQ(assets.count(), 1U);
}

TEST_F(Reading, WithoutImagesNoneIsOpened) {
    const Path file = folder.write("a.tmx", tmx(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="absent.png"/></tileset>)" +
                                                layer("1,900,0,0")));
    EXPECT_EQ(Map::load_without_images(file).value().layers[0].cells.count(), 2U);
}

TEST_F(Reading, AByteOrderMarkAndLetterCaseChangeNothing) {
    for (const std::string& text : {tmx("", "orientation='Isometric'"), tmj("", R"("orientation": "ISOMETRIC",)")})
        EXPECT_EQ(load("\xEF\xBB\xBF\r\n" + text + "\r\n").grid.orientation, Orientation::isometric);
}

TEST_F(Reading, XmlMayBeInUtf16) {
    std::string wide = "\xFF\xFE";
    for (const char c : tmx(tileset() + layer("1,2,3,4"))) wide += {c, '\0'};
    EXPECT_EQ(load(wide).layer("walls")->cells.count(), 4U);
}

TEST_F(Reading, AWorldListsMapsAndMatchesPatterns) {
    for (const char* name : {"room_1_-2.tmx", "room_x.tmx"}) folder.write(name, "");
    const auto world = assets
                           .load<World>(folder.write("all.world", R"json({"type": "world",
        "maps": [{"fileName": "maps/a.tmx", "x": -10, "y": 0, "width": 10, "height": 20}],
        "patterns": [{"regexp": "room_(-?\\d+)_(-?\\d+)\\.tmx", "multiplierX": 100, "multiplierY": 50, "offsetX": 5}]})json"))
                           .value();
    ASSERT_EQ(world->maps.size(), 2U);
    EXPECT_EQ(world->at({-1, 1})->file, folder / "maps/a.tmx");
    EXPECT_EQ(world->maps[1].file, folder / "room_1_-2.tmx");
    EXPECT_EQ(world->maps[1].area, (Rect{105, -100, 100, 50}));
    EXPECT_EQ(world->at({0, 0}), nullptr);

    const auto broken = assets.load<World>(folder.write("bad.world", R"({"patterns": [{"regexp": "(("}]})"));
    EXPECT_TRUE(
        broken.error().message.contains("bad.world: line 1: 'regexp' is '((', but should be a regular expression"));
}

} // namespace
} // namespace gr::test
