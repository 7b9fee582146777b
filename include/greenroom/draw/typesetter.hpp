#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/draw/font.hpp>
#include <greenroom/draw/image.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace gr {

/// Shapes UTF-8 text and keeps its glyphs. Text that was set lately is set again without allocating, even with
/// other digits in it, unless the font's digits differ in width or kerning.
class Typesetter {
public:
    struct Glyph {
        /// White, with the outline's coverage as alpha.
        const Image* image;
        /// From the text's position to the image's top left corner, in whole pixels.
        Vec2 offset;
        /// The image's own, unless the text is so large that its glyphs are stretched.
        Vec2 size;
    };

    Typesetter();
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    /// Each character comes from the first font that has it: the style's, the built-in one, then these in order.
    /// Bold text takes `bold` in place of `font`, if it is given.
    void add_fallback(const Font& font, const Font& bold = {});

    /// The size of the text's box. It does not depend on the window, so game logic may use it.
    [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style);

    /// The glyphs at `scale` pixels a unit, valid until the next call.
    [[nodiscard]] std::span<const Glyph> set(std::string_view text, const TextStyle& style, float scale);

    /// Where the caret stands before this byte of one line of text, from the left of the text's box.
    [[nodiscard]] float caret_x(std::string_view text, const TextStyle& style, std::size_t offset);
    /// The byte offset whose caret is nearest to `x`.
    [[nodiscard]] std::size_t offset_at(std::string_view text, const TextStyle& style, float x);

    /// The byte offset one whole character (a grapheme cluster) back, or 0.
    [[nodiscard]] static std::size_t previous_grapheme(std::string_view text, std::size_t offset);
    /// The byte offset one whole character on, or the text's size.
    [[nodiscard]] static std::size_t next_grapheme(std::string_view text, std::size_t offset);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr
