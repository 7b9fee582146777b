#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace gr::detail {

/// Sorts by an unsigned key, and keeps equals in their order. It takes one pass for each byte in which the keys differ,
/// and none if they are in order already. `spare` is only memory to work in.
template <class T>
void radix_sort(std::vector<T>& items, std::vector<T>& spare, auto key_of) {
    std::uint64_t differing = 0;
    bool sorted = true;
    for (std::size_t i = 1; i < items.size(); ++i) {
        differing |= key_of(items[i - 1]) ^ key_of(items[i]);
        sorted &= key_of(items[i - 1]) <= key_of(items[i]);
    }
    spare.resize(items.size());
    for (int shift = 0; shift < 64 && !sorted; shift += 8) {
        if ((differing >> shift & 0xff) == 0) continue;
        const auto byte_of = [&](const T& item) { return std::uint64_t{key_of(item)} >> shift & 0xff; };
        std::array<std::uint32_t, 256> starts{};
        for (const T& item : items) ++starts[byte_of(item)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const T& item : items) spare[starts[byte_of(item)]++] = item;
        items.swap(spare);
    }
}

} // namespace gr::detail
