#include "pictures.hpp"
#include "platform/rasteriser.hpp"

namespace gr {
namespace {

using namespace test;

TEST(Blitter, GivesTheSamePixelsWithAnyInstructionsAndKeepsToItsTarget) {
    constexpr Vec2i size{61, 37};
    constexpr Texel guard = 0x12345678;
    Rng rng(3);
    const Image hard = Atlas().add(confetti({19, 13}, rng, false));
    const auto point = [&] { return Vec2{rng.between(-9.0F, 70.0F), rng.between(-9.0F, 45.0F)}; };
    const auto color = [&] { return rng.chance(0.5F) ? white : std::bit_cast<Color>(static_cast<Texel>(rng.next())); };

    for (int round = 0; round < 100; ++round) {
        const Frame frame = frame_of({.size = size, .background = color()}, [&](Canvas& canvas) {
            const Image image = hard.sampled(static_cast<Sampling>(round % 2));
            canvas.with_blend(static_cast<Blend>(round % 3), [&] {
                canvas.sprite(image, point(), {.tint = color()});
                canvas.sprite(image, point(),
                              {.scale = {rng.between(0.3F, 4.0F), rng.between(0.3F, 4.0F)},
                               .degrees = rng.chance(0.5F) ? 0 : rng.between(0.0F, 360.0F),
                               .tint = color(),
                               .flip = static_cast<Flip>(rng.chance(0.5F) ? 0 : rng.below(8)),
                               .flash = color().faded(rng.between(-1.0F, 1.0F))});
                canvas.fill(Rect::at(point(), point()), color().faded(0.3F));
                canvas.line(point(), point(), color(), 3);
                canvas.triangles(image,
                                 std::array<Vertex, 3>{{{point(), {}, color()}, {point(), {1, 0}}, {point(), {0, 1}}}});
            });
        });
        const auto drawn = [&](bool portable) {
            std::vector<Texel> memory(std::size_t{size.x + 8} * (size.y + 1), guard);
            detail::Rasteriser rasteriser({memory.data(), size, size.x + 8}, Recti::at({}, size),
                                          frame.lists[0].background, portable);
            const detail::ConstPixmap sheet{hard.texture()->pin(), hard.texture()->size()};
            detail::for_each_batch(frame.lists[0],
                                   [&](const detail::BatchParts& parts) { rasteriser.draw(parts, sheet); });
            hard.texture()->unpin();
            return memory;
        };
        const std::vector<Texel> widest = drawn(false);
        ASSERT_TRUE(widest == drawn(true)) << round;
        ASSERT_EQ(std::ranges::count(widest, guard), std::ssize(widest) - std::ptrdiff_t{size.x} * size.y);
    }
}

} // namespace
} // namespace gr
