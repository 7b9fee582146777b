#pragma once

#include <expected>
#include <format>
#include <source_location>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gr {

/// Bad data or a refused request, in words fit to show: "caves.tmj: layer 'walls': tile 412 is in no tileset".
struct Error {
    std::string message; ///< In UTF-8. It starts with the file, if there is one.

    bool operator==(const Error&) const = default;
};

/// A value, or the Error that kept it from being made. `Result<>` tells only whether it worked.
template <class T = void>
using Result = std::expected<T, Error>;

/// A mistake in the program, as opposed to its data. Greenroom catches it only to report it and exit.
struct Bug : std::logic_error {
    using logic_error::logic_error;
};

namespace detail {
/// Out of line, so that the formatting library is compiled once and not in every file that can fail.
std::string format_erased(std::string_view pattern, std::format_args args);
[[noreturn]] void throw_bug(std::string_view what, const std::source_location& where);
} // namespace detail

/// `std::format`, at a fraction of its compile time.
template <class... Args>
[[nodiscard]] std::string format(std::format_string<const Args&...> pattern, const Args&... args) {
    return detail::format_erased(pattern.get(), std::make_format_args(args...));
}

/// Converts to any Result: `return fail("{}: no such layer", name);`
template <class... Args>
[[nodiscard]] std::unexpected<Error> fail(std::format_string<const Args&...> pattern, const Args&... args) {
    return std::unexpected(Error{gr::format(pattern, args...)});
}

/// Passes on another Result's error: `if (!bytes) return fail(bytes.error());`
[[nodiscard]] inline std::unexpected<Error> fail(Error error) { return std::unexpected(std::move(error)); }

/// Throws Bug unless the condition holds, in every kind of build.
constexpr void require(bool condition, std::string_view otherwise,
                       const std::source_location& where = std::source_location::current()) {
    if (!condition) [[unlikely]]
        detail::throw_bug(otherwise, where);
}

} // namespace gr
