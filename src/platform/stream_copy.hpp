#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gr::detail {

/// A copy for a device to read. A long one goes past the caches, which saves fetching what it overwrites.
inline void stream_copy(std::span<const std::byte> from, std::byte* to) {
#ifdef __SSE2__
    constexpr std::size_t worth_it = std::size_t{256} * 1024;
    constexpr std::size_t block = sizeof(__m128i);
    if (from.size() >= worth_it) {
        std::size_t done = -reinterpret_cast<std::uintptr_t>(to) % block;
        std::ranges::copy(from.first(done), to);
        for (; done + block <= from.size(); done += block) {
            _mm_stream_si128(reinterpret_cast<__m128i*>(to + done),
                             _mm_loadu_si128(reinterpret_cast<const __m128i*>(from.data() + done)));
        }
        _mm_sfence();
        from = from.subspan(done);
        to += done;
    }
#endif
    std::ranges::copy(from, to);
}

} // namespace gr::detail
