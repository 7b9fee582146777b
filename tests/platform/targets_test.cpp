// Pictures that are made from other pictures.
#include "pictures.hpp"

namespace gr {
namespace {

using namespace test;
using Targets = Software;

constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);

TEST_F(Targets, NestAndLeaveTheCanvasAsItWas) {
    const Bitmap picture = capture({{16, 8}, {32, 16}}, [](Canvas& canvas) {
        canvas.fill({0, 0, 1, 1}, white);
        canvas.set_camera(Camera{{108, 4}});
        canvas.with_clip({100, 0, 12, 8}, [&] {
            const Image outer = canvas.render({.size = {4, 2}, .background = blue}, [&] {
                EXPECT_EQ(canvas.visible(), (Rect{0, 0, 4, 2}));
                const Image inner = canvas.render({{1, 1}, {2, 2}}, [&] { canvas.cover(red); });
                canvas.sprite(inner, {0, 0});
            });
            canvas.sprite(outer, {102, 0});
            canvas.sharpen();
            canvas.sprite(outer.part({1, 0, 3, 2}), {110, 4}, {.flip = Flip::horizontal});
        });
    });
    EXPECT_EQ(std::ranges::count(picture.pixels, white), 4);
    EXPECT_EQ(std::ranges::count(picture.pixels, red), 16);
    EXPECT_EQ(std::ranges::count(picture.pixels, blue), 16 + 16);
    EXPECT_EQ(picture.at(4, 0), red);
    EXPECT_EQ(picture.at(23, 8), blue);
}

TEST_F(Targets, FollowWhatIsDrawnOnThemAndItsTextures) {
    const auto texture = std::make_shared<Texture>(Bitmap({1, 1}, red));
    const auto shown = [&](Color tint, bool after_another) {
        const auto draw = [&](Canvas& canvas) {
            if (after_another) canvas.sprite(canvas.render({{3, 3}}, [] {}), {});
            const Image inner =
                canvas.render({{1, 1}}, [&] { canvas.sprite({texture, {0, 0, 1, 1}}, {}, {.tint = tint}); });
            canvas.sprite(canvas.render({{1, 1}}, [&] { canvas.sprite(inner, {}); }), {});
        };
        return capture({{1, 1}}, draw).at(0, 0);
    };
    EXPECT_EQ(shown(white, false), red);
    EXPECT_EQ(shown(white, false), red);
    texture->write({}, Bitmap({1, 1}, white));
    EXPECT_EQ(shown(white, false), white);
    EXPECT_EQ(shown(blue, false), blue);
    EXPECT_EQ(shown(red, true), red);
    EXPECT_EQ(shown(blue, false), blue);
}

TEST_F(Targets, AnImageThatOutlivesItsCanvasIsRefused) {
    Image kept;
    capture({{4, 4}}, [&](Canvas& canvas) { kept = canvas.render({{2, 2}}, [] {}); });
    EXPECT_THROW(capture({{4, 4}}, [&](Canvas& canvas) { canvas.sprite(kept, {}); }), Bug);
}

TEST_F(Targets, GreyKeepsTheLightnessAndSparesWhatFollows) {
    const Bitmap picture = capture({{2, 1}, {4, 2}}, [](Canvas& canvas) {
        canvas.cover(rgb(0x00ff00));
        canvas.soften({.grey = 1});
        canvas.fill({1, 0, 1, 1}, red);
    });
    EXPECT_EQ(picture.at(0, 0), rgb(0xb6b6b6));
    EXPECT_EQ(picture.at(3, 1), red);
}

TEST_F(Targets, ABlurSpreadsAsFarInEveryWindow) {
    for (const int scale : {1, 2, 3, 5}) {
        const Bitmap picture = capture({{80, 9}, Vec2i{80, 9} * scale}, [](Canvas& canvas) {
            canvas.sharpen();
            canvas.fill({40, 0, 40, 9}, white);
            canvas.soften({.blur = 4});
        });
        // A Gaussian has 16% of its weight beyond one deviation.
        const auto level = [&](int x) { return (picture.at(x * scale - 1, 0).g + picture.at(x * scale, 0).g) / 2; };
        EXPECT_NEAR(level(36), 0.16 * 255, 6) << scale;
        EXPECT_NEAR(level(40), 128, 3) << scale;
        EXPECT_EQ(picture.pixels.front(), black);
        EXPECT_EQ(picture.pixels.back(), white);
    }
}

TEST_F(Targets, SofteningKeepsToTheClipAndTakesAnyNumber) {
    for (const float blur : {0.0F, -1.0F, 1e-30F, 1e30F, std::numeric_limits<float>::quiet_NaN()}) {
        const Bitmap picture = capture({{4, 1}}, [&](Canvas& canvas) {
            canvas.cover(red);
            canvas.with_clip({0, 0, 2, 1}, [&] { canvas.soften({blur, 9}); });
        });
        EXPECT_EQ(picture.at(1, 0), rgb(0x363636)) << blur;
        EXPECT_EQ(picture.at(2, 0), red);
    }
}

TEST_F(Targets, SofteningCountsWhatIsTranslucentOnce) {
    const Color veil = blue.faded(0.5F);
    for (const Rect clip : {Rect{3, 1, 4, 3}, Rect{-5, -5, 50, 50}, Rect{6, 4, -2, -2}, Rect{20, 0, 5, 5}}) {
        const Bitmap picture = capture({{9, 7}, {22, 17}, transparent}, [&](Canvas& canvas) {
            canvas.cover(veil);
            canvas.with_clip(clip, [&] { canvas.soften({.blur = 2}); });
            canvas.with_viewport(clip, [&] { canvas.soften({.blur = 2}); });
        });
        EXPECT_EQ(pixels_apart(picture, Bitmap({22, 17}, veil), 1), 0) << clip.x;
    }
    EXPECT_TRUE(
        near(capture({{4, 4}, {4, 4}, veil}, [](Canvas& canvas) { canvas.soften({.blur = 2}); }).at(1, 1), veil));
}

TEST_F(Targets, ABlurTakesInNothingFromBeyondItsViewport) {
    for (const Vec2i pixels : {Vec2i{40, 20}, Vec2i{60, 30}, Vec2i{93, 47}}) {
        for (const Rect viewport : {Rect{21, 0, 19, 20}, Rect{5, 3, 14, 10}, Rect{-9, 7, 20, 90}, Rect{50, 0, 9, 9}}) {
            const auto blurred = [&](float blur) {
                return capture({{40, 20}, pixels}, [&](Canvas& canvas) {
                    canvas.cover(red);
                    canvas.sharpen();
                    canvas.with_viewport(viewport, [&] {
                        canvas.cover(blue);
                        canvas.soften({.blur = blur});
                    });
                });
            };
            EXPECT_EQ(pixels_apart(blurred(12), blurred(0), 0), 0) << pixels.x << ' ' << viewport.x;
        }
    }
}

} // namespace
} // namespace gr
