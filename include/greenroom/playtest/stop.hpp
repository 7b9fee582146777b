#pragma once

#include <greenroom/core/error.hpp>

#include <expected>
#include <string>

namespace gr::playtest {

/// How a program ends.
enum class Exit { fine = 0, check_failed = 1, bad_input = 2, bug = 3 };

/// Why a run was stopped.
struct Stop {
    Exit exit;           ///< the program's status
    std::string message; ///< one line, for standard error
};

/// Nothing if a run went well.
using Ending = std::expected<void, Stop>;

/// Stops a run for a bad option or file.
[[nodiscard]] inline std::unexpected<Stop> bad_input(Error error) {
    return std::unexpected(Stop{Exit::bad_input, std::move(error.message)});
}

} // namespace gr::playtest
