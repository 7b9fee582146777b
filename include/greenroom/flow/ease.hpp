#pragma once

#include <algorithm>

namespace gr {

/// Maps the part of a tween's time that has passed to the part of its way: 0 to 0 and 1 to 1.
using Ease = float (*)(float);

/// `in` starts slowly, `out` ends slowly, `in_out` does both. All are plain arithmetic, the same on every platform.
namespace ease {

/// At an even speed.
constexpr float linear(float t) { return t; }

/// The second, third and fifth powers: the higher, the slower the start.
///@{
constexpr float in_quad(float t) { return t * t; }
constexpr float in_cubic(float t) { return t * t * t; }
constexpr float in_quint(float t) { return t * t * t * t * t; }
///@}

/// Draws back a little before it sets off.
constexpr float in_back(float t) { return t * t * (t + 1.70158F * (t - 1)); }

/// A quarter of a sine wave, to within 0.0002.
constexpr float out_sine(float t) {
    const float square = t * t;
    return t + t * (1 - square) * (0.5704F - 0.0718F * square);
}

/// Overshoots and swings to rest.
constexpr float out_elastic(float t) {
    const float quarters = 13 * t + 1; // of a wave that starts at its crest
    const int quarter = static_cast<int>(quarters);
    const float part = quarters - static_cast<float>(quarter);
    const float wave = out_sine(quarter % 2 == 0 ? part : 1 - part) * (quarter % 4 < 2 ? 1.0F : -1.0F);
    return 1 - wave * in_quint(1 - t) * (1 - t);
}

/// Lands and bounces three times, each a quarter as high as the last.
constexpr float out_bounce(float t) {
    const float x = 2.75F * t;
    const auto arc = [x](float middle, float half_width) { return in_quad(half_width) - in_quad(x - middle); };
    return 1 - std::max({arc(0, 1), arc(1.5F, 0.5F), arc(2.25F, 0.25F), arc(2.625F, 0.125F)});
}

/// Makes an `out` of an `in`, and the other way round.
template <Ease curve>
constexpr float reversed(float t) {
    return 1 - curve(1 - t);
}

/// Makes an `in_out` of an `in`.
template <Ease curve>
constexpr float mirrored(float t) {
    return t < 0.5F ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2;
}

/// Those curves, the other way round.
///@{
inline constexpr Ease out_quad = reversed<in_quad>;
inline constexpr Ease out_cubic = reversed<in_cubic>;
inline constexpr Ease out_quint = reversed<in_quint>;
inline constexpr Ease out_back = reversed<in_back>;
inline constexpr Ease in_sine = reversed<out_sine>;
inline constexpr Ease in_elastic = reversed<out_elastic>;
inline constexpr Ease in_bounce = reversed<out_bounce>;
///@}

/// The `in` curve for the first half, and the `out` for the second.
///@{
inline constexpr Ease in_out_quad = mirrored<in_quad>;
inline constexpr Ease in_out_cubic = mirrored<in_cubic>;
inline constexpr Ease in_out_quint = mirrored<in_quint>;
inline constexpr Ease in_out_back = mirrored<in_back>;
inline constexpr Ease in_out_sine = mirrored<reversed<out_sine>>;
///@}

} // namespace ease
} // namespace gr
