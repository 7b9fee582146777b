#pragma once

#include <charconv>
#include <cmath>
#include <concepts>
#include <optional>
#include <string_view>

namespace gr {

/// The finite number that the whole word spells, if it does. Only a whole number can have a base other than 10.
template <class T, int Base = 10>
    requires std::integral<T> || (Base == 10)
[[nodiscard]] std::optional<T> to_number(std::string_view word) {
    T value{};
    const char* const end = std::to_address(word.end());
    const auto [stop, error] = [&] {
        if constexpr (std::integral<T>) {
            return std::from_chars(std::to_address(word.begin()), end, value, Base);
        } else {
            return std::from_chars(std::to_address(word.begin()), end, value);
        }
    }();
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace gr
