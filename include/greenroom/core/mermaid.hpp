#pragma once

#include <greenroom/core/error.hpp>

#include <string>
#include <string_view>

namespace gr {

/// Text for a Mermaid diagram, with an entity code for whatever could be taken for syntax or markup.
[[nodiscard]] inline std::string mermaid_text(std::string_view text) {
    constexpr std::string_view special = "\"#%&*:;<>[\\]_`{|}$";
    std::string result;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        result += code < ' ' || special.contains(letter) ? gr::format("#{};", code) : std::string(1, letter);
    }
    return result;
}

} // namespace gr
