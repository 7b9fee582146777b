#pragma once

#include <greenroom/fsm/outline.hpp>

#include <map>

namespace gr::fsm {

/// Where a machine is, in names, so that it still means the same after states are added or reordered.
struct Saved {
    std::string state;                          ///< the innermost active one
    std::map<std::string, double> seconds;      ///< how long each active state that is timed has been active
    std::map<std::string, std::string> history; ///< where each state that can be resumed was left

    bool operator==(const Saved&) const = default;
};

namespace detail {

[[nodiscard]] Saved save(const Outline& outline, StateId leaf, std::span<const Seconds> clocks,
                         std::span<const StateId> history);

/// Fills in the clocks and the history, and gives the leaf.
[[nodiscard]] Result<StateId> restore(const Outline& outline, const Saved& saved, std::span<Seconds> clocks,
                                      std::span<StateId> history);

} // namespace detail
} // namespace gr::fsm
