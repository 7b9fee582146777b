#include "encode.hpp"
#include "fixture.hpp"

#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>

namespace gr::test {
namespace {

using namespace tiled;
using namespace literals;

struct Drawing : MapFolder {
    /// What a camera that sees `view` records, moved back to map pixels.
    std::vector<Quad> quads(const Map& map, const Rect& view, const DrawOptions& options = {}) {
        Frame frame;
        {
            Canvas canvas(frame, {.size = Vec2i(view.size())}, typesetter);
            canvas.set_camera(Camera{view.centre()});
            map.draw(canvas, options);
        }
        std::vector<Quad> found = frame.lists.front().quads;
        for (Quad& quad : found) {
            for (float* x : {&quad.left, &quad.right}) *x += view.x;
            for (float* y : {&quad.top, &quad.bottom}) *y += view.y;
        }
        return found;
    }

    static Rect box(const Quad& quad) { return {quad.left, quad.top, quad.right - quad.left, quad.bottom - quad.top}; }

    std::vector<Rect> boxes(const Map& map, const Rect& view = {-100, -100, 200, 200},
                            const DrawOptions& options = {}) {
        return quads(map, view, options) | std::views::transform(box) | std::ranges::to<std::vector>();
    }

    Typesetter typesetter;
};

// L2
TEST_F(Drawing, AChunkedLayerWithAnOffsetAndAFlippedTileObjectAreAsInTheEditor) {
    const Map map = load(tmx(tileset() + R"(
        <layer offsetx="5" offsety="-3"><data encoding="csv">
          <chunk x="-2" y="-1" width="2" height="1">0,2</chunk><chunk x="0" y="0" width="2" height="1">0,3</chunk>
        </data></layer>
        <objectgroup offsetx="1"><object gid="3221225473" x="40" y="50" width="32" height="16"/></objectgroup>)",
                             "infinite='1'"));
    EXPECT_EQ(boxes(map), (std::vector<Rect>{{-11, -19, 16, 16}, {21, -3, 16, 16}, {41, 34, 32, 16}}));
    EXPECT_EQ(quads(map, {0, 30, 100, 100}).at(0).flip, Flip::horizontal | Flip::vertical);
}

TEST_F(Drawing, AViewHasJustThePartOfTheWholeMapThatItSees) {
    std::mt19937 random(3);
    std::vector<std::uint32_t> cells(400);
    for (std::uint32_t& cell : cells) cell = static_cast<std::uint32_t>(random() % 6 | random() % 8 << 29);
    const std::string content = tileset("<tileoffset x='-20' y='30'/>") +
                                "<tileset firstgid='5'><tile id='0'><image source='tiles.png'/></tile></tileset>" +
                                layer(csv(cells), "offsetx='7'");

    for (const std::string_view kind :
         {"renderorder='right-down'", "renderorder='left-up'", "orientation='isometric'", "orientation='staggered'",
          "orientation='oblique' skewx='-6' skewy='3'", "orientation='hexagonal' staggeraxis='x' hexsidelength='6'"}) {
        const Map map = load(tmx(content, format("{} width='20' height='20' tileheight='8'", kind)));
        const std::vector<Quad> all = quads(map, {-500, -500, 1500, 1500});
        ASSERT_EQ(all.size(), map.layers[0].cells.count());
        for (int n = 0; n < 40; ++n) {
            const Rect view(
                Recti{static_cast<int>(random() % 400) - 60, static_cast<int>(random() % 250) - 60, 40, 30});
            const auto seen = [&](std::vector<Quad> some) {
                std::erase_if(some, [&](const Quad& quad) { return !box(quad).overlaps(view); });
                return some;
            };
            const std::vector<Quad> drawn = quads(map, view);
            EXPECT_TRUE(seen(drawn) == seen(all)) << kind;
            if (map.grid.orientation != Orientation::hexagonal) {
                EXPECT_EQ(drawn.size(), seen(all).size()) << kind;
            }
        }
    }
}

TEST_F(Drawing, RenderOrderDecidesWhichCellIsInFront) {
    const auto order = [&](std::string_view how) {
        std::vector<Vec2> corners;
        for (const Rect& each : boxes(load(tmx(tileset() + layer("1,1,1,0"), format("renderorder='{}'", how)))))
            corners.push_back(each.corner() / 16);
        return corners;
    };
    EXPECT_EQ(order("right-up"), (std::vector<Vec2>{{0, 1}, {0, 0}, {1, 0}}));
    EXPECT_EQ(order("left-down"), (std::vector<Vec2>{{1, 0}, {0, 0}, {0, 1}}));
}

TEST_F(Drawing, ParallaxIsMeasuredFromTheOriginToTheMiddleOfTheView) {
    const Map map = load(tmx(tileset() + layer("1,0,0,0", "parallaxx='0.25' parallaxy='0'"), "parallaxoriginx='20'"));
    EXPECT_EQ(boxes(map, Rect::around({20, 0}, {400, 400})).at(0).corner(), (Vec2{0, 0}));
    const Rect view = Rect::around({120, 50}, {400, 400});
    EXPECT_EQ(boxes(map, view).at(0).corner(), (Vec2{75, 50}));
    EXPECT_EQ(boxes(map, view, {.parallax = false}).at(0).corner(), (Vec2{0, 0}));
    EXPECT_EQ(boxes(map, view, {.at = {100, 50}}).at(0).corner(), (Vec2{100, 50}));
}

TEST_F(Drawing, TilesCanTakeTheGridsSize) {
    const auto drawn = [&](std::string_view how) {
        return boxes(
                   load(tmx(tileset("<tileoffset x='1'/>", how) + layer("1,0,0,0"), "tilewidth='48' tileheight='32'")))
            .at(0);
    };
    EXPECT_EQ(drawn(""), (Rect{1, 16, 16, 16}));
    EXPECT_EQ(drawn("tilerendersize='grid'"), (Rect{3, 0, 48, 32}));
    EXPECT_EQ(drawn("tilerendersize='grid' fillmode='preserve-aspect-fit'"), (Rect{10, 0, 32, 32}));
}

TEST_F(Drawing, TimePicksAnAnimatedTilesFrame) {
    const Map map = load(tmx(tileset("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                                     "<frame tileid='2' duration='100'/></animation></tile>") +
                             layer("1,0,0,0")));
    EXPECT_EQ(quads(map, {0, 0, 16, 16}).at(0).source, map.tilesets.tile(2)->image.area());
    EXPECT_EQ(quads(map, {0, 0, 16, 16}, {.time = 150ms}).at(0).source, map.tilesets.tile(3)->image.area());
}

TEST_F(Drawing, ObjectsAreSortedAndCanBeLeftOut) {
    const auto with = [&](std::string_view attributes) {
        return load(
            tmx(tileset() + format(R"(<objectgroup {}><object name="hero" gid="1" y="30"/><object gid="1" y="20"/>
                                              <object gid="1" visible="0"/><object width="9" height="9"/></objectgroup>)",
                                   attributes)));
    };
    const Rect hero{0, 14, 16, 16};
    const Rect tree{0, 4, 16, 16};
    EXPECT_EQ(boxes(with("")), (std::vector{tree, hero}));
    EXPECT_EQ(boxes(with("draworder='index'")), (std::vector{hero, tree}));
    EXPECT_EQ(boxes(with(""), {0, 0, 50, 50}, {.skip = [](const Object& object) { return object.name == "hero"; }}),
              std::vector{tree});

    Map moved = with("offsetx='3'");
    moved.layers[0].offset.x = 10;
    EXPECT_EQ(boxes(moved).at(0), tree.moved({10, 0}));
}

TEST_F(Drawing, TextObjectsShowInTheirBoxAndColour) {
    const Map map = load(tmx(R"(<objectgroup><object x="100" y="20" width="80" height="30">
                                <text halign="right" color="#ff0000">Hi</text></object></objectgroup>)"));
    const std::vector<Quad> glyphs = quads(map, {0, 0, 200, 100});
    ASSERT_EQ(glyphs.size(), 2U);
    EXPECT_TRUE((Rect{150, 20, 30, 30}.contains(box(glyphs[0]).centre())));
    EXPECT_EQ(glyphs[0].tint, rgb(0xff0000));
    EXPECT_TRUE(quads(map, {0, 0, 200, 100}, {.text = false}).empty());
}

TEST_F(Drawing, TheManualsExampleRuns) {
    folder.write("caves.tmx",
                 tmx(tileset("<tile id='1'><properties><property name='breaks' type='bool' value='true'/>"
                             "</properties></tile>") +
                     layer("1,2,0,0") + R"(<objectgroup name="actors"><object type="Gem" gid="3" x="40" y="16">
                                  <properties><property name="worth" type="int" value="9"/></properties></object></objectgroup>)"));
    const Asset<Map> asset = assets.load<Map>(folder / "caves.tmx").value();
    std::vector<std::pair<Vec2, int>> gems;
    const auto spawn_gem = [&](Vec2 at, int worth) { gems.emplace_back(at, worth); };
    const auto draw_actors = [](Canvas& canvas) { canvas.fill({1, 1, 2, 2}, white); };
    const Vec2 pick{20, 5};
    const Seconds time = 1s;
    Frame frame;
    {
        Canvas canvas(frame, {.size = {100, 100}}, typesetter);

        gr::Map map = *asset; // a copy of your own, to change
        for (const gr::tiled::Object& object : map.objects()) {
            if (object.class_name == "Gem") spawn_gem(object.bounds.centre(), object.properties.get("worth", 5));
        }

        gr::tiled::Layer& walls = *map.layer("walls");
        const gr::Vec2i place = map.place_at(walls, pick);
        const gr::tiled::PlacedTile tile = map.tile(walls, place);
        if (tile && tile->properties.get<bool>("breaks")) walls.cells.set(place, {});

        const auto spawned = [](const gr::tiled::Object& object) { return object.class_name == "Gem"; };
        for (const gr::tiled::Layer& layer : map.layers) {
            map.draw(canvas, layer, {.time = time, .skip = spawned});
            if (layer.name == "actors") draw_actors(canvas);
        }
    }
    EXPECT_EQ(gems, (std::vector{std::pair(Vec2{48, 8}, 9)}));
    EXPECT_EQ(frame.lists[0].quads | std::views::transform(box) | std::ranges::to<std::vector>(),
              (std::vector<Rect>{{0, 0, 16, 16}, {1, 1, 2, 2}}));
}

TEST_F(Drawing, AnImageRepeatsBothWaysAlongItsAxis) {
    const Map map =
        load(tmx("<imagelayer offsetx='5' offsety='8' repeatx='1'><image source='tiles.png'/></imagelayer>"));
    EXPECT_EQ(boxes(map, {-640, 0, 60, 100}), (std::vector<Rect>{{-699, 8, 64, 16}, {-635, 8, 64, 16}}));
}

} // namespace
} // namespace gr::test
