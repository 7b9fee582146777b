#include "support/files.hpp"
#include "yard.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/world/from_tiled.hpp>

#include <gtest/gtest.h>

namespace gr::test {
namespace {

std::vector<Quad> quads_of(const World& world, float alpha = 1) {
    Frame frame;
    Typesetter typesetter;
    {
        Canvas canvas(frame, {{64, 64}}, typesetter);
        canvas.set_alpha(alpha);
        world.draw(canvas);
    }
    return frame.lists.front().quads;
}

Image blank(Vec2i size) { return {std::make_shared<Texture>(size), Recti::at({}, size)}; }

/// Adds another of its kind and removes itself, when its fuse has burnt.
class Cracker : public WorldObject {
public:
    Cracker(std::string& log, char name) : log_(&log), name_(name) {}
    ~Cracker() override { *log_ += '~'; }

    void update(World& world, Seconds /*elapsed*/) override {
        *log_ += name_;
        world.remove(entity());
        world.remove(victim);
        if (name_ == 'a') world.add_object<Cracker>(*log_, 'z');
    }

    Entity victim = no_entity;

private:
    std::string* log_;
    char name_;
};

TEST(World, ObjectsCanAddAndRemoveInMidStep) {
    std::string log;
    World world;
    auto& first = world.add_object<Cracker>(log, 'a');
    first.victim = world.add_object<Cracker>(log, 'b').entity();
    world.add_object<Cracker>(log, 'c');
    world.step(tick);
    EXPECT_EQ(log, "ac~~~");
    world.step(tick);
    EXPECT_EQ(log, "ac~~~z~");
}

TEST(World, ARemovedEntityIsNotDrawnAndItsHandleGoesStale) {
    World world;
    const Entity entity = world.add(Position{{8, 8}}, Sprite(blank({4, 4})));
    EXPECT_EQ(quads_of(world).size(), 1U);
    world.remove(entity);
    world.remove(entity);
    EXPECT_TRUE(quads_of(world).empty());
    EXPECT_NE(world.find<Position>(entity), nullptr);
    world.step(tick);
    world.add(Position{});
    EXPECT_EQ(world.find<Position>(entity), nullptr);
    EXPECT_THROW((void)world.get<Position>(entity), Bug);
}

TEST(World, DrawsBetweenStepsAndOnlyWhatIsInView) {
    World world;
    world.add(Position{{10, 10}}, Motion{{480, 0}}, Sprite(blank({4, 4})));
    world.add(Position{{500, 10}}, Sprite(blank({4, 4})));
    world.step(tick);
    ASSERT_EQ(quads_of(world).size(), 1U);
    EXPECT_NEAR(quads_of(world, 0.25F).front().left, 10, 0.01);
    EXPECT_NEAR(quads_of(world, 1).front().left, 16, 0.01);
}

TEST(World, ACrowdIsDrawnByDepthThenByYThenByEntity) {
    World world;
    world.sort_by_y = true;
    world.camera.look_at({});
    const Image dot = blank({1, 1});
    Rng rng(3);
    std::vector<Entity> crowd(600);
    for (Entity& entity : crowd) entity = world.registry.create();
    rng.shuffle(crowd);
    std::vector<std::tuple<Depth, float, Entity, Color>> expected;
    for (const Entity entity : crowd) {
        const Depth depth{rng.between(-1, 1) * 1000, rng.between(-1, 1)};
        const float y = static_cast<float>(rng.between(-20, 20)) * 0.7F;
        Sprite sprite(dot);
        sprite.style.tint = rgb(entt::to_integral(entity));
        expected.emplace_back(depth, y, entity, sprite.style.tint);
        world.set(entity, Position{{0, y}}, depth, sprite);
    }
    std::ranges::sort(expected, {},
                      [](const auto& each) { return std::tie(get<0>(each), get<1>(each), get<2>(each)); });
    EXPECT_TRUE(std::ranges::equal(quads_of(world), expected | std::views::elements<3>, {}, &Quad::tint));
}

struct WithFiles : testing::Test {
    TempFolder folder;
    Assets assets{folder.path()};

