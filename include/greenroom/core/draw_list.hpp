#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/geometry.hpp>
#include <greenroom/core/texture.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace gr {

struct ShaderCode;

/// Mirrorings of an image. The diagonal one swaps x and y, and comes before the other two.
enum class Flip : std::uint8_t { none = 0, horizontal = 1, vertical = 2, diagonal = 4 };

/// The mirrorings that are in either.
[[nodiscard]] constexpr Flip operator|(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
/// The mirrorings that are in just one: `flips ^ Flip::horizontal` toggles that one.
[[nodiscard]] constexpr Flip operator^(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) ^ static_cast<unsigned>(b));
}
/// Whether `flips` has all of `one`, and so always for `Flip::none`.
[[nodiscard]] constexpr bool has(Flip flips, Flip one) { return (flips | one) == flips; }

/// How an image is read between its texels. Neither way reads outside the image.
enum class Sampling : std::uint8_t {
    /// Hard texels, for pixel art.
    nearest,
    /// Bilinear, for painted art that is scaled or turned.
    smooth,
};

/// How a colour meets what is there already. Its alpha is how much.
enum class Blend : std::uint8_t {
    /// Covers it.
    normal,
    /// Brightens it, as fire and light do.
    add,
    /// Darkens it, as a shadow or a map of light does.
    multiply,
};

/// One sprite, glyph or plain rectangle, laid out as the GPU reads it.
struct Quad {
    /// In the list's pixels. A quad covers the pixels whose centres it holds, so quads that share an edge leave no
    /// seam. It draws nothing unless its width and height are positive and finite.
    ///@{
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    ///@}
    /// The texels that cover it, sampled at the centre of each pixel. An empty source means the plain tint.
    BasicRect<std::uint16_t> source;
    Color tint = white; ///< Multiplies each texel.
    /// Clockwise about its centre, in 65,536ths of a turn.
    std::uint16_t turn = 0;
    Flip flip = Flip::none;                ///< Mirrors the source, before the turn.
    Sampling sampling = Sampling::nearest; ///< Means nothing to a plain quad.

    static constexpr int full_turn = 65'536; ///< 360 degrees, in the units of `turn`.

    bool operator==(const Quad&) const = default;
};
static_assert(sizeof(Quad) == 32);

/// A corner of a triangle.
struct Vertex {
    Vec2 at; ///< In the canvas's coordinates when given to it, and in pixels once in a list.
    /// The point of the image, in fractions of its size.
    Vec2 uv;
    Color tint = white; ///< Multiplies the texels, and shades into the other corners' tints.

    bool operator==(const Vertex&) const = default;
};

/// One of the many sprites that `Canvas::sprites` draws in a single call.
struct SpriteInstance {
    /// Of its centre.
    Vec2 at;
    Color tint = white; ///< Multiplies each texel.
    float scale = 1;    ///< About its centre. One that is not positive draws nothing.
    /// Clockwise.
    float degrees = 0;
    /// Which of the call's images it shows. One that is out of range draws nothing.
    std::uint32_t image = 0;

    bool operator==(const SpriteInstance&) const = default;
};

/// A batch of triangles: three of the list's vertices each. The batch's one quad has their source and sampling.
struct Triangles {
    std::uint32_t first_vertex = 0; ///< Into the list's `vertices`.
    std::uint32_t vertex_count = 0; ///< Three times the number of triangles.

    bool operator==(const Triangles&) const = default;
};

/// A batch of sprites that are not quads yet. The batch's quads are the images, centred on (0, 0).
struct Instances {
    /// The game's own memory, or null if they are in the list's `instances`, from `first` on.
    const SpriteInstance* borrowed = nullptr;
    std::uint32_t first = 0; ///< Means nothing while they are borrowed.
    std::uint32_t count = 0; ///< Of sprites, wherever they are.
    /// From their coordinates to the list's pixels.
    Vec2 scale{1, 1};
    Vec2 offset; ///< Added after `scale`, in the list's pixels.

    /// Borrowed sprites may have changed since, so they equal nothing.
    bool operator==(const Instances& other) const {
        return borrowed == nullptr && other.borrowed == nullptr && first == other.first && count == other.count &&
               scale == other.scale && offset == other.offset;
    }

