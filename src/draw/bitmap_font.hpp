#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/texture.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gr {
class Assets;
} // namespace gr

namespace gr::detail {

/// A font in AngelCode's BMFont format. Lengths are in its pages' pixels.
struct BitmapFont {
    struct Glyph {
        char32_t character = 0;
        Recti area;
        /// From the pen, on the top of the line, to the area's top left corner.
        Vec2 offset;
        float advance = 0;
        int page = 0;
        /// 1, 2, 4 or 8 if it is in the blue, green, red or alpha channel alone.
        int channel = 0;
    };

    struct Page {
        std::string file;
        Bitmap pixels;
    };

    /// The text, XML or binary form, with no pixels yet. An error starts with the place in the file.
    [[nodiscard]] static Result<BitmapFont> parse(std::string_view bytes);
    [[nodiscard]] static Result<BitmapFont> load(Assets& assets, const Path& file);

    /// Glyphs are numbered from 1, and 0 is for a character that the font lacks.
    [[nodiscard]] unsigned number_of(char32_t character) const;
    /// With an outline of that many pixels, it is white and larger by as much on each side.
    [[nodiscard]] Bitmap picture(const Glyph& glyph, int outline) const;

    float size = 0;
    float line_height = 0;
    /// From the top of a line to its baseline.
    float base = 0;
    bool packed = false;
    std::map<int, Page> pages;
    /// By character.
    std::vector<Glyph> glyphs;
    std::map<std::pair<char32_t, char32_t>, float> kerning;
};

} // namespace gr::detail
