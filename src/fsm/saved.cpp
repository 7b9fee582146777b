#include <greenroom/fsm/saved.hpp>

#include <cmath>

namespace gr::fsm::detail {
namespace {

Result<StateId> find_leaf(const Outline& outline, const std::string& name) {
    const auto state = outline.find(name);
    if (!state) return fail("there is no state called '{}'", name);
    return outline.first_leaf(*state); // it may have gained children since
}

} // namespace

Saved save(const Outline& outline, StateId leaf, std::span<const Seconds> clocks, std::span<const StateId> history) {
    Saved saved{.state = std::string(outline.states[leaf].name)};
    for (StateId id = top; id < outline.size(); ++id) {
        const StateOutline& state = outline.states[id];
        if (state.timed && outline.holds(id, leaf))
            saved.seconds.emplace(state.name, clocks[outline.clock_slot(id)].count());
        if (const StateId last = state.resumed ? history[outline.history_slot(id)] : top; last != top)
            saved.history.emplace(state.name, outline.states[last].name);
    }
    return saved;
}

Result<StateId> restore(const Outline& outline, const Saved& saved, std::span<Seconds> clocks,
                        std::span<StateId> history) {
    const auto leaf = find_leaf(outline, saved.state);
    if (!leaf) return leaf;

    // Clocks and histories that the chart no longer keeps are dropped, and those that it has gained start afresh.
    for (StateId id = top; id < outline.size(); ++id) {
        const StateOutline& state = outline.states[id];
        const std::string name(state.name);
        if (state.timed && outline.holds(id, *leaf) && saved.seconds.contains(name)) {
            const double seconds = saved.seconds.at(name);
            if (!std::isfinite(seconds) || seconds < 0)
                return fail("state '{}' cannot have been active for {} seconds", name, seconds);
            clocks[outline.clock_slot(id)] = Seconds(seconds);
        }
        if (state.resumed && saved.history.contains(name)) {
            const auto last = find_leaf(outline, saved.history.at(name));
            if (!last) return last;
            if (!outline.holds(id, *last)) return fail("state '{}' is not inside '{}'", saved.history.at(name), name);
            history[outline.history_slot(id)] = *last;
        }
    }
    return leaf;
}

} // namespace gr::fsm::detail
