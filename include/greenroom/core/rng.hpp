#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/hash.hpp>

#include <cstdint>
#include <ranges>
#include <utility>

namespace gr {

/// Seeded random numbers (SplitMix64) that are the same on every platform, which the standard distributions are not.
class Rng {
public:
    /// Any seed will do, 0 included.
    constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}

    /// 64 random bits. The other functions are all made from it.
    constexpr std::uint64_t next() { return scramble(state_ += detail::golden_step); }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        require(low <= high, "a random number was asked for from an empty range");
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(next() % count));
    }
    /// From 0 up to, but not including, `count`.
    constexpr int below(int count) { return between(0, count - 1); }
    /// From 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
    /// Spread evenly from `low` to `high`. Rounding can give `high` itself.
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    /// Never true at 0, and always at 1. It uses up one number either way.
    constexpr bool chance(float probability) { return unit() < probability; }

    /// One of the items, each as likely as the next, and not a copy. An empty range throws Bug.
    template <std::ranges::random_access_range Range>
    constexpr decltype(auto) pick(Range& items) {
        return std::ranges::begin(items)[below(static_cast<int>(std::ranges::size(items)))];
    }

    /// In place, and into the same order on every platform, which `std::shuffle` does not promise.
    template <std::ranges::random_access_range Range>
    constexpr void shuffle(Range& items) {
        const auto first = std::ranges::begin(items);
        for (int left = static_cast<int>(std::ranges::size(items)); left > 1; --left)
            std::ranges::iter_swap(first + (left - 1), first + below(left));
    }

    /// A new stream, whose use does not disturb this one.
    constexpr Rng fork() { return Rng(next()); }

    /// The seed of a generator that would go on from here.
    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace gr
