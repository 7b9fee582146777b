#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/geometry.hpp>

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>

namespace gr {

class Assets;

namespace detail {
struct FontData;
} // namespace detail

/// A TrueType or OpenType font, or a bitmap font. Cheap to copy. An empty one stands for the built-in font.
class Font {
public:
    Font() = default;

    /// A file named .fnt or .xml is a BMFont, whose pages are beside it.
    [[nodiscard]] static Result<Font> load(Assets& assets, const Path& file);

    /// The size at which a bitmap font is drawn pixel for pixel. Other fonts have none.
    [[nodiscard]] std::optional<float> native_size() const;

    /// Null for the built-in font.
    [[nodiscard]] const detail::FontData* data() const { return data_.get(); }

private:
    std::shared_ptr<const detail::FontData> data_;
};

/// Points of a box, as fractions of its size.
namespace anchor {
/// From (0, 0) at the top left to (1, 1) at the bottom right.
///@{
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 top{0.5F, 0};
inline constexpr Vec2 top_right{1, 0};
inline constexpr Vec2 left{0, 0.5F};
inline constexpr Vec2 centre{0.5F, 0.5F};
inline constexpr Vec2 right{1, 0.5F};
inline constexpr Vec2 bottom_left{0, 1};
inline constexpr Vec2 bottom{0.5F, 1};
inline constexpr Vec2 bottom_right{1, 1};
///@}
} // namespace anchor

/// An edge around each letter.
struct TextOutline {
    float width = 0;     ///< At most a quarter of the text's size.
    Color color = black; ///< Fades with the text's own alpha.
};

/// A copy of the letters, with their outline, behind them. There is none without an offset.
struct TextShadow {
    Vec2 offset;                     ///< In the units of the text's size.
    Color color = black.faded(0.6F); ///< Fades with the text's own alpha.
};

/// How a text is laid out and coloured.
struct TextStyle {
    /// The height of the em, in the units that it is drawn in.
    float size = 14;
    /// Its alpha also fades the spans, icons, outline and shadow.
    Color color = white;
    /// The point of the text's box that lands on the position. Its x also aligns the lines with one another.
    Vec2 origin = anchor::top_left;
    /// Lines break to stay within this width. 0 breaks them at newlines only.
    float wrap_width = 0;
    /// Picks the bold cut of the built-in font.
    bool bold = false;
    /// Characters that it lacks come from the built-in font, then from the fallbacks.
    Font font;
    /// There is none until it has a width.
    TextOutline outline;
    /// There is none until it has an offset.
    TextShadow shadow;
    /// Characters (grapheme clusters) before the first count and from the second on keep their room, but are not drawn.
    /// Raising `revealed` types the text out, and nothing that is already there moves.
    ///@{
    std::size_t skipped = 0;
    std::size_t revealed = std::numeric_limits<std::size_t>::max();
    ///@}
};

} // namespace gr
