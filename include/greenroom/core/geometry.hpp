#pragma once

#include <algorithm>
#include <cmath>

namespace gr {

/// A point, size or direction. x runs right and y runs down.
template <class T>
struct BasicVec2 {
    /// Its components, 0 by default.
    ///@{
    T x{};
    T y{};
    ///@}

    /// Conversion to whole numbers drops the fraction.
    template <class U>
    constexpr explicit operator BasicVec2<U>() const {
        return {static_cast<U>(x), static_cast<U>(y)};
    }

    constexpr bool operator==(const BasicVec2&) const = default;

    /// Arithmetic works on x and y apart, even between two vectors: `size * scale` is no dot product.
    ///@{
    constexpr BasicVec2 operator-() const { return {-x, -y}; }
    constexpr BasicVec2& operator+=(BasicVec2 other) { return *this = *this + other; }
    constexpr BasicVec2& operator-=(BasicVec2 other) { return *this = *this - other; }
    constexpr BasicVec2& operator*=(T factor) { return *this = *this * factor; }
    friend constexpr BasicVec2 operator+(BasicVec2 a, BasicVec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr BasicVec2 operator-(BasicVec2 a, BasicVec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr BasicVec2 operator*(BasicVec2 a, BasicVec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr BasicVec2 operator/(BasicVec2 a, BasicVec2 b) { return {a.x / b.x, a.y / b.y}; }
    friend constexpr BasicVec2 operator*(BasicVec2 a, T factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr BasicVec2 operator*(T factor, BasicVec2 a) { return a * factor; }
    friend constexpr BasicVec2 operator/(BasicVec2 a, T divisor) { return {a.x / divisor, a.y / divisor}; }
    ///@}
};

using Vec2 = BasicVec2<float>; ///< For what moves, and may lie between pixels.
using Vec2i = BasicVec2<int>;  ///< For whole pixels, texels and cells.

/// Holds its top and left edges but not its bottom and right, so rectangles that touch do not overlap.
template <class T>
struct BasicRect {
    /// Its top left corner.
    ///@{
    T x{};
    T y{};
    ///@}
    /// It is empty unless both are positive.
    ///@{
    T width{};
    T height{};
    ///@}

    /// From its top left corner.
    [[nodiscard]] static constexpr BasicRect at(BasicVec2<T> corner, BasicVec2<T> size) {
        return {corner.x, corner.y, size.x, size.y};
    }
    /// From its centre. With whole numbers, an odd size has its spare unit on the right and at the bottom.
    [[nodiscard]] static constexpr BasicRect around(BasicVec2<T> centre, BasicVec2<T> size) {
        return at(centre - size / T{2}, size);
    }

    /// Conversion to whole numbers drops the fractions of the corner and of the size, each by itself.
    template <class U>
    constexpr explicit operator BasicRect<U>() const {
        return BasicRect<U>::at(BasicVec2<U>(corner()), BasicVec2<U>(size()));
    }
    constexpr bool operator==(const BasicRect&) const = default;

    /// An edge that it does not hold: with whole numbers, one past its last column or row.
    ///@{
    [[nodiscard]] constexpr T right() const { return x + width; }
    [[nodiscard]] constexpr T bottom() const { return y + height; }
    ///@}
    /// The top left one.
    [[nodiscard]] constexpr BasicVec2<T> corner() const { return {x, y}; }
    /// Width and height. They can be negative, as after `clipped`.
    [[nodiscard]] constexpr BasicVec2<T> size() const { return {width, height}; }
    /// With whole numbers, half of an odd size is rounded down.
    [[nodiscard]] constexpr BasicVec2<T> centre() const { return corner() + size() / T{2}; }
    /// Whether it holds no point, its width or height being 0 or less.
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    /// A copy of the same size, with `by` added to its corner.
    [[nodiscard]] constexpr BasicRect moved(BasicVec2<T> by) const { return at(corner() + by, size()); }
    /// Larger by `margin` on every side.
    [[nodiscard]] constexpr BasicRect grown(T margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// The part that is also in `other`: empty if there is none.
    [[nodiscard]] constexpr BasicRect clipped(const BasicRect& other) const {
        const T left = std::max(x, other.x);
        const T top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    /// True on its top and left edges, and false on the other two.
    [[nodiscard]] constexpr bool contains(BasicVec2<T> point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// Touching is not enough. An empty rectangle does count if it lies strictly inside the other.
    [[nodiscard]] constexpr bool overlaps(const BasicRect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

using Rect = BasicRect<float>; ///< For what moves, and may lie between pixels.
using Recti = BasicRect<int>;  ///< For whole pixels, texels and cells.

/// The smallest rectangle that holds both. One of no size counts, as a point.
template <class T>
[[nodiscard]] constexpr BasicRect<T> joined(const BasicRect<T>& a, const BasicRect<T>& b) {
    const T left = std::min(a.x, b.x);
    const T top = std::min(a.y, b.y);
    return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

/// The dot product.
[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Euclidean, and the same on every platform, which `std::hypot` is not.
[[nodiscard]] inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// `from` at 0 and `to` at 1.
///@{
[[nodiscard]] constexpr float mix(float from, float to, float t) { return from + (to - from) * t; }
[[nodiscard]] constexpr Vec2 mix(Vec2 from, Vec2 to, float t) { return from + (to - from) * t; }
///@}

/// Moves `value` by at most `step` towards `target`, without passing it.
[[nodiscard]] constexpr float approach(float value, float target, float step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

/// Any number as a whole number from `low` to `high`: the fraction is dropped, and not a number gives `low`.
[[nodiscard]] constexpr int clamp_to_int(double value, int low, int high) {
    return value > low ? static_cast<int>(value < high ? value : high) : low;
}

/// The nearest pixel edge. Halves go up on both sides of zero, so a shape keeps its size wherever it is.
///@{
[[nodiscard]] inline float snap(float value) { return std::floor(value + 0.5F); }
[[nodiscard]] inline Vec2 snap(Vec2 v) { return {snap(v.x), snap(v.y)}; }
///@}

} // namespace gr
