// What becomes of a sprite or shape on its way to the picture.
#include "pictures.hpp"

#include <numbers>

namespace gr {
namespace {

using namespace test;
using Painting = Software;

constexpr Color red = rgb(0xff0000);

TEST_F(Painting, BlendsFollowTheirFormulas) {
    constexpr Screen screen{.size = {3, 1}, .background = {100, 200, 40}};
    const Image half = atlas.add(Bitmap({1, 1}, {200, 200, 0, 128}));
    const Bitmap picture = capture(screen, [&](Canvas& canvas) {
        canvas.sprite(half, {0, 0}, {.blend = Blend::add});
        canvas.with_blend(Blend::multiply, [&] { canvas.sprite(half, {1, 0}); });
        canvas.sprite(half, {2, 0});
    });
    EXPECT_TRUE(near(picture.at(0, 0), {200, 255, 40}));
    EXPECT_TRUE(near(picture.at(1, 0), {89, 178, 20}));
    EXPECT_TRUE(near(picture.at(2, 0), {150, 200, 20}));
}

TEST_F(Painting, AFlashKeepsTheShapeAndEndsWithItsSprite) {
    Bitmap texels({2, 1}, rgb(0x0000ff));
    texels.at(1, 0) = {0, 255, 0, 0};
    const Image image = atlas.add(texels);
    const Bitmap picture = capture({{8, 1}}, [&](Canvas& canvas) {
        canvas.sprite(image, {0, 0}, {.flash = red});
        canvas.sprite(image, {2, 0}, {.flash = red.faded(0.5F)});
        canvas.fill({4, 0, 1, 1}, white);
        canvas.sprite(image, {6, 0});
    });
    EXPECT_EQ(picture.at(0, 0), red);
    EXPECT_EQ(picture.at(1, 0), black);
    EXPECT_TRUE(near(picture.at(2, 0), {128, 0, 127}));
    EXPECT_EQ(picture.at(4, 0), white);
    EXPECT_EQ(picture.at(6, 0), rgb(0x0000ff));
}

TEST_F(Painting, ClipsNestAndOutlastAChangeOfResolution) {
    const Bitmap picture = capture({{20, 10}, {60, 30}}, [](Canvas& canvas) {
        canvas.with_clip({2, 2, 10, 6}, [&] {
            canvas.cover(red);
            canvas.sharpen();
            canvas.with_clip({8, -5, 50, 10}, [&] { canvas.cover(white); });
            canvas.with_clip({15, 0, 5, 5}, [&] { canvas.cover(white); });
        });
        canvas.fill({19, 9, 1, 1}, red);
    });
    EXPECT_EQ(std::ranges::count(picture.pixels, white), 4 * 3 * 9);
    EXPECT_EQ(std::ranges::count(picture.pixels, red), (60 - 12 + 1) * 9);
}

TEST_F(Painting, AViewportIsAScreenOfItsOwn) {
    const Bitmap picture = capture({{40, 20}}, [](Canvas& canvas) {
        canvas.with_viewport({20, 4, 20, 10}, [&] {
            EXPECT_EQ(canvas.size(), (Vec2{20, 10}));
            canvas.fill({-5, -5, 6, 6}, white);
            canvas.set_camera(Camera{{500, 500}, 2});
            EXPECT_EQ(canvas.visible(), (Rect{495, 497.5F, 10, 5}));
            canvas.fill({500, 500, 100, 100}, red);
        });
        EXPECT_FALSE(canvas.camera());
        EXPECT_EQ(canvas.visible(), (Rect{0, 0, 40, 20}));
    });
    EXPECT_EQ(picture.at(20, 4), white);
    EXPECT_EQ(std::ranges::count(picture.pixels, white), 1);
    EXPECT_EQ(picture.at(30, 9), red);
    EXPECT_EQ(std::ranges::count(picture.pixels, red), 50);
}

TEST_F(Painting, SmoothImagesNeverShowTheirNeighboursOrHiddenColours) {
    Bitmap sheet({9, 9}, red);
    for (int i = 0; i < 9; ++i) sheet.at(3 + i % 3, 3 + i / 3) = i == 4 ? Color{255, 0, 0, 0} : rgb(0x00ff00);
    const Image inner = atlas.add(sheet).part({3, 3, 3, 3}).sampled(Sampling::smooth);
    const Bitmap picture = capture({{90, 30}}, [&](Canvas& canvas) {
        canvas.sprite(inner, {0.3F, 0.6F}, {.scale = {9, 9}});
        canvas.sprite(inner, {45, 15}, {.origin = anchor::centre, .scale = {6, 6}, .degrees = 30});
        canvas.triangles(inner, std::array<Vertex, 3>{{{{60, 0}, {-1, -1}}, {{90, 0}, {3, -1}}, {{60, 30}, {-1, 3}}}});
    });
    EXPECT_EQ(std::ranges::count_if(picture.pixels, &Color::r), 0);
    EXPECT_EQ(picture.at(1, 1), rgb(0x00ff00));
    EXPECT_NEAR(picture.at(9, 13).g, 130, 12);
}

TEST_F(Painting, ASubpixelCameraMovesByWindowPixelsAndKeepsTexelsSquare) {
    const Image dot = atlas.add(Bitmap({1, 1}, white));
    for (int step = 0; step < 8; ++step) {
        const Bitmap picture = capture({{10, 2}, {40, 8}}, [&](Canvas& canvas) {
            canvas.set_camera(Camera{.centre = {static_cast<float>(step) / 4, 1}, .subpixel = true});
            canvas.sprite(dot, {0, 0});
        });
        EXPECT_EQ(std::ranges::find(picture.pixels, white) - picture.pixels.begin(), 20 - step);
        EXPECT_EQ(std::ranges::count(picture.pixels, white), 16);
    }
}

TEST_F(Painting, APolygonCoversWhatIsInsideItOnce) {
    constexpr Color half{255, 255, 255, 128};
    for (int round = 0; round < 40; ++round) {
        std::vector<Vec2> corners(rng.between(3, 24));
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners.size());
            corners[i] = Vec2{20, 20} + Vec2{std::cos(angle), std::sin(angle)} * rng.between(3.0F, 26.0F);
        }
        if (round % 2 == 0) std::ranges::reverse(corners);
        if (round % 3 == 0) corners.push_back(corners.front());

