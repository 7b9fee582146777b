#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/time.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gr::fsm {

/// States are numbered in the order written, so a parent's first child comes right after it.
using StateId = std::uint8_t;

/// The chart itself, which holds every state.
inline constexpr StateId top = 0;
/// In one chart, counting `top`.
inline constexpr std::size_t most_states = std::numeric_limits<StateId>::max();

/// Which child is entered when a rule leads to a parent.
enum class History : std::uint8_t {
    none,    ///< its first
    shallow, ///< the one that was last active, which starts afresh
    deep,    ///< the one that was last active, at every level
};

/// A state's place in its chart.
struct StateOutline {
    std::string_view name; ///< empty for `top`
    StateId parent = top;  ///< `top` is its own
    StateId last = top;    ///< the last of the states that it holds
    bool timed = false;    ///< has an `after` rule, and so a clock
    bool resumed = false;  ///< is resumed by some rule, and so has a history
};

/// An event's rule, or an automatic or timed one.
struct RuleOutline {
    StateId source = top;                  ///< the state that it is written in
    std::optional<StateId> target;         ///< nothing if it stays put
    History history = History::none;       ///< how it enters the target
    std::string_view event;                ///< empty if it needs none
    bool timed = false;                    ///< is an `after` rule
    std::optional<Seconds> delay;          ///< if it is timed, and the time is fixed
    std::optional<std::string_view> guard; ///< if it has one, its label, which can be empty
};

/// A chart without its code. A leaf is a state with no children; a machine is always in exactly one.
struct Outline {
    std::span<const StateOutline> states; ///< by StateId, with `top` first
    std::span<const RuleOutline> rules;   ///< by source, and then in the order written

    /// The number of states, counting `top`.
    [[nodiscard]] constexpr StateId size() const { return static_cast<StateId>(states.size()); }
    /// `top` for an outermost state, and for `top` itself.
    [[nodiscard]] constexpr StateId parent(StateId state) const { return states[state].parent; }

    /// It has no children.
    [[nodiscard]] constexpr bool is_leaf(StateId state) const { return states[state].last == state; }

    /// A state holds itself too.
    [[nodiscard]] constexpr bool holds(StateId outer, StateId inner) const {
        return outer <= inner && inner <= states[outer].last;
    }

    /// The state with exactly this name, if there is one.
    [[nodiscard]] constexpr std::optional<StateId> find(std::string_view name) const {
        for (StateId state = 1; state < size(); ++state)
            if (states[state].name == name) return state;
        return std::nullopt;
    }

    /// Where entering the state ends, by way of each first child. For a leaf, itself.
    [[nodiscard]] constexpr StateId first_leaf(StateId state) const {
        while (!is_leaf(state)) ++state;
        return state;
    }

    /// The leaf that entering `target` ends in, when `last` is the one that it was left from (`top` if it never was).
    [[nodiscard]] constexpr StateId landing(StateId target, History history, StateId last) const {
        if (history == History::none || last <= target) return first_leaf(target);
        while (history == History::shallow && parent(last) != target) last = parent(last);
        return first_leaf(last);
    }

    /// The innermost state that a transition does not leave.
    [[nodiscard]] constexpr StateId kept(StateId source, StateId target) const {
        while (!holds(source, parent(target))) source = parent(source);
        return source;
    }

    /// Timed states that are never active together share a clock.
    [[nodiscard]] constexpr std::size_t clock_slot(StateId state) const {
        return state == top ? 0 : clock_slot(parent(state)) + (states[parent(state)].timed ? 1 : 0);
    }

    /// How many clocks a machine needs: the most timed states that are ever active together.
    [[nodiscard]] constexpr std::size_t clock_count() const {
        std::size_t count = 0;
        for (StateId state = 0; state < size(); ++state)
            if (states[state].timed && clock_slot(state) == count) ++count;
        return count;
    }

    /// Which of a machine's histories is that of a state that is resumed.
    [[nodiscard]] constexpr std::size_t history_slot(StateId state) const {
        std::size_t slot = 0;
        for (const StateOutline& earlier : states.first(state)) slot += earlier.resumed ? 1 : 0;
        return slot;
    }

    /// How many histories a machine needs: one for each state that is resumed.
    [[nodiscard]] constexpr std::size_t history_count() const { return history_slot(size()); }

    /// For each state, whether some chain of rules leads to it, supposing that any guard can pass.
    [[nodiscard]] constexpr std::array<bool, most_states> reachable() const {
        std::array<bool, most_states> reached{};
        bool grew = false;
        const auto reach = [&](StateId leaf) {
            for (StateId state = leaf; !reached[state]; state = parent(state)) reached[state] = grew = true;
        };
        reach(first_leaf(top));
        while (grew) {
            grew = false;
            for (const RuleOutline& rule : rules) {
                if (!rule.target || !reached[rule.source]) continue;
                reach(first_leaf(*rule.target));
                if (rule.history != History::shallow) continue;
                for (StateId child = 1; child < size(); ++child)
                    if (reached[child] && parent(child) == *rule.target) reach(first_leaf(child));
            }
        }
        return reached;
    }
};

/// The text of a Mermaid state diagram.
[[nodiscard]] std::string to_mermaid(const Outline& outline);

} // namespace gr::fsm
