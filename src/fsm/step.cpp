#include <greenroom/fsm/detail/step.hpp>

#include <algorithm>

namespace gr::fsm::detail {
namespace {

/// The shortest ending that the trail consists of over and over; failing that, the whole trail.
std::span<const StateId> cycle_of(std::span<const StateId> trail) {
    for (std::size_t length = 1; 2 * length <= trail.size(); ++length)
        if (std::ranges::equal(trail.subspan(length), trail.first(trail.size() - length))) return trail.last(length);
    return trail;
}

} // namespace

void throw_endless(const Outline& outline, std::span<const StateId> trail) {
    const auto cycle = cycle_of(trail);
    const auto first = static_cast<std::size_t>(std::ranges::min_element(cycle) - cycle.begin());
    std::string names(outline.states[cycle[first]].name);
    for (std::size_t step = 1; step <= cycle.size(); ++step)
        names += gr::format(" > {}", outline.states[cycle[(first + step) % cycle.size()]].name);
    throw Bug(gr::format("a state machine never comes to rest: {}", names));
}

} // namespace gr::fsm::detail
