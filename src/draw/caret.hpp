#pragma once

#include "text_layout.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace gr::detail {

struct Caret {
    /// In bytes.
    std::size_t offset = 0;
    /// In ems.
    float x = 0;
};

/// One for each grapheme boundary of the text, in order, at the edge where the next character starts.
[[nodiscard]] std::vector<Caret> carets_of(const TextLayout& layout, std::string_view text);

} // namespace gr::detail
