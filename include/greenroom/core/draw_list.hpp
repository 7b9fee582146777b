#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/geometry.hpp>
#include <greenroom/core/texture.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gr {

/// Mirrorings of an image. The diagonal one swaps x and y, and comes before the other two.
enum class Flip : std::uint8_t { none = 0, horizontal = 1, vertical = 2, diagonal = 4 };

[[nodiscard]] constexpr Flip operator|(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
[[nodiscard]] constexpr Flip operator^(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) ^ static_cast<unsigned>(b));
}
[[nodiscard]] constexpr bool has(Flip flips, Flip one) { return (flips | one) == flips; }

/// Any number as a whole number from `low` to `high`: the fraction is dropped, and not a number gives `low`.
[[nodiscard]] constexpr int clamp_to_int(double value, int low, int high) {
    return value > low ? static_cast<int>(value < high ? value : high) : low;
}

/// One sprite, glyph or plain rectangle, laid out as the GPU reads it.
struct Quad {
    /// In the list's pixels. A quad covers the pixels whose centres it holds, so quads that share an edge leave no
    /// seam. It draws nothing unless its width and height are positive and finite.
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    /// The texels that cover it, sampled at the centre of each pixel. An empty source means the plain tint.
    BasicRect<std::uint16_t> source;
    Color tint = white;
    /// Clockwise about its centre, in 65,536ths of a turn.
    std::uint16_t turn = 0;
    Flip flip = Flip::none;
    /// Every texel of the source is known to be opaque, so a renderer may copy where it would blend.
    bool opaque = false;

    static constexpr int full_turn = 65'536;

    bool operator==(const Quad&) const = default;
};
static_assert(sizeof(Quad) == 32);

/// A run of quads with one source: a texture, or the picture that an earlier list of the frame draws.
/// Plain quads need no source and join any run.
struct Batch {
    /// The run lasts until the next batch's first quad.
    std::uint32_t first_quad = 0;
    std::shared_ptr<const Texture> texture;
    std::optional<std::uint32_t> picture;

    bool operator==(const Batch&) const = default;
};

/// A picture as a recipe: fill with the background, then blend each quad over it in order.
struct DrawList {
    Vec2i size;
    /// Opaque or fully transparent.
    Color background = black;
    std::vector<Quad> quads;
    std::vector<Batch> batches;

    bool operator==(const DrawList&) const = default;
};

/// All that a renderer needs to show one moment of a game. The last list is what the player sees.
struct Frame {
    std::vector<DrawList> lists;

    bool operator==(const Frame&) const = default;
};

} // namespace gr
