#pragma once

#include <greenroom/core/rng.hpp>
#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/renderer.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <limits>

namespace gr::test {

inline Frame frame_of(const Screen& screen, const auto& draw) {
    Frame frame;
    Typesetter typesetter;
    {
        Canvas canvas(frame, screen, typesetter);
        draw(canvas);
    }
    return frame;
}

/// Neighbours differ widely, so that a sample that is one texel out shows.
inline Bitmap confetti(Vec2i size, Rng& rng, bool opaque) {
    Bitmap bitmap(size);
    for (Color& texel : bitmap.pixels)
        texel = rgb(static_cast<std::uint32_t>(rng.next())).faded(opaque ? 1 : rng.between(-0.5F, 2.0F));
    return bitmap;
}

/// How many pixels differ by more than `levels` in a premultiplied channel.
inline int pixels_apart(const Bitmap& a, const Bitmap& b, int levels) {
    if (a.size != b.size) return std::numeric_limits<int>::max();
    const auto weighted = [](Color color) { return color * Color{color.a, color.a, color.a, 255}; };
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        if (a.pixels[i] == b.pixels[i]) continue;
        const Color p = weighted(a.pixels[i]);
        const Color q = weighted(b.pixels[i]);
        count += static_cast<int>(
            std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)}) > levels);
    }
    return count;
}

class Software : public testing::Test {
protected:
    Bitmap capture(const Screen& screen, const auto& draw) { return renderer->capture(frame_of(screen, draw)).value(); }

    std::unique_ptr<Renderer> renderer = Renderer::offscreen().value();
    Atlas atlas;
    Rng rng{1};
};

/// Whether no channel is more than `levels` out.
inline testing::AssertionResult near(Color actual, Color expected, int levels = 1) {
    if (pixels_apart(Bitmap({1, 1}, actual), Bitmap({1, 1}, expected), levels) == 0) return testing::AssertionSuccess();
    return testing::AssertionFailure() << format("it is {}, {}, {}, {}", actual.r, actual.g, actual.b, actual.a);
}

/// Makes every call with numbers that are not finite. None of them may draw.
inline void draw_nonsense(Canvas& canvas, const Image& image) {
    using Limits = std::numeric_limits<float>;
    for (const float bad : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), -1e30F}) {
        canvas.sprite(image, {bad, 1});
        canvas.sprite(image, {1, bad}, {.degrees = 30});
        canvas.sprite(image, {bad, bad}, {.scale = {bad, 1}, .degrees = bad});
        canvas.fill({bad, 0, 5, 5}, white);
        canvas.fill({0, bad, 5, 5}, white, bad);
        canvas.outline({bad, bad, 5, 5}, white, bad, bad);
        canvas.circle({bad, 0}, 5, white);
        canvas.line({bad, 0}, {bad, 9}, white);
        const std::array<Vec2, 3> points{{{bad, 0}, {bad, 9}, {bad, 4}}};
        canvas.polygon(points, white);
        canvas.loop(points, white);
        canvas.with_clip({bad, bad, 5, 5}, [&] { canvas.cover(white); });
        canvas.with_viewport({bad, 0, 5, 5}, [&] { canvas.soften({.blur = 1}); });
        canvas.text("far", {bad, 0});
        canvas.text("far", {}, {.origin = {bad, bad}});
        canvas.set_camera(Camera{{bad, 0}});
        canvas.sprite(image, {});
        canvas.set_camera({});
    }
}

} // namespace gr::test
