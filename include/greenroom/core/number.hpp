#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace gr {

/// The finite number that the whole word spells, if it does.
template <class T>
[[nodiscard]] std::optional<T> to_number(std::string_view word) {
    T value{};
    const char* const end = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace gr
