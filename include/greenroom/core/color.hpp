#pragma once

#include <greenroom/core/geometry.hpp>

#include <cstdint>

namespace gr {

/// sRGB with straight alpha.
struct Color {
    /// From 0 to 255.
    ///@{
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    ///@}
    std::uint8_t a = 255; ///< From 0, invisible, to 255, opaque.

    constexpr bool operator==(const Color&) const = default;

    /// The same colour with its alpha multiplied by `opacity`, which is held between 0 and 1.
    [[nodiscard]] constexpr Color faded(float opacity) const;
};

/// `rgb(0xff8800)` is orange.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// `from` at 0 and below, `to` at 1 and above.
[[nodiscard]] constexpr Color mix(Color from, Color to, float t) {
    const auto channel = [t](float a, float b) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and std::lround is not constexpr everywhere
        return static_cast<std::uint8_t>(mix(a, b, std::clamp(t, 0.0F, 1.0F)) + 0.5F);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

constexpr Color Color::faded(float opacity) const { return mix({r, g, b, 0}, *this, opacity); }

/// One colour tinted by another.
[[nodiscard]] constexpr Color operator*(Color color, Color tint) {
    const auto channel = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {channel(color.r, tint.r), channel(color.g, tint.g), channel(color.b, tint.b), channel(color.a, tint.a)};
}

inline constexpr Color white = rgb(0xffffff);   ///< As a tint, it changes nothing.
inline constexpr Color black = rgb(0x000000);   ///< Opaque.
inline constexpr Color transparent{0, 0, 0, 0}; ///< Black with no alpha, so a `mix` towards it darkens too.

} // namespace gr
