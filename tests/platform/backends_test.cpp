#include "desktop.hpp"
#include "pictures.hpp"

#include <greenroom/platform/renderer.hpp>

#include <gtest/gtest.h>

namespace gr {
namespace {

using namespace test;

constexpr Vec2i logical{200, 120};

/// Compares a back end with the software one.
class Agreement : public OnDesktop, public testing::WithParamInterface<Backend> {
protected:
    void SetUp() override {
        OnDesktop::SetUp();
        if (IsSkipped()) return;
        auto started = Renderer::offscreen(GetParam());
        if (lacks_vulkan(started)) GTEST_SKIP() << started.error().message;
        ASSERT_TRUE(started) << started.error().message;
        renderer = std::move(*started);
        if (renderer->description().contains("(software)")) GTEST_SKIP() << "there is no OpenGL driver";
    }
    void TearDown() override {
        renderer.reset();
        OnDesktop::TearDown();
    }

    int apart(const Frame& frame) {
        return pixels_apart(renderer->capture(frame).value(), software->capture(frame).value(), 2);
    }

    void draw_world(Canvas& canvas) const {
        canvas.fill({0, 70, 200, 50}, rgb(0x305070));
        for (int i = 0; i < 32; ++i) {
            canvas.sprite(i % 3 == 0 ? solid : sheer, Vec2(Vec2i{i % 11, i / 11}) * 19.3F - Vec2{2, 2},
                          {.origin = anchor::centre,
                           .degrees = 90.0F * static_cast<float>(i >> 3),
                           .tint = i % 5 == 0 ? Color{255, 140, 60, 190} : white,
                           .flip = static_cast<Flip>(i % 8)});
        }
        canvas.set_camera(Camera{{30.4F, -12.2F}, 1.7F});
        canvas.sprite(solid, {-32, 0});
        canvas.sprite(sheer, {0, 0}, {.scale = {-1.3F, 2}});
        canvas.circle({20, 8}, 9.5F, {250, 200, 0, 160});
        canvas.set_camera({});
        canvas.line({100, 60.5F}, {190, 60.5F}, white);
    }

    void draw_all(Canvas& canvas) const {
        draw_world(canvas);
        canvas.cover(black.faded(0.3F));
        canvas.sharpen();
        canvas.fill({105, 66, 90, 30}, rgb(0x4060d0), 6);
        canvas.outline({105, 66, 90, 30}, white.faded(0.8F), 1, 6);
        canvas.text("Quit to title?", {150, 81}, {.color = rgb(0xffe080), .origin = anchor::centre});
        canvas.sprite(sheer, {180, 100});
        const Frame other = frame_of(canvas.screen(), [this](Canvas& inner) { draw_world(inner); });
        canvas.picture(other, {110, 98, 50, 30}, 0.6F, {0, 0, 0.5F, 0.5F});
    }

