// The words that a chart is written in.
//
// A guard or action is a lambda, a function or a pointer to a member. It names what it needs, in any order:
//
//   Context&          the object that the machine is driven with
//   const Event&      the event, in a rule that has one
//   SomeState&        the data of the rule's state or of a parent; in a transition's action, also of the target
//   gr::Seconds       the time that update() was given, in on_update
//   Sender<Event>     a way to send the machine an event of its own
//
// A guard gets them as const, and cannot send.
#pragma once

#include <greenroom/core/text.hpp>
#include <greenroom/fsm/detail/meta.hpp>
#include <greenroom/fsm/outline.hpp>

namespace gr::fsm {

/// Sends an event from an action. The event waits until the step, and the automatic ones after it, have finished.
/// It is valid for the length of the action.
template <class Event>
class Sender {
public:
    /// The machine makes one for each action that asks for it.
    template <class Queue>
    explicit Sender(Queue* queue)
        : queue_(queue), push_([](void* to, const Event& event) { static_cast<Queue*>(to)->push(event); }) {}

    /// Queues a copy of the event.
    void operator()(const Event& event = {}) const { push_(queue_, event); }

private:
    void* queue_;
    void (*push_)(void*, const Event&);
};

namespace detail {

// What sets off an item of a state, where that is not an event.
struct OwnTrigger {};
struct Entry : OwnTrigger {};
struct Exit : OwnTrigger {};
struct Update : OwnTrigger {};
struct Automatic : OwnTrigger {};
struct Nested : OwnTrigger {};

template <class Trigger>
inline constexpr bool is_event = !std::is_base_of_v<OwnTrigger, Trigger>;
template <class Trigger>
inline constexpr bool can_move = is_event<Trigger> || std::is_same_v<Trigger, Automatic>;

struct Top {};

template <class Guard>
struct Condition {
    Guard guard;
    bool wanted = true;
    std::string_view label;
};

} // namespace detail

/// When a state does something, and what. It starts as `on<Event>()`, `when(...)`, `after(...)` or the like.
template <class TriggerType, class Delay = detail::None, class Guard = detail::None, class Action = detail::None,
          class TargetType = detail::None>
struct Rule {
    using Trigger = TriggerType;                         ///< the event, or a mark for a rule that needs none
    using Target = TargetType;                           ///< the state that it goes to, if any
    using ActionParameters = detail::Parameters<Action>; ///< which tell what events it can send

    Delay delay;                        ///< set by `after`
    detail::Condition<Guard> condition; ///< set by `when` or `unless`
    Action action;                      ///< set by `then`
    History history = History::none;    ///< set by `resume`

    /// Applies only if the guard gives true. The label is for the diagram.
    ///@{
    [[nodiscard]] constexpr auto when(std::string_view label, auto guard) const { return guarded(guard, true, label); }
    [[nodiscard]] constexpr auto when(auto guard) const { return guarded(guard, true, ""); }
    ///@}

    /// Applies only if the guard gives false. The label says when that is.
    ///@{
    [[nodiscard]] constexpr auto unless(std::string_view label, auto guard) const {
        return guarded(guard, false, label);
    }
    [[nodiscard]] constexpr auto unless(auto guard) const { return guarded(guard, false, ""); }
    ///@}

    /// In a transition, runs after the exit actions and before the entry actions.
    template <class F>
    [[nodiscard]] constexpr Rule<Trigger, Delay, Guard, F, Target> then(F callable) const {
        static_assert(!detail::given<Action>, "fsm: a rule has one action; join them in one lambda");
        return {delay, condition, detail::checked_callable(callable), history};
    }

    /// Makes it a transition, which enters the target even if that is already active. A rule without one stays put.
    template <class State>
    [[nodiscard]] constexpr auto go() const {
        return aimed<State>(History::none);
    }

