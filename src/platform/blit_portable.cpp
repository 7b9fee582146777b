// The blitter for any processor: a pixel at a time.
#include "blit.hpp"

namespace gr::detail {
namespace {

constexpr int lanes = 1;
using Floats = float;
using Ints = std::int32_t;
using Pixels = std::uint32_t;

constexpr Pixels alternate = 0x00ff00ff;

Floats lane_numbers() { return 0; }
Ints to_ints(Floats value) { return static_cast<Ints>(value); }
Pixels to_pixels(Ints value) { return static_cast<Pixels>(value); }
int first_lane(Ints value) { return value; }
bool any(bool chosen) { return chosen; }

Pixels load(const std::uint32_t* from, int /*count*/ = lanes) { return *from; }
void store(std::uint32_t* to, Pixels pixels, int /*count*/ = lanes) { *to = pixels; }
Pixels gather(const std::uint32_t* from, Ints offsets) { return from[offsets]; }
Pixels shuffle(Pixels pixels, Ints /*order*/) { return pixels; }

Pixels alpha_of(Pixels pixels) { return (pixels >> 24) * 0x01010101; }

Pixels product(Pixels a, Pixels b) {
    Pixels result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (((a >> shift & 255) * (b >> shift & 255) + 128) * 257 >> 16) << shift;
    return result;
}

Pixels behind(Pixels pixels, Pixels front) {
    const auto scaled = [clear = ~front >> 24](Pixels pair) {
        const Pixels wide = (pair & alternate) * clear + 0x00800080;
        return (wide + (wide >> 8 & alternate)) >> 8 & alternate;
    };
    return scaled(pixels) | scaled(pixels >> 8) << 8;
}

Pixels sum(Pixels a, Pixels b) {
    const auto added = [](Pixels one, Pixels other) {
        const Pixels wide = (one & alternate) + (other & alternate);
        return (wide | (wide >> 8 & alternate) * 255) & alternate;
    };
    return added(a, b) | added(a >> 8, b >> 8) << 8;
}

Pixels between(Pixels from, Pixels to, Ints weight) {
    const auto mixed = [share = to_pixels(weight)](Pixels a, Pixels b) {
        return ((a & alternate) * (256 - share) + (b & alternate) * share + 0x00800080) >> 8 & alternate;
    };
    return mixed(from, to) | mixed(from >> 8, to >> 8) << 8;
}

#include "blit_loops.inl"

} // namespace

void blit_portably(const Blit& blit) { run(blit); }

} // namespace gr::detail
