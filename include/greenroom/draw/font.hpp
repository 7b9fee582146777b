#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/geometry.hpp>

#include <memory>
#include <string>

namespace gr {

class Assets;

/// A TrueType or OpenType font. Cheap to copy. An empty one stands for the built-in font.
class Font {
public:
    Font() = default;

    [[nodiscard]] static Result<Font> load(Assets& assets, const Path& file);

    /// The font's file; null for the built-in font.
    [[nodiscard]] const std::shared_ptr<const std::string>& bytes() const { return bytes_; }

private:
    std::shared_ptr<const std::string> bytes_;
};

/// Points of a box, as fractions of its size.
namespace anchor {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 top{0.5F, 0};
inline constexpr Vec2 top_right{1, 0};
inline constexpr Vec2 left{0, 0.5F};
inline constexpr Vec2 centre{0.5F, 0.5F};
inline constexpr Vec2 right{1, 0.5F};
inline constexpr Vec2 bottom_left{0, 1};
inline constexpr Vec2 bottom{0.5F, 1};
inline constexpr Vec2 bottom_right{1, 1};
} // namespace anchor

struct TextStyle {
    /// The height of the em, in the units that it is drawn in.
    float size = 14;
    Color color = white;
    /// The point of the text's box that lands on the position. Its x also aligns the lines with one another.
    Vec2 origin = anchor::top_left;
    /// Lines break to stay within this width. 0 breaks them at newlines only.
    float wrap_width = 0;
    /// Picks the bold cut of the built-in font.
    bool bold = false;
    Font font;
};

} // namespace gr
