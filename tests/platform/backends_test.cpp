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
    const Frame frame = frame_of({logical}, [this](Canvas& canvas) {
        for (int i = 0; i < 15; ++i) {
            canvas.sprite(sheer, Vec2(Vec2i{i % 5, i / 5}) * 50,
                          {anchor::centre, {2, 2.5F}, rng.between(0.0F, 360.0F), white, static_cast<Flip>(i % 8)});
        }
        canvas.line({0, 0}, {200, 70}, white, 3);
    });
    EXPECT_LE(apart(frame), logical.x * logical.y / 200);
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
