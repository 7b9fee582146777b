#pragma once

#include <chrono>

namespace gr {

/// A span of game time. `300ms` and `1.5s` convert to it.
using Seconds = std::chrono::duration<double>;

/// Sums of steps drift by far less than this, so allowing for it makes sixty steps of 1/60 s reach one second.
inline constexpr Seconds time_tolerance{1e-7};

/// Finite and not negative.
[[nodiscard]] constexpr bool is_duration(Seconds time) { return time.count() >= 0 && time <= Seconds::max(); }

namespace literals {
using namespace std::chrono_literals;
} // namespace literals

} // namespace gr
