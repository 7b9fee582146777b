#pragma once

#include "options.hpp"

#include <greenroom/playtest/inspector.hpp>

#include <span>

namespace gr::detail {

/// What is left out of a shipped game. Only this table refers to it, so the linker can drop it.
struct DevTools {
    std::unique_ptr<playtest::Inspector> (*inspect)(playtest::Run& run);
    /// Explores, or serves the process that does. `command` started this one.
    playtest::Ending (*explore)(const Config& config, const Options& options, const std::function<Launch()>& launch,
                                std::span<char* const> command);
};

} // namespace gr::detail
