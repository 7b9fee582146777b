#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace gr::detail {

/// Sorts by an unsigned key, and keeps equals in their order. It passes only over the bits in which the keys differ,
/// and not at all if they are in order already. `spare` and `starts` are only memory to work in.
template <class T>
void radix_sort(std::vector<T>& items, std::vector<T>& spare, std::vector<std::uint32_t>& starts, auto key_of) {
    std::uint64_t differing = 0;
    bool sorted = true;
    for (std::size_t i = 1; i < items.size(); ++i) {
        differing |= key_of(items[i - 1]) ^ key_of(items[i]);
        sorted &= key_of(items[i - 1]) <= key_of(items[i]);
    }
    if (sorted) return;

    spare.resize(items.size());
    // Wide digits save passes, as long as their table is no larger than the items and stays in the cache.
    const int widest = std::clamp(std::bit_width(items.size()), 6, 14);
    while (differing != 0) {
        const int shift = std::countr_zero(differing);
        const int width = std::bit_width(differing >> shift & ((1U << widest) - 1));
        const std::uint64_t mask = (1U << width) - 1;
        differing &= ~(mask << shift);

        const auto digit_of = [&](const T& item) { return std::uint64_t{key_of(item)} >> shift & mask; };
        starts.assign(mask + 1, 0);
        for (const T& item : items) ++starts[digit_of(item)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const T& item : items) spare[starts[digit_of(item)]++] = item;
        items.swap(spare);
    }
}

} // namespace gr::detail
