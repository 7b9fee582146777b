#pragma once

#include <greenroom/core/error.hpp>

#include <expected>
#include <string>

namespace gr::playtest {

/// How a program ends.
enum class Exit { fine = 0, check_failed = 1, bad_input = 2, bug = 3 };

/// Why a run was stopped.
struct Stop {
    Exit exit;
    std::string message;
};

using Ending = std::expected<void, Stop>;

[[nodiscard]] inline std::unexpected<Stop> bad_input(Error error) {
    return std::unexpected(Stop{Exit::bad_input, std::move(error.message)});
}

} // namespace gr::playtest
