#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/text.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace gr::tiled {

// How Tiled spells single values, in either syntax. Each gives nothing for text that spells no such value.

std::optional<double> to_real(std::string_view text);
/// "16.0" is whole too.
std::optional<std::int64_t> to_integer(std::string_view text);
std::optional<bool> to_flag(std::string_view text);
/// #RRGGBB or #AARRGGBB, with or without the #.
std::optional<Color> to_color(std::string_view text);

/// Nothing if it has a fraction, or is too large.
std::optional<std::int64_t> to_whole(double value);

/// A path as a file in `folder` writes it.
Path resolve(const Path& folder, std::string_view written);

} // namespace gr::tiled
