#pragma once

#include "terms.hpp"

#include <greenroom/net/lineup.hpp>
#include <greenroom/platform/program.hpp>

namespace gr::net {

/// It reads every file among the assets, but for hidden ones and those that file managers leave.
[[nodiscard]] Identity identify(const Program& program, const Lineup& lineup, const Path& assets);

} // namespace gr::net
