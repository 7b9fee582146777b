#include "support/files.hpp"
#include "yard.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/renderer.hpp>

#include <gtest/gtest.h>

namespace gr::test {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);

struct WorldPicture : testing::Test {
    /// Of 64 by 64 logical pixels, each `scale` wide.
    Bitmap picture(FunctionRef<void(Canvas&)> draw, int scale = 1) {
        Frame frame;
        {
            Canvas canvas(frame, {{64, 64}, Vec2i{64, 64} * scale}, typesetter);
            draw(canvas);
        }
        return renderer->capture(frame).value();
    }
    Bitmap picture(int scale = 1) {
        return picture([this](Canvas& canvas) { world.draw(canvas); }, scale);
    }

    /// A square of 16, which stands on that point.
    Entity add_square(Color color, Vec2 feet) {
        const auto texture = std::make_shared<Texture>(Vec2i{16, 16});
        texture->write({}, Bitmap({16, 16}, color));
        return world.add(Position{feet}, Sprite(Image(texture, {0, 0, 16, 16})));
    }

    World world;
    Typesetter typesetter;
    std::unique_ptr<Renderer> renderer = Renderer::offscreen().value();
};

TEST_F(WorldPicture, SortingByYPutsTheLowerInFrontWithinADepth) {
    world.camera.look_at({});
    const Entity lower = add_square(red, {0, 4});
    const Entity higher = add_square(green, {0, -2});
    EXPECT_EQ(picture().at(32, 25), green);
    world.sort_by_y = true;
    EXPECT_EQ(picture().at(32, 25), red);
    world.set(lower, Position{{0, -3}});
    EXPECT_EQ(picture().at(32, 25), green);
    world.set(higher, Depth{.order = -1});
    EXPECT_EQ(picture().at(32, 25), red);
}

TEST_F(WorldPicture, AnEntityWalksBehindTheMapsTileObjects) {
    const TempFolder folder;
    write_png(folder / "tree.png", Bitmap({16, 16}, green)).value();
    folder.write("wood.tmx", R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="tree.png"/></tileset>
        <objectgroup><object gid="1" x="24" y="32"/></objectgroup></map>)");
    Assets assets(folder.path());
    world.map = *assets.load<Map>("wood.tmx").value();
    world.sort_by_y = true;
    const Entity walker = add_square(red, {32, 30});
    world.set(walker, Depth{0});
    EXPECT_EQ(picture().at(32, 25), green);
    EXPECT_EQ(picture().at(32, 15), red);
    world.set(walker, Position{{32, 34}});
    EXPECT_EQ(picture().at(32, 25), red);
}

TEST_F(WorldPicture, EachCameraFollowsItsTargetInsideItsViewport) {
    FollowCamera& second = world.add_camera();
    FollowCamera& minimap = world.add_camera();
    world.map.background = blue;
    world.camera.target = add_square(red, {-100, 0});
    second.target = add_square(green, {50, 0});
    second.lag = {};
    minimap.zoom = 0.25F;
    minimap.look_at({});
    world.step(tick);
    world.set(second.target, Position{{100, 0}});
    world.step(tick);

    const Bitmap shown = picture([&](Canvas& canvas) {
        canvas.with_viewport({0, 0, 30, 40}, [&] { world.draw(canvas); });
        canvas.with_viewport({34, 0, 30, 40}, [&] { world.draw(canvas, second); });
        canvas.with_viewport({0, 44, 64, 20}, [&] { world.draw(canvas, minimap); });
    });
    EXPECT_EQ(shown.at(15, 12), red);
    EXPECT_EQ(shown.at(49, 12), green);
    EXPECT_EQ(shown.at(29, 12), blue);
    EXPECT_EQ(shown.at(32, 12), black);
    EXPECT_EQ(shown.at(7, 52), red);
    EXPECT_EQ(shown.at(57, 52), green);
    EXPECT_EQ(shown.at(32, 52), blue);
}

TEST_F(WorldPicture, AFlashFadesAndEnds) {
    const Entity hit = add_square(red, {16, 32});
    add_square(red, {48, 32});
    world.set(hit, Flash{blue, tick * 4});
    EXPECT_EQ(picture().at(16, 24), blue);
    EXPECT_EQ(picture().at(48, 24), red);
    for (int i = 0; i < 2; ++i) world.step(tick);
    EXPECT_NEAR(picture().at(16, 24).b, 191, 2);
    for (int i = 0; i < 2; ++i) world.step(tick);
    EXPECT_EQ(picture().at(16, 24), red);
    EXPECT_EQ(world.find<Flash>(hit), nullptr);
}

TEST_F(WorldPicture, AdditiveParticlesBrightenWhatIsUnderThem) {
    world.particles.emit({32, 32}, {.count = 2, .size = 8, .first_color = rgb(0x400000), .blend = Blend::add});
    world.particles.emit({32, 32}, {.count = 2, .size = 4, .first_color = rgb(0x004000)});
    const Bitmap shown = picture();
    EXPECT_EQ(shown.at(29, 29), rgb(0x800000));
    EXPECT_EQ(shown.at(32, 32), rgb(0x804000));
}

TEST_F(WorldPicture, ASubpixelCameraMovesByTheWindowsPixels) {
    add_square(red, {32, 40});
    world.camera.bounds = Rect{0, 0, 100, 100};
    const auto left_edge = [this](float camera_x) {
        world.camera.look_at({camera_x, 32});
        const Bitmap shown = picture(4);
        int x = 0;
        while (x < 255 && shown.at(x, 128) != red) ++x;
        return x;
    };
    EXPECT_EQ(left_edge(32.25F), 96);
    world.camera.subpixel = true;
    for (int quarters = 0; quarters <= 4; ++quarters)
        EXPECT_EQ(left_edge(32 + static_cast<float>(quarters) / 4), 96 - quarters);
}

} // namespace
} // namespace gr::test
