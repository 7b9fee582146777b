// The blitter for processors with AVX2: eight pixels at a time. The build compiles this file alone for them.
#include "blit.hpp"

#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics,*-cstyle-cast,google-readability-casting): such casts keep a vector's bits
namespace gr::detail {
namespace {

constexpr int lanes = 8;
using Floats [[gnu::vector_size(32)]] = float;
using Ints [[gnu::vector_size(32)]] = std::int32_t;
using Pixels [[gnu::vector_size(32)]] = std::uint32_t;
/// Every other channel, with room for a product.
using Wide [[gnu::vector_size(32)]] = std::uint16_t;

Floats lane_numbers() { return Floats{0, 1, 2, 3, 4, 5, 6, 7}; }
Ints to_ints(Floats values) { return __builtin_convertvector(values, Ints); }
Pixels to_pixels(Ints values) { return (Pixels)values; }
int first_lane(Ints values) { return values[0]; }
bool any(Ints chosen) { return _mm256_movemask_epi8((__m256i)chosen) != 0; }

__m256i first_lanes(int count) { return (__m256i)(Ints{0, 1, 2, 3, 4, 5, 6, 7} < count); }

Pixels load(const std::uint32_t* from) { return (Pixels)_mm256_loadu_si256((const __m256i_u*)from); }
Pixels load(const std::uint32_t* from, int count) {
    return (Pixels)_mm256_maskload_epi32((const int*)from, first_lanes(count));
}
void store(std::uint32_t* to, Pixels pixels) { _mm256_storeu_si256((__m256i_u*)to, (__m256i)pixels); }
void store(std::uint32_t* to, Pixels pixels, int count) {
    _mm256_maskstore_epi32((int*)to, first_lanes(count), (__m256i)pixels);
}
Pixels gather(const std::uint32_t* from, Ints offsets) {
    return (Pixels)_mm256_i32gather_epi32((const int*)from, (__m256i)offsets, 4);
}
Pixels shuffle(Pixels pixels, Ints order) {
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels, (__m256i)order);
}

Wide even(Pixels pixels) { return (Wide)pixels & 255; }
Wide odd(Pixels pixels) { return (Wide)pixels >> 8; }
Pixels joined(Wide evens, Wide odds) { return (Pixels)(evens | odds << 8); }
Wide scaled(Wide a, Wide b) { return (Wide)_mm256_mulhi_epu16((__m256i)(a * b + 128), _mm256_set1_epi16(257)); }

/// Each byte of the result is the byte of its own pixel that `pattern` names, or zero for 0x80.
Pixels bytes(Pixels pixels, std::uint32_t pattern) {
    const Pixels starts = Pixels{0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101;
    return (Pixels)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)(starts + pattern));
}

Pixels alpha_of(Pixels pixels) { return bytes(pixels, 0x03030303); }
Pixels product(Pixels a, Pixels b) { return joined(scaled(even(a), even(b)), scaled(odd(a), odd(b))); }

Pixels behind(Pixels pixels, Pixels front) {
    const auto clear = (Wide)bytes(~front, 0x80038003);
    return joined(scaled(even(pixels), clear), scaled(odd(pixels), clear));
}

Pixels sum(Pixels a, Pixels b) { return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b); }

Pixels between(Pixels from, Pixels to, Ints weights) {
    const auto share = (Wide)(weights | weights << 16);
    const auto mixed = [share](Wide a, Wide b) -> Wide { return (a * (256 - share) + b * share + 128) >> 8; };
    return joined(mixed(even(from), even(to)), mixed(odd(from), odd(to)));
}

#include "blit_loops.inl"

} // namespace

void blit_with_avx2(const Blit& blit) { run(blit); }

} // namespace gr::detail
// NOLINTEND(portability-simd-intrinsics,*-cstyle-cast,google-readability-casting)