        Bitmap expected({40, 40}, black);
        for (int i = 0; i < 40 * 40; ++i) {
            const Vec2 point = Vec2(Vec2i{i % 40, i / 40}) + Vec2{0.5F, 0.5F};
            bool inside = false;
            Vec2 from = corners.back();
            for (const Vec2 to : corners) {
                if ((from.y > point.y) != (to.y > point.y))
                    inside ^= point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
                from = to;
            }
            if (inside) expected.pixels[i] = rgb(0x808080);
        }
        const Bitmap picture = capture({{40, 40}}, [&](Canvas& canvas) { canvas.polygon(corners, half); });
        EXPECT_LE(pixels_apart(picture, expected, 0), 2) << round;
    }
}

TEST_F(Painting, ALoopHasSquareCornersThatAreNotPaintedTwice) {
    const Bitmap picture = capture({{30, 30}}, [](Canvas& canvas) {
        canvas.loop(std::array<Vec2, 5>{{{5, 5}, {25, 5}, {25, 5}, {25, 25}, {5, 25}}}, {255, 255, 255, 128}, 4);
    });
    EXPECT_EQ(std::ranges::count(picture.pixels, rgb(0x808080)), 24 * 24 - 16 * 16);
    EXPECT_EQ(std::ranges::count(picture.pixels, black), 900 - 24 * 24 + 16 * 16);
}

