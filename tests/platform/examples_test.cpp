// Runs the examples of drawing as a user would, and looks at their screenshots.
#include "desktop.hpp"
#include "pictures.hpp"

#include <greenroom/draw/image_file.hpp>

#include <set>

namespace gr {
namespace {

using namespace test;

constexpr Color sky = rgb(0x406080);

class Examples : public OnDesktop {
protected:
    /// At twice the logical size.
    Bitmap picture(std::string_view example, std::string_view script = "", std::string_view backend = "software") {
        const Path file =
            folder.write("script", format("{}\nscreenshot \"{}\"\n", script, to_utf8(folder / "shot.png")));
        const bool ran = run({format("{}/example_{}", PROGRAMS, example), "--headless", "--script", file, "--size",
                              "640x360", "--renderer", std::string(backend)});
        EXPECT_TRUE(ran) << example;
        return ran ? read_image(folder / "shot.png").value() : Bitmap({640, 360});
    }

    static std::size_t colours_in(const Bitmap& bitmap, Recti area) {
        std::set<Texel> seen;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) seen.insert(to_texel(bitmap.at(x, y)));
        }
        return seen.size();
    }
};

TEST_F(Examples, Blending) {
    const Bitmap shot = picture("blending");
    EXPECT_EQ(shot.at(160, 174), white);
    EXPECT_EQ(shot.at(160, 110), rgb(0xffff00));
    EXPECT_EQ(shot.at(480, 174), black);
    EXPECT_EQ(shot.at(480, 110), rgb(0x0000ff));
}

TEST_F(Examples, Flash) {
    const Bitmap hit = picture("flash");
    const Bitmap well = picture("flash", "wait 70");
    EXPECT_EQ(colours_in(hit, {0, 0, 640, 360}), 2U);
    EXPECT_GT(colours_in(well, {0, 0, 640, 360}), 5U);
    EXPECT_EQ(std::ranges::count(hit.pixels, sky), std::ranges::count(well.pixels, sky));
}

TEST_F(Examples, Clipping) {
    const Bitmap shot = picture("clipping", "wait 60");
    EXPECT_EQ(std::ranges::count(shot.pixels, sky), 640 * 360 - 400 * 56);
    EXPECT_GT(std::ranges::count(shot.pixels, rgb(0xffc857)), 500);
}

TEST_F(Examples, RenderTarget) {
    const Bitmap shot = picture("render_target");
    EXPECT_TRUE(near(shot.at(10, 6), Color{184, 106, 84} * rgb(0x202040)));
    EXPECT_TRUE(near(shot.at(180, 182), Color{184, 106, 84} * rgb(0xffffe0), 3));
}

TEST_F(Examples, SplitScreen) {
    const Bitmap shot = picture("split_screen");
    EXPECT_EQ(colours_in(shot, {318, 0, 4, 300}), 1U);
    for (const Recti runner : {Recti{120, 50, 80, 100}, Recti{440, 50, 80, 100}, Recti{90, 314, 20, 30}})
        EXPECT_GT(colours_in(shot, runner), 3U) << runner.x;
}

TEST_F(Examples, Shapes) {
    const Bitmap shot = picture("shapes");
    EXPECT_EQ(shot.at(160, 120), rgb(0xffc857));
    EXPECT_EQ(shot.at(100, 60), sky);
    EXPECT_EQ(colours_in(shot, {20, 220, 260, 120}), 2U);
    EXPECT_GT(colours_in(shot, {340, 120, 240, 180}), 100U);
}

TEST_F(Examples, Sampling) {
    const Bitmap shot = picture("sampling");
    EXPECT_LT(colours_in(shot, {0, 0, 320, 360}), 20U);
    EXPECT_GT(colours_in(shot, {320, 0, 320, 360}), 500U);
}

TEST_F(Examples, Subpixel) {
    const Bitmap before = picture("subpixel");
    const Bitmap after = picture("subpixel", "wait 6"); // 0.4 logical pixels on
    for (int x = 0; x < 639; ++x) {
        ASSERT_EQ(after.at(x, 104), before.at(x, 104));
        ASSERT_EQ(after.at(x, 200), before.at(x + 1, 200));
    }
    EXPECT_GT(colours_in(after, {0, 200, 640, 1}), 2U);
}

TEST_F(Examples, BlurredPause) {
    const Bitmap shot = picture("blurred_pause", "tap Escape\nwait 1");
    for (int x = 0; x < 100; ++x) {
        ASSERT_LT(shot.at(x, 40).r, shot.at(x, 40).b + 3); // the bricks are red
        ASSERT_TRUE(near(shot.at(x, 40), shot.at(x + 1, 40)));
    }
}

TEST_F(Examples, ManySprites) {
    const Bitmap shot = picture("many_sprites");
    EXPECT_GT(std::ranges::count_if(shot.pixels, &Color::r), 20'000);
    EXPECT_NE(shot, picture("many_sprites", "wait 1"));
}

TEST_F(Examples, Shaders) {
    EXPECT_EQ(picture("shaders").at(0, 359), sky);
    if (lacks_vulkan(Renderer::offscreen(Backend::gpu))) GTEST_SKIP() << "there is no Vulkan driver";
    const Bitmap shot = picture("shaders", "", "gpu");
    EXPECT_TRUE(near(shot.at(0, 359), rgb(0x204880)));
    EXPECT_GT(std::ranges::count(shot.pixels, rgb(0xffd040)), 1000);
}

} // namespace
} // namespace gr
