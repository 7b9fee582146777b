#pragma once

#include "harness.hpp"

namespace bench {

// Each is defined in its topic's file.

/// In the order of the table.
inline std::vector<Suite> all_suites() {
    std::vector<Suite> suites;
    return suites;
}

} // namespace bench
