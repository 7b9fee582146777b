#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/draw/font.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/draw/keycap.hpp>
#include <greenroom/draw/rich_text.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace gr {

/// Shapes UTF-8 text and keeps its glyphs. Text that was set lately is set again without allocating, even with
/// other digits in it, unless the font's digits differ in width or kerning.
class Typesetter {
public:
    /// One picture of a text that has been set.
    struct Glyph {
        /// A letter, its outline or shadow, or an icon.
        const Image* image;
        /// From the text's position to the image's top left corner, in whole pixels.
        Vec2 offset;
        /// The image's own, unless it is stretched: an icon, a bitmap font's glyph, or a huge one.
        Vec2 size;
        /// What to draw the image with. Letters are white, unless their font has colours.
        Color tint;
    };

    /// One line of a text, after wrapping.
    struct Line {
        /// In characters from the start of the text, as `TextStyle::revealed` counts them.
        ///@{
        std::size_t begin = 0;
        std::size_t end = 0;
        ///@}
        /// The direction of its paragraph.
        bool right_to_left = false;
    };

    Typesetter();
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    /// Each character comes from the first font that has it: the style's, the built-in one, then these in order.
    /// Bold text takes `bold` in place of `font`, if it is given.
    void add_fallback(const Font& font, const Font& bold = {});
    /// A large font that is read only once a character turns up that no other font has. The file may be missing.
    void set_spare_font(Path file);
    /// What `[icon=NAME]` shows, as high as the text's em. It replaces any icon of that name.
    void add_icon(std::string name, Image image);

    /// The size of the text's box. It does not depend on the window, so game logic may use it.
    [[nodiscard]] Vec2 measure(TextView text, const TextStyle& style);
    /// How it breaks, valid until the next call. There is at least one line, and all are equally high.
    [[nodiscard]] std::span<const Line> lines(TextView text, const TextStyle& style);

    /// The glyphs at `scale` pixels a unit, from back to front, valid until the next call.
    [[nodiscard]] std::span<const Glyph> set(TextView text, const TextStyle& style, float scale);

    /// Where the caret stands before this byte of one line of text, from the left of the text's box.
    [[nodiscard]] float caret_x(std::string_view text, const TextStyle& style, std::size_t offset);
    /// The byte offset whose caret is nearest to `x`.
    [[nodiscard]] std::size_t offset_at(std::string_view text, const TextStyle& style, float x);

    /// The byte offset one whole character (a grapheme cluster) back, or 0.
    [[nodiscard]] static std::size_t previous_grapheme(std::string_view text, std::size_t offset);
    /// The byte offset one whole character on, or the text's size.
    [[nodiscard]] static std::size_t next_grapheme(std::string_view text, std::size_t offset);

    /// What `[button=ACTION]` shows just now. A game sets it to follow the bindings and the device in hand.
    std::function<const Keycap&(std::string_view action)> keycap_for;
    /// For tests: hears, while drawing, of each text that cannot be read whole. A widget had no room for it, or it was
    /// drawn over the edge of the screen with no camera and no clip.
    std::function<void(std::string_view text)> on_clipped;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr
