#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>

#include <string>

namespace tool {

/// Writes the template into a new or empty folder, as a game named after that. Gives what to tell the user.
[[nodiscard]] gr::Result<std::string> new_game(const gr::Path& folder);

} // namespace tool
