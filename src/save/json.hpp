#pragma once

#include <greenroom/save/saved.hpp>

namespace gr::save {

/// The text of a value, with U+FFFD for any bytes that are not UTF-8.
[[nodiscard]] std::string to_text(const Json& value, int indent = -1);

/// A value as a message quotes it.
[[nodiscard]] std::string describe(const Json& value);

} // namespace gr::save
