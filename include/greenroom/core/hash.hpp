#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace gr {

namespace detail {
/// The step of SplitMix64: 2^64 over the golden ratio.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;
} // namespace detail

/// Spreads every bit of `x` over the whole result (the finaliser of SplitMix64).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

/// A digest of a sequence of values that is the same on every platform. It finds changes; it is not cryptographic.
class Hasher {
public:
    /// Order counts, but the width of the type does not: an `int` and an equal `long` give the same digest.
    constexpr Hasher& add(std::integral auto number) {
        value_ = scramble(value_ + detail::golden_step + static_cast<std::uint64_t>(number));
        return *this;
    }
    /// By its bits, so 0 and -0 differ.
    constexpr Hasher& add(double number) { return add(std::bit_cast<std::uint64_t>(number)); }
    /// With its length, so "ab" and "c" differ from "a" and "bc".
    constexpr Hasher& add(std::string_view text) {
        for (const char byte : text) add(static_cast<unsigned char>(byte));
        return add(text.size());
    }

    /// The digest so far, which is 0 before anything is added.
    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

} // namespace gr