TEST_F(Painting, TwoTrianglesShowAnImageAsASpriteDoes) {
    const Image image = atlas.add(confetti({7, 5}, rng, false));
    const auto corner = [](Vec2 uv) { return Vertex{Vec2{2, 3} + uv * Vec2{21, 15}, uv}; };
    const Bitmap picture = capture({{30, 20}}, [&](Canvas& canvas) {
        canvas.triangles(image, std::array{corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1}),
                                           corner({1, 0}), corner({0, 1}), corner({0, 0})});
    });
    EXPECT_EQ(picture, capture({{30, 20}}, [&](Canvas& canvas) { canvas.sprite(image, {2, 3}, {.scale = {3, 3}}); }));
}

TEST_F(Painting, ASpanOfSpritesLooksLikeACallForEach) {
    const Image packed = atlas.add(confetti({6, 8}, rng, false));
    std::vector<SpriteInstance> crowd(60);
    for (SpriteInstance& each : crowd) {
        each = {Vec2(Vec2i{rng.below(40), rng.below(30)}), rgb(static_cast<std::uint32_t>(rng.next())),
                static_cast<float>(rng.below(3)), 90.0F * static_cast<float>(rng.between(-4, 4)),
                static_cast<std::uint32_t>(rng.below(4))};
    }
    for (const Image& other : {atlas.add(confetti({4, 4}, rng, true)), Atlas().add(confetti({4, 4}, rng, true))}) {
        const std::array images{packed, Image(), other};
        const Bitmap at_once = capture({{60, 50}}, [&](Canvas& canvas) {
            canvas.set_camera(Camera{{20, 15}, 2});
            canvas.sprites(images, crowd);
        });
        const Bitmap one_by_one = capture({{60, 50}}, [&](Canvas& canvas) {
            canvas.set_camera(Camera{{20, 15}, 2});
            for (const auto& [at, tint, scale, degrees, image] : crowd) {
                if (image < 3) canvas.sprite(images[image], at, {anchor::centre, {scale, scale}, degrees, tint});
            }
        });
        EXPECT_EQ(pixels_apart(at_once, one_by_one, 0), 0);
    }
}

TEST_F(Painting, AHeavyFrameThatIsDrawnInBandsHasNoSeams) {
    const Image image = atlas.add(confetti({15, 9}, rng, false));
    const auto draw = [&](Canvas& canvas) {
        Rng placing(2);
        for (int i = 0; i < 60; ++i) {
            const Vec2 at{placing.between(0.0F, 40.0F), placing.between(0.0F, 200.0F)};
            canvas.sprite(
                image.sampled(static_cast<Sampling>(i % 2)), at,
                {.scale = {placing.between(1.0F, 5.0F), 1}, .degrees = i % 3 == 0 ? 0 : placing.between(0.0F, 360.0F)});
        }
        canvas.polygon(std::array<Vec2, 3>{{{0, 0}, {40, 90}, {9, 200}}}, red.faded(0.5F));
    };
    const Bitmap light = capture({{40, 200}}, draw);
    const Bitmap heavy = capture({{8'000, 200}}, draw);
    for (int y = 0; y < 200; ++y) ASSERT_TRUE(std::equal(&light.at(0, y), &light.at(0, y) + 40, &heavy.at(0, y))) << y;
}

TEST_F(Painting, AFrameBorrowsASpanUntilItIsToldToOwnIt) {
    std::vector<SpriteInstance> crowd{{.at = {1, 1}, .tint = red, .scale = 2}};
    const auto draw = [&](Canvas& canvas) { canvas.squares(crowd); };
    const Frame borrowing = frame_of({{2, 2}}, draw);
    Frame owning = frame_of({{2, 2}}, draw);
    EXPECT_NE(borrowing, owning);
    owning.own_sprites();
    EXPECT_EQ(owning, Frame(owning));

    crowd[0].tint = white;
    EXPECT_EQ(renderer->capture(borrowing), Bitmap({2, 2}, white));
    EXPECT_EQ(renderer->capture(owning), Bitmap({2, 2}, red));
}

} // namespace
} // namespace gr
