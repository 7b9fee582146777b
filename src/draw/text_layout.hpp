#pragma once

#include "face.hpp"

#include <greenroom/core/geometry.hpp>

#include <string_view>
#include <vector>

namespace gr::detail {

/// Shaped text, in ems, so that one layout serves every size and window.
struct TextLayout {
    struct Glyph {
        unsigned index = 0;
        /// From the left end of its line, on the first line's top.
        Vec2 pen;
        float line_width = 0;
    };

    std::vector<Glyph> glyphs;
    Vec2 size;
};

/// Lines break at newlines, and where Unicode allows to stay within `wrap_width` ems, which may be infinite.
[[nodiscard]] TextLayout lay_out(Face& face, std::string_view utf8, float wrap_width);

} // namespace gr::detail
