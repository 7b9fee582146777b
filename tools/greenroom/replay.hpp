#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>

#include <string>

namespace tool {

/// JSON that tells what a replay's run began with, and how long and how whole it is.
[[nodiscard]] gr::Result<std::string> replay_info(const gr::Path& file);

} // namespace tool
