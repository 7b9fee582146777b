#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace gr {

/// A space, a tab or the end of a line, in ASCII.
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

/// Without those at either end.
[[nodiscard]] constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// The items as "a, b, c", for a message. `words` gives the text of each.
template <class Words = std::identity>
[[nodiscard]] std::string listed(const auto& items, Words words = {}) {
    std::string list;
    for (const char* comma = ""; const auto& item : items)
        list.append(std::exchange(comma, ", ")).append(std::invoke(words, item));
    return list;
}

/// Whether two names are equal but for the case of their ASCII letters.
[[nodiscard]] constexpr bool same_name(std::string_view a, std::string_view b) {
    constexpr auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

/// The value that has this name, in any letter case.
template <class T>
[[nodiscard]] constexpr std::optional<T> find_named(std::string_view name,
                                                    std::initializer_list<std::pair<std::string_view, T>> values) {
    for (const auto& [candidate, value] : values)
        if (same_name(name, candidate)) return value;
    return std::nullopt;
}

/// A type's name without its namespaces or template arguments: "Pause" for `game::Pause`.
template <class T>
[[nodiscard]] consteval auto type_name() {
#if defined(_MSC_VER) && !defined(__clang__)
    std::string_view name = __FUNCSIG__;
    name = name.substr(name.find("type_name<") + 10);
    name = name.substr(0, name.rfind(">("));
#else
    std::string_view name = __PRETTY_FUNCTION__;
    name = name.substr(name.find("T = ") + 4);
    name.remove_suffix(1);
#endif
    for (int depth = 0; name.ends_with('>') || depth > 0; name.remove_suffix(1))
        depth += static_cast<int>(name.back() == '>') - static_cast<int>(name.back() == '<');
    return name.substr(name.find_last_of(": ") + 1);
}

} // namespace gr
