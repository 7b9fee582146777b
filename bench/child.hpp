#pragma once

#include "harness.hpp"

#include <greenroom/core/error.hpp>

namespace bench {

/// Whether there is a display, or xvfb-run to provide one.
[[nodiscard]] bool can_have_display();

/// Runs this program again, for one suite and in that suite's environment.
[[nodiscard]] gr::Result<std::vector<Row>> run_in_child(const Suite& suite, const std::string& filter);

} // namespace bench
