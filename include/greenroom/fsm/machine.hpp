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
    using Context = Shape::Context;

    static constexpr const Outline& outline = Shape::outline;

    /// Enters the first state.
    explicit Machine(Context& context) { Step(memory_, context).start(); }

    /// Whether a rule applied. The chart must have one for this event somewhere.
    template <class Event>
    bool send(Context& context, const Event& event) {
        detail::check_event<Event, Shape::template has_rule<Event>>();
        static constexpr auto table = reactions<Event, Event>(typename Shape::Ids{});
        return react(table, context, event);
    }

    /// Sends the event that the variant holds, which the chart need not know.
    template <class... Events>
    bool send(Context& context, const std::variant<Events...>& event) {
        static constexpr std::array tables{reactions<Events, std::variant<Events...>>(typename Shape::Ids{})...};
        return !event.valueless_by_exception() && react(tables[event.index()], context, event);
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

    template <class Carrier>
    using Reaction = bool (*)(Memory&, Context&, const Carrier&);

    /// Null where no rule listens, so that such an event costs one look-up. The carrier is the event or a variant.
    template <StateId Leaf, class Event, class Carrier>
    static consteval Reaction<Carrier> reaction() {
        if constexpr (Step::template listens<Leaf, Event>) {
            return [](Memory& memory, Context& context, const Carrier& carrier) {
                if constexpr (std::is_same_v<Event, Carrier>)
                    return Step(memory, context).template handle<Leaf>(carrier);
                else
                    return Step(memory, context).template handle<Leaf>(std::get<Event>(carrier));
            };
        } else {
            return nullptr;
        }
    }

    template <class Event, class Carrier, StateId... Id>
    static consteval std::array<Reaction<Carrier>, sizeof...(Id)> reactions(std::integer_sequence<StateId, Id...>) {
        return {reaction<Id, Event, Carrier>()...};
    }

    bool react(const auto& table, Context& context, const auto& carrier) {
        require_at_rest();
        const auto run = table[memory_.leaf];
        return run != nullptr && run(memory_, context, carrier);
    }

    void require_at_rest() const {
        require(!memory_.stepping, "an action called its own state machine; let it take a gr::fsm::Sender instead");
    }

    Memory memory_;
};

} // namespace gr::fsm
