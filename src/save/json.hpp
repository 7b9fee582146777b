#pragma once

#include <greenroom/save/saved.hpp>

#include <exception>

namespace gr::save {

enum class Comments { refused, allowed };

/// An error starts with the line, but does not name the file.
[[nodiscard]] Result<Json> parse_json(std::string_view text, int most_nesting, Comments comments = Comments::refused);

/// The text of a value, with U+FFFD for any bytes that are not UTF-8.
[[nodiscard]] std::string to_text(const Json& value, int indent = -1);

/// A value as a message quotes it.
[[nodiscard]] std::string describe(const Json& value);

/// An exception's message without the library's code for it.
[[nodiscard]] std::string_view reason(const std::exception& error);

} // namespace gr::save
