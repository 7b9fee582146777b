#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <gtest/gtest.h>

#include <numbers>

namespace gr {
namespace {

constexpr Screen tripled{{100, 50}, {300, 150}};

Rect box_of(const Quad& quad) { return {quad.left, quad.top, quad.right - quad.left, quad.bottom - quad.top}; }

class Drawing : public testing::Test {
protected:
    const Frame& draw(const Screen& screen, const auto& what) {
        Canvas canvas(frame, screen, type);
        what(canvas);
        return frame;
    }
    /// In pixels, with each weighted by its alpha.
    float area_covered(const auto& what) {
        float sum = 0;
        for (const Quad& quad : draw({{200, 200}}, what).lists[0].quads)
            sum += box_of(quad).width * box_of(quad).height * static_cast<float>(quad.tint.a) / 255;
        return sum;
    }
    Quad sprite_with(const SpriteStyle& style) {
        return draw({{100, 50}}, [&](Canvas& canvas) { canvas.sprite(image, {10, 20}, style); }).lists[0].quads.at(0);
    }

    Frame frame;
    Typesetter type;
    Atlas atlas;
    Image image = atlas.add(Bitmap({8, 4}, white));
};

TEST_F(Drawing, HasOnlyTheListsItNeeds) {
    const auto world = [&](Canvas& canvas) { canvas.sprite(image, {}); };
    draw(tripled, world);
    ASSERT_EQ(frame.lists.size(), 2U);
    EXPECT_EQ(frame.lists[0].size, tripled.size);
    EXPECT_EQ(frame.lists[1].batches.at(0).picture, 0U);
    EXPECT_EQ(box_of(frame.lists[1].quads.at(0)), (Rect{0, 0, 300, 150}));

    EXPECT_EQ(draw({{100, 50}}, world).lists.size(), 1U);
    draw(tripled, [](Canvas& canvas) { canvas.text("menu", {}); });
    ASSERT_EQ(frame.lists.size(), 1U);
    EXPECT_EQ(frame.lists[0].size, tripled.pixels);
}

TEST_F(Drawing, ImagesOfOneAtlasAndShapesMakeOneBatch) {
    const Image other = atlas.add(Bitmap({2, 2}));
    draw({{100, 50}}, [&](Canvas& canvas) {
        canvas.sprite({}, {});
        for (const Image& each : {image, other, image}) {
            canvas.fill({0, 0, 1, 1}, white);
            canvas.sprite(each, {});
        }
    });
    EXPECT_EQ(frame.lists[0].quads.size(), 6U);
    EXPECT_EQ(frame.lists[0].batches.size(), 1U);
}

TEST_F(Drawing, ASteadyFrameIsEqualAndKeepsItsMemory) {
    const auto scene = [&](Canvas& canvas) {
        canvas.sprite(image, {1, 2});
        canvas.text("Score", {});
    };
    const Frame first = draw(tripled, scene); // NOLINT(performance-unnecessary-copy-initialization): it is redrawn
    const Quad* const memory = frame.lists.back().quads.data();
    EXPECT_EQ(draw(tripled, scene), first);
    EXPECT_EQ(frame.lists.back().quads.data(), memory);
}

TEST_F(Drawing, AStyleActsAboutTheOrigin) {
    EXPECT_EQ(box_of(sprite_with({.origin = anchor::bottom, .scale = {2, 3}})), (Rect{2, 8, 16, 12}));
    EXPECT_EQ(box_of(sprite_with({.flip = Flip::diagonal})), (Rect{10, 20, 4, 8}));
    EXPECT_EQ(box_of(sprite_with({.scale = {-1, 1}})), (Rect{2, 20, 8, 4}));
    EXPECT_EQ(sprite_with({.scale = {-1, 1}}).flip, Flip::horizontal);
    EXPECT_EQ(box_of(sprite_with({.degrees = 90})), (Rect{6, 20, 4, 8}));
    EXPECT_EQ(sprite_with({.degrees = -270}), sprite_with({.degrees = 90}));
    EXPECT_EQ(sprite_with({.degrees = 180}), sprite_with({.scale = {-1, -1}}));
    EXPECT_EQ(sprite_with({.degrees = 45}).turn, Quad::full_turn / 8);
    EXPECT_NEAR(box_of(sprite_with({.degrees = 45})).centre().x, 10 + std::numbers::sqrt2, 1e-4);
}

TEST_F(Drawing, SharpeningMovesNoSprite) {
    draw(tripled, [&](Canvas& canvas) {
        canvas.set_camera(Camera{{20.3F, 9.6F}, 2});
        EXPECT_EQ(canvas.visible(), (Rect{-4.5F, -3, 50, 25}));
        canvas.sprite(image, {10.2F, 5.4F});
        canvas.sharpen();
        canvas.sprite(image, {10.2F, 5.4F});
        canvas.sprite(image, {10.2F, 5.4F});
    });
    const Rect expected = Rect::at(snap(box_of(frame.lists[0].quads[0]).corner()) * 3, {48, 24});
    EXPECT_EQ(box_of(frame.lists[1].quads.at(1)), expected);
    EXPECT_EQ(box_of(frame.lists[1].quads.at(2)), expected);
}

TEST_F(Drawing, APictureGoesBeforeTheListThatShowsIt) {
    const auto world = [&](Canvas& canvas) { canvas.sprite(image, {}); };
    const Frame old = draw(tripled, world); // NOLINT(performance-unnecessary-copy-initialization): it is redrawn
    draw(tripled, [&](Canvas& canvas) {
        world(canvas);
        canvas.picture(old, {50, 0, 50, 50}, 0.5F, {0.5F, 0, 0.5F, 1});
        world(canvas);
    });
    ASSERT_EQ(frame.lists.size(), 4U);
    EXPECT_EQ(frame.lists[1].quads, old.lists[0].quads);
    EXPECT_EQ(frame.lists[2].batches.at(0).picture, 1U);
    EXPECT_EQ(frame.lists[3].batches, (std::vector<Batch>{{0, nullptr, 0}, {1, nullptr, 2}, {2, image.texture()}}));
    EXPECT_EQ(Recti(frame.lists[3].quads[1].source), (Recti{150, 0, 150, 150}));
}

TEST_F(Drawing, AWholePictureOnABlankCanvasCostsNoFurtherList) {
    const Frame old = draw(tripled, [&](Canvas& canvas) { canvas.sprite(image, {}); }); // NOLINT(*-copy-*): redrawn
    EXPECT_EQ(draw(tripled, [&](Canvas& canvas) { canvas.picture(old, {0, 0, 100, 50}); }), old);
}

TEST_F(Drawing, RoundShapesCoverTheirArea) {
    constexpr float pi = std::numbers::pi_v<float>;
    const auto rounded = [](float width, float height, float radius) {
        return width * height - (4 - pi) * radius * radius;
    };
    EXPECT_NEAR(area_covered([](Canvas& canvas) { canvas.circle({80.3F, 90}, 40, white); }), pi * 1600, 3);
    EXPECT_NEAR(area_covered([](Canvas& canvas) { canvas.circle({0, 0}, 40, white); }), pi * 400, 1);
    EXPECT_NEAR(area_covered([](Canvas& canvas) { canvas.fill({5, 5, 90, 60}, white, 9); }), rounded(90, 60, 9), 2);
    EXPECT_NEAR(area_covered([](Canvas& canvas) { canvas.outline({5, 5, 90, 60}, white, 2, 9); }),
                rounded(90, 60, 9) - rounded(86, 56, 7), 2);
    EXPECT_EQ(area_covered([](Canvas& canvas) { canvas.outline({5, 5, 90, 60}, white, 3); }), 90 * 60 - 84 * 54);
    EXPECT_EQ(area_covered([](Canvas& canvas) { canvas.outline({5, 5, 90, 60}, white, 300); }), 90 * 60);
    EXPECT_EQ(area_covered([](Canvas& canvas) { canvas.circle({0, 0}, 1e9F, white); }), 200 * 200);
}

TEST(Camera, StaysInsideBoundsOrCentresOnThem) {
    const Camera kept = Camera{{-50, 500}, 2}.kept_inside({0, 0, 1000, 20}, {100, 50});
    EXPECT_EQ(kept.centre, (Vec2{25, 10}));
    EXPECT_EQ(kept.to_world({0, 25}, {100, 50}), (Vec2{0, 10}));
}

} // namespace
} // namespace gr