    WithFiles() { write_png(folder / "sheet.png", Bitmap({64, 32}, white)).value(); }

    Map yard() {
        folder.write("yard.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="8" columns="4">
              <image source="sheet.png" width="64" height="32"/>
              <tile id="1"><objectgroup><object x="2" y="4" width="6" height="10"/></objectgroup></tile></tileset>
            <layer name="back" width="2" height="1"><data encoding="csv">1,0</data></layer>
            <objectgroup><object name="ann" gid="2147483650" x="20" y="40" width="32" height="32"/>
              <object type="ann" x="1" y="2" width="4" height="4"/><object name="bob"/></objectgroup>
            <layer name="front" offsetx="3" width="2" height="1"><data encoding="csv">0,2147483649</data></layer></map>)");
        return *assets.load<Map>("yard.tmx").value();
    }
};

TEST_F(WithFiles, ASpawnedObjectLooksAsItDidAndStaysBetweenItsLayers) {
    World world;
    world.map = yard();
    const std::vector<Quad> before = quads_of(world);
    std::vector<Vec2> places;
    world.spawn("ann", [&](Entity entity, const tiled::Object&) { places.push_back(world.get<Position>(entity).now); });
    EXPECT_EQ(places, (std::vector<Vec2>{{42, 36}, {3, 6}}));
    EXPECT_EQ(before.size(), 3U);
    EXPECT_EQ(quads_of(world), before);
}

TEST_F(WithFiles, ABodyLiesWhereItsObjectsColliderDoes) {
    World world;
    world.map = yard();
    for (const tiled::Object& object : world.map.objects()) {
        const Entity entity = world.spawn(object);
        world.set(entity, Body{collider_of(object)});
        EXPECT_EQ(world.box_of(entity), object.collider());
    }
}

TEST(World, ABodyThatPassesBelowAnActorTakesItAlongOnlyIfBodiesCarry) {
    for (const bool carries : {true, false}) {
        World world;
        world.physics.carries = carries;
        const Entity actor = world.add(Position{}, Motion{}, Body{{0, 0, 8, 8}});
        world.add(Position{{0, 8}}, Motion{{1, 0}}, Body{{0, 0, 8, 8}, Body::Kind::crate});
        for (int i = 0; i < 4; ++i) world.step(Seconds(1));
        EXPECT_EQ(world.get<Position>(actor).now.x > 0, carries);
    }
}

TEST_F(WithFiles, TerrainFollowsTheLayersOffsetAndFlips) {
    const Map map = yard();
    const auto slope = [](const tiled::Tile&) -> Result<Block> { return block_of('a'); };
    const Terrain terrain = terrain_of(map, *map.layer("front"), slope).value();
    EXPECT_EQ(terrain.bounds(), (Rect{3, 0, 32, 16}));
    EXPECT_EQ(terrain.at({1, 0}), block_of('d'));
    EXPECT_EQ(terrain_of(map, *map.layer("front")).value().at({1, 0}), block_of('#'));

    const auto refuse = [](const tiled::Tile&) -> Result<Block> { return fail("odd"); };
    EXPECT_TRUE(terrain_of(map, map.layers[0], refuse)
                    .error()
                    .message.ends_with("yard.tmx: layer 'back': tile 0 of 'set': odd"));
}

std::vector<int> columns_of(const Animation& clip, const Image& sheet) {
    std::vector<int> columns;
    for (const Image& frame : clip.frames()) columns.push_back((frame.area().x - sheet.area().x) / 16);
    return columns;
}

TEST_F(WithFiles, ReadsAsepritesTagsInEveryDirection) {
    folder.write("hero.json", R"({"frames": {
        "hero 9": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100},
        "hero 10": {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 50},
        "hero 11": {"frame": {"x": 32, "y": 0, "w": 16, "h": 16}, "duration": 100}},
        "meta": {"image": "sheet.png", "frameTags": [
        {"name": "walk", "from": 0, "to": 1}, {"name": "back", "from": 1, "to": 2, "direction": "reverse"},
        {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "nod", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}]}})");
    const auto sheet = assets.load<Image>("sheet.png").value();
    const auto clips = assets.load<Clips>("hero.json").value();
    EXPECT_EQ(columns_of(*clips->find("walk"), *sheet), (std::vector{0, 1}));
    EXPECT_NEAR(clips->find("walk")->length().count(), 0.15, 1e-9);
    EXPECT_EQ(columns_of(*clips->find("back"), *sheet), (std::vector{2, 1}));
    EXPECT_EQ(columns_of(*clips->find("sway"), *sheet), (std::vector{0, 1, 2, 1}));
    EXPECT_EQ(columns_of(*clips->find("nod"), *sheet), (std::vector{2, 1, 0, 1, 2}));
    EXPECT_EQ(clips->find("nod")->playback(), Playback::once);

    folder.write("bad.json",
                 R"({"frames": [{"frame": {"x": 60, "y": 0, "w": 16, "h": 16}}], "meta": {"image": "sheet.png"}})");
    EXPECT_TRUE(
        assets.load<Clips>("bad.json").error().message.ends_with("bad.json: frame 0: it lies outside the image"));
}