    std::unique_ptr<Renderer> renderer;
    std::unique_ptr<Renderer> software = Renderer::offscreen().value();
    Rng rng{1};
    Atlas atlas;
    Image solid = atlas.add(confetti({16, 11}, rng, true));
    Image sheer = atlas.add(confetti({13, 16}, rng, false));
};

TEST_P(Agreement, OnAWholeFrameAtAnyScale) {
    for (const Color background : {rgb(0x102030), transparent}) {
        for (const Vec2i pixels : {logical, logical * 3, Vec2i{300, 180}, Vec2i{467, 280}, Vec2i{150, 90}}) {
            const Frame frame = frame_of({logical, pixels, background}, [this](Canvas& canvas) { draw_all(canvas); });
            EXPECT_EQ(apart(frame), 0) << pixels.x << ", alpha " << +background.a;
        }
    }
}

TEST_P(Agreement, OnTurnedSpritesButForTheirEdges) {
    const std::array<SpriteInstance, 5> crowd{{{{20, 30}, white, 2, -90},
                                               {{70, 30}, white, 2, 3'700},
                                               {{120, 30}, white, 2, -33},
                                               {{170, 30}, white, -2},
                                               {{170, 80}, white, 2, 0, 1}}};
    const Frame frame = frame_of({logical}, [&](Canvas& canvas) {
        for (int i = 0; i < 15; ++i) {
            canvas.sprite(sheer, Vec2(Vec2i{i % 5, i / 5}) * 50,
                          {anchor::centre, {2, 2.5F}, rng.between(0.0F, 360.0F), white, static_cast<Flip>(i % 8)});
        }
        canvas.line({0, 0}, {200, 70}, white, 3);
        canvas.sprites(solid, crowd);
    });
    EXPECT_LE(apart(frame), logical.x * logical.y / 200);
}

TEST_P(Agreement, OnBlendsFlashesClipsAndTargets) {
    const std::array<SpriteInstance, 3> crowd{{{{20, 100}}, {{40.3F, 104}, {255, 90, 0, 200}, 2, 0, 1}, {{60, 100}}}};
    for (const Color background : {rgb(0x607080), transparent}) {
        const Frame frame = frame_of({logical, logical * 2, background}, [&](Canvas& canvas) {
            for (int i = 0; i < 18; ++i) {
                canvas.sprite(sheer, Vec2(Vec2i{i % 9, i / 9}) * 20,
                              {.tint = i < 9 ? white : Color{90, 255, 160, 200},
                               .flip = static_cast<Flip>(i % 8),
                               .flash = rgb(0xffe040).faded(static_cast<float>(i / 3 % 3) / 2),
                               .blend = static_cast<Blend>(i % 3)});
            }
            const Image target = canvas.render({.size = {30, 20}, .background = transparent}, [&] {
                canvas.sprite(sheer, {2, 2});
                canvas.sprite(solid, {10, 4}, {.blend = Blend::add});
            });
            canvas.sprite(target, {150, 50}, {.flip = Flip::vertical, .flash = white.faded(0.3F)});
            canvas.sprites(std::array{solid, sheer}, crowd);
            canvas.with_viewport({30, 45, 100, 50}, [&] {
                canvas.set_camera(Camera{{3.3F, 0}, 2, true});
                canvas.sprite(solid, {-30, -15});
                canvas.with_blend(Blend::multiply, [&] { canvas.circle({-20, -8}, 9, {255, 0, 90, 200}); });
                canvas.with_clip({0, 0, 9, 7}, [&] { canvas.sprite(sheer, {-1, -1}); });
            });
        });
        EXPECT_EQ(apart(frame), 0) << +background.a;
    }
}

TEST_P(Agreement, OnSmoothImagesUpToTheirEdges) {
    const Frame frame = frame_of({logical}, [this](Canvas& canvas) {
        const Image inner = solid.part({3, 2, 6, 5}).sampled(Sampling::smooth);
        for (int i = 0; i < 8; ++i) {
            canvas.sprite(inner, Vec2(Vec2i{i % 4, i / 4}) * 45.25F, {.scale = {4, 8}, .flip = static_cast<Flip>(i)});
        }
        canvas.sprite(sheer.sampled(Sampling::smooth), {170.25F, 95.5F});
    });
    EXPECT_EQ(apart(frame), 0);
}

TEST_P(Agreement, OnTrianglesButForTheirEdges) {
    const Frame frame = frame_of({logical}, [this](Canvas& canvas) {
        canvas.polygon(std::array<Vec2, 5>{{{5, 5}, {60, 12}, {30, 30}, {66, 55}, {9, 50}}}, {255, 200, 0, 150});
        canvas.triangles(
            std::array<Vertex, 3>{{{{70, 5}, {}, rgb(0xff0000)}, {{130, 9}, {}, transparent}, {{90, 58}}}});
        for (const Sampling sampling : {Sampling::nearest, Sampling::smooth}) {
            const float x = sampling == Sampling::nearest ? 5 : 100;
            canvas.triangles(
                solid.part({2, 2, 4, 4}).sampled(sampling),
                std::array<Vertex, 3>{{{{x, 62}, {0, 0}}, {{x + 91, 67}, {1.2F, 0}}, {{x + 9, 117}, {0, 1}}}});
        }
    });
    EXPECT_LE(apart(frame), 20);
}

TEST_P(Agreement, OnBlurAndGrey) {
    for (const Softening softening : {Softening{.grey = 0.7F}, Softening{0.6F}, Softening{4, 1}}) {
        const Frame frame = frame_of({logical, logical * 2}, [&](Canvas& canvas) {
            draw_world(canvas);
            canvas.sharpen();
            canvas.soften(softening);
        });
        EXPECT_EQ(apart(frame), 0) << softening.blur;
    }
}

TEST_P(Agreement, OnTexturesThatWereUploadedAheadInSlices) {
    const Image large = atlas.add(confetti({1100, 1000}, rng, true));
    int calls = 1;
    while (renderer->upload_ahead(atlas)) ++calls;
    EXPECT_GE(calls, 3);
    EXPECT_EQ(apart(frame_of({logical}, [&](Canvas& canvas) { canvas.sprite(large, {-900, -420}); })), 0);
}

TEST_P(Agreement, OnImpossibleNumbersAndChangedTextures) {
    const auto texture = std::make_shared<Texture>(Vec2i{30, 30});
    const Frame frame = frame_of({logical}, [&](Canvas& canvas) {
        draw_nonsense(canvas, solid);
        canvas.sprite(Image(texture, {0, 0, 30, 30}), {});
    });
    EXPECT_EQ(apart(frame), 0);
    texture->write({3, 9}, confetti({20, 5}, rng, false));
    EXPECT_EQ(apart(frame), 0);
    EXPECT_FALSE(renderer->capture(frame_of({{60'000, 1}}, [](Canvas&) {})));
    EXPECT_EQ(apart(frame), 0);
}

INSTANTIATE_TEST_SUITE_P(, Agreement, testing::Values(Backend::gpu, Backend::sdl),
                         [](const auto& test) { return test.param == Backend::gpu ? "gpu" : "sdl"; });

} // namespace
} // namespace gr