    /// Goes to a parent, and on to where it was when it was last left.
    template <class State>
    [[nodiscard]] constexpr auto resume(History depth = History::deep) const {
        return aimed<State>(depth);
    }

private:
    template <class F>
    [[nodiscard]] constexpr Rule<Trigger, Delay, F, Action, Target> guarded(F guard, bool wanted,
                                                                            std::string_view label) const {
        static_assert(!detail::given<Guard>, "fsm: a rule has one guard; join them in one lambda");
        return {delay, {detail::checked_callable(guard), wanted, label}, action, history};
    }

    template <class State>
    [[nodiscard]] constexpr Rule<Trigger, Delay, Guard, Action, State> aimed(History depth) const {
        static_assert(!detail::given<Target>, "fsm: a rule has one target");
        static_assert(detail::can_move<Trigger>, "fsm: on_entry, on_exit and on_update cannot go anywhere; use when()");
        return {delay, condition, action, depth};
    }
};

/// Applies when the event is sent.
template <class Event>
[[nodiscard]] constexpr Rule<Event> on() {
    return {};
}

/// An automatic transition: taken as soon as the guard allows. Takes the guard, or a label and the guard.
[[nodiscard]] constexpr auto when(auto... guard) { return Rule<detail::Automatic>{}.when(guard...); }
/// The same, taken as soon as the guard gives false.
[[nodiscard]] constexpr auto unless(auto... guard) { return Rule<detail::Automatic>{}.unless(guard...); }

/// An automatic transition that is always taken, unless one written before it is.
template <class State>
[[nodiscard]] constexpr auto go() {
    return Rule<detail::Automatic>{}.go<State>();
}

/// An automatic transition that waits until the state has been active for so long. The delay is a duration, or
/// something that gives one and is called like a guard.
template <class Delay>
[[nodiscard]] constexpr auto after(Delay delay) {
    static_assert(!std::is_arithmetic_v<Delay>, "fsm: a delay needs its unit, as in after(300ms)");
    if constexpr (std::is_convertible_v<Delay, Seconds>)
        return Rule<detail::Automatic, Seconds>{delay};
    else
        return Rule<detail::Automatic, Delay>{detail::checked_callable(delay)};
}

/// Runs as the state is entered, a parent's before its child's.
[[nodiscard]] constexpr auto on_entry(auto action) { return Rule<detail::Entry>{}.then(action); }
/// Runs as the state is left, a child's before its parent's, while its data is still there.
[[nodiscard]] constexpr auto on_exit(auto action) { return Rule<detail::Exit>{}.then(action); }
/// Runs in every update(), a parent's before its child's.
[[nodiscard]] constexpr auto on_update(auto action) { return Rule<detail::Update>{}.then(action); }

/// What `state` gives.
template <class DataType, class... Items>
struct State {
    static_assert((requires { typename Items::Trigger; } && ...),
                  "fsm: a state holds states and rules; wrap a bare lambda in on_entry(), on_update() or when()");

    using Trigger = detail::Nested;           ///< tells it from the rules beside it
    using Data = DataType;                    ///< the struct that stands for it
    using ItemTypes = detail::List<Items...>; ///< those of `items`

    std::string_view name;        ///< in saves and diagrams, and unique in the chart
    detail::Pack<Items...> items; ///< its rules and children, in the order written
};

/// A state, its rules and its children, of which the first is where it starts. `Data` is a struct of the state's own:
/// empty, or with whatever has a meaning only while the state is active.
template <class Data, class... Items>
[[nodiscard]] constexpr State<Data, Items...> state(const char* name, Items... items) {
    return {name, {{items}...}};
}

/// A state that is named after its type.
template <class Data, class... Items>
[[nodiscard]] constexpr State<Data, Items...> state(Items... items) {
    return {type_name<Data>(), {{items}...}};
}

/// What `chart` gives: a state with no name, which holds all the others.
template <class ContextType, class... Items>
struct Chart : State<detail::Top, Items...> {
    using Context = ContextType; ///< what its machines are driven with
};

/// The definition that any number of machines share. Keep it in a `constexpr` variable outside any function.
/// They start in its first state; rules written here apply in every state.
template <class Context, class... Items>
[[nodiscard]] constexpr Chart<Context, Items...> chart(Items... items) {
    return {{"", {{items}...}}};
}

} // namespace gr::fsm