TEST(Clips, ABadRowNamesTheClipAndTheCause) {
    const auto error = [](std::string_view json) {
        return Clips::from_rows(blank({64, 32}), {16, 16}, json).error().message;
    };
    EXPECT_EQ(error(R"({"a": {"frames": [4]}})"), "clip 'a': a frame is 4, not a whole number from 0 to 3");
    EXPECT_EQ(error(R"({"a": {"frames": [0], "row": -1}})"), "clip 'a': the row is -1, not a whole number from 0 to 1");
    EXPECT_EQ(error(R"({"a": {"frames": [0], "duration": 0}})"), "clip 'a': the duration is not a number above 0");
    EXPECT_EQ(error(R"({"a": 3})"), "clip 'a': 'frames' is missing");
    EXPECT_TRUE(error(R"({"a": )").starts_with("line 1: unexpected end of input"));
    EXPECT_EQ(error(std::string(100'000, '[')), "it is nested over the limit of 64 levels");
}

TEST(Sprite, RewindsToItsFirstFrame) {
    Sprite sprite(Animation(blank({32, 16}).cells({16, 16}), Seconds(1)));
    const auto first = sprite.image().area();
    sprite.advance(Seconds(1.5));
    EXPECT_NE(sprite.image().area(), first);
    sprite.rewind();
    EXPECT_EQ(sprite.image().area(), first);
}

TEST(Sprite, ReachesEachFrameOnceAPassWhateverTheStep) {
    const Clips clips = Clips::from_rows(blank({64, 16}), {16, 16}, R"({"a": {"frames": [0, 1, 2, 3]}})").value();
    for (const int steps : {8, 35, 120}) {
        Sprite sprite(clips);
        std::vector<int> counts(4);
        for (int i = 0; i < steps; ++i) {
            EXPECT_TRUE(sprite.play("a"));
            sprite.advance(Seconds(1.99) / steps);
            for (std::size_t frame = 0; frame < 4; ++frame) counts[frame] += sprite.reached(frame) ? 1 : 0;
        }
        EXPECT_EQ(counts, std::vector(4, 5)) << steps;
        EXPECT_FALSE(sprite.play("b"));
    }
}

TEST(Sprite, PlaysInAWorldAsItDoesByHandHoweverItIsCopiedOrMoved) {
    const Clips clips =
        Clips::from_rows(blank({64, 16}), {16, 16}, R"({"a": {"frames": [0, 1, 2, 3]}, "b": {"frames": [3, 1]}})")
            .value();
    World world;
    std::vector<std::pair<Entity, Sprite>> twins;
    Rng rng(2);
    for (int round = 0; round < 1500; ++round) {
        if (twins.size() < 5) twins.emplace_back(world.add(Sprite(clips)), clips);
        auto& [entity, twin] = rng.pick(twins);
        auto& sprite = world.get<Sprite>(entity);
        const auto& [other, other_twin] = rng.pick(twins);
        const int choice = rng.below(4);
        switch (rng.below(12)) {
        case 0:
            for (Sprite* each : {&sprite, &twin}) each->play(choice < 2 ? "a" : "b");
            break;
        case 1:
            for (Sprite* each : {&sprite, &twin}) each->set_speed(static_cast<float>(choice) / 2);
            break;
        case 2:
            sprite = world.get<Sprite>(other);
            twin = other_twin;
            break;
        case 3: twin = Sprite(sprite); break;
        case 4:
            world.registry.destroy(entity); // the last sprite takes its place
            std::erase_if(twins, [&](const auto& each) { return !world.alive(each.first); });
            break;
        default:
            world.step(tick * choice);
            for (auto& each : twins) each.second.advance(tick * choice);
        }
        for (const auto& [kept, by_hand] : twins) {
            ASSERT_EQ(world.get<Sprite>(kept).image().area(), by_hand.image().area()) << round;
            for (const std::size_t frame : {0, 1})
                ASSERT_EQ(world.get<Sprite>(kept).reached(frame), by_hand.reached(frame)) << round;
        }
    }
}

TEST(World, EntitiesMoveAlikeInWhateverOrderTheyGotTheirComponents) {
    World world;
    std::vector<Entity> crowd(2500);
    for (Entity& entity : crowd) entity = world.add(Position{});
    std::swap(crowd[1500], crowd[1600]);
    const auto velocity_of = [](Entity entity) { return Vec2{static_cast<float>(entt::to_integral(entity)), 1}; };
    for (const Entity entity : crowd) world.set(entity, Motion{velocity_of(entity)});
    world.add(Motion{{1, 1}});
    world.step(Seconds(0.5));
    for (const Entity entity : crowd) ASSERT_EQ(world.get<Position>(entity).now, velocity_of(entity) / 2);
}

TEST(World, EffectsEndByThemselves) {
    World world;
    const Entity puff = world.play_once(Sprite(Animation(blank({8, 4}).cells({4, 4}), tick * 5)), {9, 9});
    world.particles.emit({9, 9}, {.count = 5, .life = tick * 10});
    for (int i = 0; i < 4; ++i) world.step(tick);
    EXPECT_EQ(quads_of(world).size(), 6U);
    for (int i = 0; i < 6; ++i) world.step(tick);
    EXPECT_FALSE(world.alive(puff));
    EXPECT_EQ(world.particles.count(), 0U);
}

TEST(FollowCamera, KeepsItsDeadZoneItsBoundsAndCalmsDown) {
    const Vec2 screen{100, 100};
    FollowCamera camera;
    camera.dead_zone = {20, 20};
    camera.lag = {};
    camera.bounds = Rect{0, 0, 1000, 1000};
    camera.step(Vec2{500, 500}, tick);
    camera.step(Vec2{530, 509}, tick);
    EXPECT_EQ(camera.view(screen).centre, (Vec2{520, 500}));
    EXPECT_EQ(camera.view(screen, 0.5F).centre, (Vec2{510, 500}));

    camera.shake(5, tick * 10);
    camera.step({}, tick);
    EXPECT_NE(camera.view(screen).centre, (Vec2{520, 500}));
    for (int i = 0; i < 10; ++i) camera.step({}, tick);
    EXPECT_EQ(camera.view(screen).centre, (Vec2{520, 500}));

    camera.zoom = 2;
    camera.step(Vec2{0, 2000}, tick);
    EXPECT_EQ(camera.view(screen).centre, (Vec2{25, 975}));
}

} // namespace
} // namespace gr::test