    /// The quad that a sprite comes to. It is empty if there is no such image, or the angle is huge or not a number.
    [[nodiscard]] Quad quad_of(const SpriteInstance& sprite, std::span<const Quad> images) const {
        if (sprite.image >= images.size()) return {};
        Quad quad = images[sprite.image];
        const Vec2 centre = sprite.at * scale + offset;
        quad.left = centre.x + quad.left * sprite.scale;
        quad.top = centre.y + quad.top * sprite.scale;
        quad.right = centre.x + quad.right * sprite.scale;
        quad.bottom = centre.y + quad.bottom * sprite.scale;
        quad.tint = sprite.tint;
        if (sprite.degrees == 0) return quad;
        constexpr float most_degrees = 1e12F;
        if (!(std::abs(sprite.degrees) < most_degrees)) return {};
        quad.turn = static_cast<std::uint16_t>(static_cast<std::int64_t>(sprite.degrees * (Quad::full_turn / 360.0)));
        return quad;
    }
};

/// What happens to a batch's texels on their way to the picture: the shader, the flash, the tint, then the blend.
struct Paint {
    Blend blend = Blend::normal; ///< The last step.
    /// Takes the place of a texel's colour, as far as its alpha says, and leaves the texel's own alpha.
    Color flash = transparent;
    /// No pixel outside it changes.
    std::optional<Recti> clip;
    std::shared_ptr<const ShaderCode> shader; ///< Null for none.
    /// Where the shader's values start in the list's `parameters`.
    std::uint32_t first_parameter = 0;

    bool operator==(const Paint&) const = default;
};

/// A run of quads with one paint and one source: a texture, or the picture that an earlier list of the frame draws.
/// Plain quads need no source. Those before the first batch have the default paint.
struct Batch {
    /// The run lasts until the next batch's first quad.
    std::uint32_t first_quad = 0;
    std::shared_ptr<const Texture> texture; ///< Null if the source is a picture, or there is none.
    std::optional<std::uint32_t> picture;   ///< An index into the frame's `lists`.
    Paint paint;                            ///< For the whole run.
    /// What is drawn, if not the quads as they are.
    std::variant<std::monostate, Triangles, Instances> content;

    bool operator==(const Batch&) const = default;
};

/// Makes a picture from that of an earlier list. Each pixel is the mean of a square of `shrink` pixels a side, or of
/// its neighbours along one axis if there is a `blur`. Beyond its edges the picture repeats them.
struct Filter {
    std::uint32_t picture = 0; ///< An index into the frame's `lists`.
    int shrink = 1;            ///< Divides the size, rounding up. Ignored if there is a `blur`.
    /// From 0, which keeps the colours, to 1.
    float grey = 0;
    /// The standard deviation in pixels, up to `most_blur`.
    float blur = 0;
    bool vertical = false; ///< The axis of the blur. A round one takes two filters.

    static constexpr float most_blur = 2;   ///< For a wider blur, shrink first.
    static constexpr int most_shrink = 128; ///< The largest `shrink` that a renderer takes.

    bool operator==(const Filter&) const = default;
};

/// A picture as a recipe: fill with the background, then blend each batch over it in order.
struct DrawList {
    Vec2i size;                            ///< Of the picture, in pixels.
    Color background = black;              ///< Takes the place of what was there, so a picture can be transparent.
    std::vector<Quad> quads;               ///< From back to front.
    std::vector<Batch> batches;            ///< In the order of their first quads.
    std::vector<Vertex> vertices;          ///< Of all the batches of Triangles.
    std::vector<SpriteInstance> instances; ///< Of the batches of Instances that borrow nothing.
    std::vector<std::uint32_t> parameters; ///< The values of the shaders' uniforms, in 32-bit words.
    /// A list with a filter has nothing else.
    std::optional<Filter> filter;
    /// It may well be the same in the next frame, so a renderer should check before it draws it again.
    bool lasting = false;

    bool operator==(const DrawList&) const = default;
};

/// All that a renderer needs to show one moment of a game. The last list is what the player sees.
struct Frame {
    std::vector<DrawList> lists; ///< A list can use the picture of any that comes before it.
    /// Mistakes that drawing went on from, such as a parameter that its shader lacks. A renderer reports each once.
    std::vector<std::string> complaints;

    /// Copies the sprites that it has only borrowed. After that it refers to nothing that the game can change, and
    /// can be kept, compared, or handed to another thread.
    void own_sprites();

    bool operator==(const Frame&) const = default;
};

} // namespace gr
