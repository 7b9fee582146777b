// Hierarchical state machines. chart.hpp has the words that a definition is written in.
#pragma once

#include <greenroom/fsm/chart.hpp>
#include <greenroom/fsm/detail/step.hpp>
#include <greenroom/fsm/saved.hpp>

namespace gr::fsm {

/// One instance of a chart: a value of a few bytes, and trivially copyable if its states' data is.
///
/// Every call runs to completion: automatic transitions, and then the events that actions have sent, are taken until
/// the machine rests. The innermost state's rules are tried first, in the order written; the first that applies wins.
template <const auto& Definition>
class Machine {
    using Shape = detail::Layout<Definition>;
    using Memory = detail::Memory<Definition>;
    using Step = detail::Step<Definition>;

public:
    /// What guards and actions work on. Each call is given one, and the machine keeps none.
    using Context = Shape::Context;

    /// The chart's states and rules, as for `to_mermaid`.
    static constexpr const Outline& outline = Shape::outline;

    /// Enters the first state.
    explicit Machine(Context& context) { Step(memory_, context).start(); }

    /// Whether a rule applied. The chart must have one for this event somewhere.
    template <class Event>
    bool send(Context& context, const Event& event) {
        detail::check_event<Event, Shape::template has_rule<Event>>();
        require_at_rest();
        return Step(memory_, context).send(event);
    }

    /// Sends the event that the variant holds, which the chart need not know.
    template <class... Events>
    bool send(Context& context, const std::variant<Events...>& event) {
        static constexpr std::array tables{reactions<Events, std::variant<Events...>>(typename Shape::Ids{})...};
        require_at_rest();
        if (event.valueless_by_exception()) return false;
        const auto react = tables[event.index()][memory_.leaf];
        return react != nullptr && react(memory_, context, event);
    }

    /// Lets time pass, takes the transitions that are due, runs the update actions, and takes those due after them.
    void update(Context& context, Seconds elapsed) {
        require_at_rest();
        require(elapsed >= Seconds{}, "a state machine's time cannot run backwards");
        Step(memory_, context).update(elapsed);
    }

    /// A parent is active while any of its children is.
    template <class State>
    [[nodiscard]] bool is() const {
        return outline.holds(Shape::template id_of<State>(), memory_.leaf);
    }

    /// Of the innermost active state.
    [[nodiscard]] std::string_view name() const { return outline.states[memory_.leaf].name; }
    /// That state's place in `outline`. It changes when the chart is edited, so save the name.
    [[nodiscard]] StateId id() const { return memory_.leaf; }

    /// A state's data, or null if it is not active.
    template <class State, class Self>
    [[nodiscard]] auto* get(this Self& self) {
        return self.template is<State>() ? &detail::at<Shape::template id_of<State>()>(self.memory_.data) : nullptr;
    }

    /// Calls `visitor(name, data)` for each active state that has data, outermost first.
    template <class Self>
    void visit(this Self& self, auto&& visitor) {
        const auto offer = [&]<class Data>(StateId id, Data& data) {
            if constexpr (!std::is_empty_v<Data>)
                if (outline.holds(id, self.id())) visitor(outline.states[id].name, data);
        };
        [&]<StateId... Id>(std::integer_sequence<StateId, Id...>) {
            (offer(Id, detail::at<Id>(self.memory_.data)), ...);
        }(typename Shape::Ids{});
    }

    /// How long a state with an `after` rule has been active: zero if it is not.
    template <class State>
    [[nodiscard]] Seconds time_in() const {
        constexpr StateId id = Shape::template id_of<State>();
        static_assert(outline.states[id].timed, "fsm: only a state with an after() rule keeps time");
        return is<State>() ? std::get<outline.clock_slot(id)>(memory_.clocks) : Seconds{};
    }

    /// All but the states' data, which `visit` reaches.
    [[nodiscard]] Saved save() const { return detail::save(outline, memory_.leaf, memory_.clocks, memory_.history); }

    /// Runs no action. Fails if the save does not fit the chart.
    [[nodiscard]] static Result<Machine> restore(const Saved& saved) {
        Machine machine;
        const auto leaf = detail::restore(outline, saved, machine.memory_.clocks, machine.memory_.history);
        if (!leaf) return fail(leaf.error());
        machine.memory_.leaf = *leaf;
        return machine;
    }

private:
    Machine() = default;

    template <class Variant>
    using Reaction = bool (*)(Memory&, Context&, const Variant&);

    template <StateId From, class Event, class Variant>
    static bool unwrap_and_send(Memory& memory, Context& context, const Variant& event) {
        return Step(memory, context).template send_from<From>(std::get<Event>(event));
    }

    /// One look-up settles both the event and the state. Null where no rule listens.
    template <StateId Id, class Event, class Variant>
    static consteval Reaction<Variant> reaction() {
        if constexpr (outline.is_leaf(Id) && Step::template listens<Id, Event>)
            return unwrap_and_send<Step::template acting_for<Id, Event>(), Event, Variant>;
        else
            return nullptr;
    }

    template <class Event, class Variant, StateId... Id>
    static consteval std::array<Reaction<Variant>, sizeof...(Id)> reactions(std::integer_sequence<StateId, Id...>) {
        return {reaction<Id, Event, Variant>()...};
    }

    void require_at_rest() const {
        require(!memory_.stepping, "an action called its own state machine; let it take a gr::fsm::Sender instead");
    }

    Memory memory_;
};

} // namespace gr::fsm
