#pragma once

#include "face.hpp"

#include <greenroom/core/geometry.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace gr::detail {

/// Room for an icon, in place of one character.
struct Gap {
    /// The character's first byte.
    std::uint32_t offset = 0;
    /// In ems.
    float width = 0;
};

/// Shaped text, in ems, so that one layout serves every size and window.
struct TextLayout {
    /// The face of a glyph that is a gap. Its index is then the gap's.
    static constexpr std::uint16_t gap = 0xffff;

    struct Glyph {
        unsigned index = 0;
        /// The byte of the text at which its cluster starts.
        std::uint32_t offset = 0;
        /// From the left end of its line, on the first line's top.
        Vec2 pen;
        /// The stretch of the line that it takes up.
        float left = 0;
        float advance = 0;
        float line_width = 0;
        std::uint16_t face = 0;
        bool right_to_left = false;

        bool operator==(const Glyph&) const = default;
    };

    struct Line {
        /// Its first byte.
        std::uint32_t offset = 0;
        /// The direction of its paragraph.
        bool right_to_left = false;
    };

    /// Line by line, from left to right.
    std::vector<Glyph> glyphs;
    std::vector<Line> lines;
    Vec2 size;
};

/// Turns text into lines of glyphs. It keeps its working memory from one text to the next.
class Composer {
public:
    Composer();
    ~Composer();
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;

    /// Each character comes from the first face that has it; the very first sets the height of a line.
    /// Lines break at newlines, and where Unicode allows to stay within `wrap_width` ems, which may be infinite.
    /// The gaps are in order. Whatever `layout` held is replaced.
    void lay_out(TextLayout& layout, std::span<const Face> faces, std::string_view utf8, float wrap_width,
                 std::span<const Gap> gaps = {});

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace gr::detail
