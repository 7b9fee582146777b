#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace gr::lua::detail {

/// "GameOver" for "menus/game_over.lua".
[[nodiscard]] constexpr std::string scene_name_for(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    std::string name;
    bool capital = true;
    for (const char letter : file.substr(0, file.rfind('.'))) {
        const bool gap = letter == '_' || letter == '-' || letter == ' ';
        if (!gap) name += capital && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        capital = gap;
    }
    return name;
}

/// A string literal as a template's argument.
template <std::size_t size>
struct FileName {
    consteval FileName(const char (&literal)[size]) {
        std::ranges::copy(literal, path.begin());
        std::ranges::copy(scene_name_for(literal), scene_name.begin());
    }

    std::array<char, size> path{};
    std::array<char, size> scene_name{};
};

} // namespace gr::lua::detail
