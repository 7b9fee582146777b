#include "pictures.hpp"

#include <greenroom/platform/renderer.hpp>

#include <gtest/gtest.h>

#include <numbers>

namespace gr {
namespace {

using namespace test;

/// A sprite by the book: each pixel's centre is taken back through the style to a texel.
Bitmap by_definition(Vec2i size, const Bitmap& texels, Vec2 at, const SpriteStyle& style) {
    const bool diagonal = has(style.flip, Flip::diagonal);
    const Vec2 box(diagonal ? Vec2i{texels.size.y, texels.size.x} : texels.size);
    const float angle = -style.degrees * std::numbers::pi_v<float> / 180;
    Bitmap picture(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 ray = Vec2(Vec2i{x, y}) + Vec2{0.498F, 0.498F} - at;
            Vec2 point =
                (ray * std::cos(angle) + Vec2{-ray.y, ray.x} * std::sin(angle)) / style.scale + box * style.origin;
            if (!Rect::at({}, box).contains(point)) continue;
            Vec2i cell(point);
            if (has(style.flip, Flip::horizontal)) cell.x = static_cast<int>(box.x) - 1 - cell.x;
            if (has(style.flip, Flip::vertical)) cell.y = static_cast<int>(box.y) - 1 - cell.y;
            picture.at(x, y) = (diagonal ? texels.at(cell.y, cell.x) : texels.at(cell.x, cell.y)) * style.tint;
        }
    }
    return picture;
}

TEST_F(Software, SpritesAreSampledAtPixelCentresAlsoWhenClipped) {
    constexpr Screen screen{.size = {48, 40}, .background = transparent};
    long drawn = 0;
    int wrong = 0;
    for (int round = 0; round < 400; ++round) {
        const Bitmap texels = confetti({rng.between(1, 30), rng.between(1, 30)}, rng, rng.chance(0.5F));
        const Vec2 at{rng.between(-4.0F, 52.0F), rng.between(-4.0F, 44.0F)};
        const bool turned = rng.chance(0.3F);
        const SpriteStyle style{
            .origin = {rng.unit(), rng.unit()},
            .scale = rng.chance(0.5F) ? Vec2{1, 1} : Vec2{rng.between(-3.0F, 3.0F), rng.between(0.3F, 4.0F)},
            .degrees = turned ? rng.between(-400.0F, 400.0F) : 90.0F * static_cast<float>(rng.below(4)),
            .tint = rng.chance(0.5F) ? white : Color{255, 120, 30, 200},
            .flip = static_cast<Flip>(rng.below(8))};
        const Bitmap expected = by_definition(screen.size, texels, at, style);
        const Image image = atlas.add(texels);
        const int apart =
            pixels_apart(capture(screen, [&](Canvas& canvas) { canvas.sprite(image, at, style); }), expected, 2);
        drawn += std::ranges::count_if(expected.pixels, &Color::a);
        wrong += apart;
        EXPECT_LE(apart, 48) << round; // one row can fall within rounding of a texel's edge
    }
    EXPECT_LT(wrong, drawn / 400);
}

TEST_F(Software, TilesShowNoSeamAtAnyZoom) {
    Bitmap sheet({48, 48}, rgb(0xff0000));
    for (int i = 0; i < 256; ++i) sheet.at(16 + i % 16, 16 + i / 16) = white;
    const Image tile = atlas.add(sheet).part({16, 16, 16, 16});
    for (const float zoom : {0.37F, 1.0F, 1.1F, 1.5F, 2.0F, 3.3F}) {
        for (int pan = 0; pan < 20; ++pan) {
            const Bitmap picture = capture({{64, 36}, {150, 84}}, [&](Canvas& canvas) {
                canvas.set_camera(Camera{Vec2{9128, 128} + Vec2{0.1F, 0.1F} * static_cast<float>(pan), zoom});
                for (int i = 0; i < 256; ++i) {
                    if (i == 128) canvas.sharpen();
                    canvas.sprite(tile, Vec2(Vec2i{9000 + i % 16 * 16, i / 16 * 16}),
                                  {.flip = static_cast<Flip>(i % 3)});
                }
            });
            ASSERT_EQ(picture, Bitmap({150, 84}, white)) << zoom << ' ' << pan;
        }
    }
}

TEST_F(Software, ALargeTransparentPictureHasStraightAlpha) {
    const Bitmap picture = capture({.size = {32'000, 20}, .background = transparent},
                                   [](Canvas& canvas) { canvas.fill({31'990, 10, 50, 50}, {255, 0, 255, 51}); });
    EXPECT_EQ(picture.at(31'989, 19), transparent);
    EXPECT_EQ(picture.at(31'999, 19), (Color{255, 0, 255, 51}));
    EXPECT_EQ(renderer->capture(Frame{{DrawList{{32'001, 1}}}}).error().message,
              "cannot make a picture of 32001x1 pixels: the renderer takes from 1 to 32000 a side");
}

TEST_F(Software, ATransparentWorldKeepsItsColoursWhenScaledAndShownAgain) {
    constexpr Screen screen{{4, 4}, {8, 8}, transparent};
    const Frame inner = frame_of(screen, [](Canvas& canvas) { canvas.cover({200, 100, 0, 128}); });
    const Bitmap picture = capture(screen, [&](Canvas& canvas) { canvas.picture(inner, {0, 0, 4, 4}, 0.5F); });
    EXPECT_EQ(pixels_apart(picture, Bitmap({8, 8}, {200, 100, 0, 64}), 1), 0);
}

TEST_F(Software, FollowsChangesToTextures) {
    for (const Color color : {rgb(0xff0000), rgb(0x00ff00)}) { // the second may get the first's address
        const auto texture = std::make_shared<Texture>(Vec2i{2, 4});
        const auto draw = [&](Canvas& canvas) { canvas.sprite(Image(texture, {0, 0, 2, 4}), {}); };
        EXPECT_EQ(capture({{2, 4}}, draw), Bitmap({2, 4}, black));
        texture->write({1, 2}, Bitmap({1, 1}, color));
        EXPECT_EQ(capture({{2, 4}}, draw).at(1, 2), color);
    }
}

TEST_F(Software, DrawsTheManualsExample) {
    const Image hero = atlas.add(Bitmap({16, 16}, rgb(0xff0000)));
    const Vec2 feet{900, 300};
    const Rect level{0, 0, 2000, 360};
    const Bitmap picture = capture({{640, 360}, {1280, 720}}, [&](Canvas& canvas) {
        canvas.set_camera(Camera{.centre = feet}.kept_inside(level, canvas.size()));
        canvas.sprite(hero, feet, {.origin = anchor::bottom, .flip = Flip::horizontal});

        canvas.set_camera({});
        canvas.sharpen();
        canvas.fill({8, 8, 96, 24}, black.faded(0.5F), 6);
        canvas.text("Score 120", {56, 20}, {.origin = anchor::centre, .bold = true});
    });
    EXPECT_EQ(picture.at(640, 599), rgb(0xff0000));
    EXPECT_EQ(picture.at(640, 600), black);
    EXPECT_GT(std::ranges::count(picture.pixels, white), 200);
}

TEST_F(Software, LinesJoinTheirEnds) {
    const Bitmap picture = capture({{40, 40}}, [](Canvas& canvas) {
        canvas.line({30, 30}, {2, 2}, white);
        canvas.line({35, 30}, {35, 10}, white, 2);
    });
    for (int i = 2; i < 30; ++i) EXPECT_EQ(picture.at(i, i), white);
    EXPECT_EQ(std::ranges::count(picture.pixels, white), 28 + 40);
}

TEST_F(Software, ImpossibleNumbersDrawNothingAndHugeOnesAreClipped) {
    const Image image = atlas.add(Bitmap({4, 4}, white));
    EXPECT_EQ(capture({{9, 9}}, [&](Canvas& canvas) { draw_nonsense(canvas, image); }), Bitmap({9, 9}, black));
    for (const float degrees : {0.0F, 30.0F}) {
        const SpriteStyle huge{.origin = anchor::centre, .scale = {1e12F, 1e12F}, .degrees = degrees};
        EXPECT_EQ(capture({{9, 9}}, [&](Canvas& canvas) { canvas.sprite(image, {}, huge); }), Bitmap({9, 9}, white));
    }
    EXPECT_FALSE(renderer->capture({}));
}

} // namespace
} // namespace gr
