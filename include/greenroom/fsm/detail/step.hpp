// Runs a machine from one waiting state to the next.
#pragma once

#include <greenroom/fsm/detail/layout.hpp>
#include <greenroom/fsm/detail/queue.hpp>

#include <functional>

namespace gr::fsm {

/// One call that takes more automatic transitions and events of its own than this is endless, and throws Bug.
inline constexpr int most_steps = 10'000;

} // namespace gr::fsm

namespace gr::fsm::detail {

/// `trail` is the leaves that the machine was last in, oldest first.
[[noreturn]] void throw_endless(const Outline& outline, std::span<const StateId> trail);

/// What the parameters of a guard or action may be.
struct Scope {
    StateId source = top; ///< the data of this state and its parents
    StateId target = top; ///< and of this one and its parents
    bool reads_only = false;
    bool has_seconds = false;
};

template <class Parameter, bool Offered, bool Writable>
consteval void check_parameter() {
    static_assert(Offered, "fsm: this parameter is not the context, the rule's event, a state that is active here, "
                           "gr::Seconds in on_update, or a Sender in an action");
    static_assert(Writable || !std::is_reference_v<Parameter> || std::is_const_v<std::remove_reference_t<Parameter>>,
                  "fsm: this parameter must be const: a guard changes nothing, and nothing changes an event");
}

template <const auto& Definition>
class Step {
    using Shape = Layout<Definition>;
    using Context = Shape::Context;
    template <StateId Id>
    using Place = Shape::template Place<Id>;
    static constexpr const Outline& outline = Shape::outline;

public:
    Step(Memory<Definition>& memory, Context& context) : memory_(memory), context_(context) { memory_.stepping = true; }
    ~Step() { memory_.stepping = false; }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;

    void start() {
        run<top, Entry>();
        enter<top, outline.first_leaf(top)>();
        settle();
    }

    void update(Seconds elapsed) {
        elapsed_ = elapsed;
        for (Seconds& clock : memory_.clocks) clock += elapsed;
        settle();
        if constexpr (Shape::template has_rule<Update>) {
            in_leaf([&]<StateId Leaf> { return run_updates<Leaf>(); });
            late_ = elapsed_ = {};
            settle();
        }
    }

    template <StateId Id, class Event>
    static constexpr bool listens = decltype(inherited<Place<Id>, Event>())::size > 0;

    /// The innermost state, from this one out, that has a rule for the trigger or any work to do when it is left.
    /// Leaves with the same one share their code, which makes it smaller and its branches easier to predict.
    template <StateId Id, class Trigger>
    static consteval StateId acting_for() {
        if constexpr (Id == top || Own<Place<Id>, Trigger>::size > 0 || Own<Place<Id>, Exit>::size > 0 ||
                      !std::is_empty_v<typename Item<Place<Id>>::Data> || outline.states[Id].resumed)
            return Id;
        else
            return acting_for<outline.parent(Id), Trigger>();
    }

    template <class Event>
    bool send(const Event& event) {
        return settle_if(offer_anywhere<Event>(event));
    }

    /// For when the state is known already.
    template <StateId From, class Event>
    bool send_from(const Event& event) {
        return settle_if(offer<From>(inherited<Place<From>, Event>(), event));
    }

private:
    bool settle_if(bool handled) {
        if (handled) settle();
        return handled;
    }

    void settle() {
        if constexpr (Shape::template has_rule<Automatic> || Shape::Sent::size > 0) {
            for (int steps = 0; take_next(); ++steps)
                if (steps == most_steps) [[unlikely]]
                    if (const auto trail = follow(); !trail.empty()) throw_endless(outline, trail);
        }
    }

    /// Goes on for long enough to see the cycle. Empty if the machine comes to rest after all.
    std::vector<StateId> follow() {
        std::vector<StateId> trail;
        while (trail.size() <= 2 * outline.states.size()) {
            if (!take_next()) return {};
            trail.push_back(memory_.leaf);
        }
        return trail;
    }

    bool take_next() {
        if (offer_anywhere<Automatic>(None{})) return true;
        if constexpr (Shape::Sent::size > 0) {
            if (queue_.empty()) return false;
            std::visit([&]<class Event>(const Event& event) { offer_anywhere<Event>(event); }, queue_.pop());
            return true;
        }
        return false;
    }

    /// Calls `work` with the current leaf as a constant.
    bool in_leaf(auto work) {
        return [&]<StateId... Id>(std::integer_sequence<StateId, Id...>) {
            const StateId leaf = memory_.leaf;
            return ((leaf == Id && if_leaf<Id>(work)) || ...);
        }(typename Shape::Ids{});
    }

    template <StateId Id>
    static bool if_leaf(auto& work) {
        if constexpr (outline.is_leaf(Id))
            return work.template operator()<Id>();
        else
            return false;
    }

    template <class Trigger>
    bool offer_anywhere(const auto& event) {
        return [&]<StateId... Id>(std::integer_sequence<StateId, Id...>) {
            static constexpr std::array acting{acting_for<Id, Trigger>()...};
            const StateId from = acting[memory_.leaf];
            return ((from == Id && offer_if_acting<Id, Trigger>(event)) || ...);
        }(typename Shape::Ids{});
    }

    template <StateId Id, class Trigger>
    bool offer_if_acting(const auto& event) {
        if constexpr (acting_for<Id, Trigger>() == Id)
            return offer<Id>(inherited<Place<Id>, Trigger>(), event);
        else
            return false;
    }

    template <StateId From, class... Rules>
    bool offer(List<Rules...>, const auto& event) {
        return ((applies<Rules>(event) && (take<From, Rules>(event), true)) || ...);
    }

    template <class RulePlace>
    bool applies(const auto& event) {
        constexpr const auto& rule = RulePlace::item;
        constexpr Scope scope{.source = Shape::template owner_of<RulePlace>, .reads_only = true};

        [[maybe_unused]] Seconds overdue{};
        if constexpr (given<decltype(rule.delay)>) {
            constexpr std::size_t slot = outline.clock_slot(scope.source);
            if constexpr (std::is_same_v<decltype(rule.delay), Seconds>)
                overdue = memory_.clocks[slot] - rule.delay;
            else
                overdue = memory_.clocks[slot] - Seconds(call<scope>(rule.delay, event));
            if (overdue < -time_tolerance) return false;
        }
        if constexpr (given<decltype(rule.condition.guard)>) {
            static_assert(!std::is_void_v<decltype(call<scope>(rule.condition.guard, event))>,
                          "fsm: a guard has to return whether its rule applies");
            if (static_cast<bool>(call<scope>(rule.condition.guard, event)) != rule.condition.wanted) return false;
        }
        if constexpr (given<decltype(rule.delay)>)
            late_ = overdue > Seconds{} && overdue < elapsed_ ? overdue : Seconds{};
        return true;
    }

    template <StateId From, class RulePlace>
    void take(const auto& event) {
        using Target = Item<RulePlace>::Target;
        if constexpr (given<Target>) {
            constexpr StateId target = Shape::template id_of<Target>();
            constexpr StateId kept = outline.kept(Shape::template owner_of<RulePlace>, target);
            constexpr History history = RulePlace::item.history;

            // The action reads the source's data and fills in the target's, so each is cleared at its own time.
            leave<kept, From>();
            clear<kept, From, target, true>();
            act<RulePlace, target>(event);
            clear<kept, From, target, false>();
            if constexpr (history == History::none) {
                constexpr StateId landing = outline.first_leaf(target);
                memory_.leaf = landing;
                enter<kept, landing>();
            } else {
                constexpr std::size_t slot = outline.history_slot(target);
                memory_.leaf = outline.landing(target, history, memory_.history[slot]);
                in_leaf([&]<StateId Landing> {
                    if constexpr (outline.holds(target, Landing)) enter<kept, Landing>();
                    return true;
                });
            }
        } else {
            act<RulePlace, top>(event);
        }
    }

    template <StateId Kept, StateId Id>
    void leave() {
        if constexpr (Id != Kept) {
            run<Id, Exit>();
            if constexpr (outline.states[Id].resumed)
                std::get<outline.history_slot(Id)>(memory_.history) = memory_.leaf;
            leave<Kept, outline.parent(Id)>();
        }
    }

    template <StateId Kept, StateId Id, StateId Target, bool HoldingTarget>
    void clear() {
        if constexpr (Id != Kept) {
            using Data = Item<Place<Id>>::Data;
            if constexpr (!std::is_empty_v<Data> && outline.holds(Id, Target) == HoldingTarget)
                at<Id>(memory_.data) = Data{};
            clear<Kept, outline.parent(Id), Target, HoldingTarget>();
        }
    }

    template <StateId Kept, StateId Id>
    void enter() {
        if constexpr (Id != Kept) {
            enter<Kept, outline.parent(Id)>();
            if constexpr (outline.states[Id].timed) std::get<outline.clock_slot(Id)>(memory_.clocks) = late_;
            run<Id, Entry>();
        }
    }

    template <StateId Id>
    bool run_updates() {
        if constexpr (Id != top) run_updates<outline.parent(Id)>();
        run<Id, Update>();
        return true;
    }

    /// A state's entry, exit or update actions.
    template <StateId Id, class Trigger>
    void run() {
        run_each(Own<Place<Id>, Trigger>{});
    }

    template <class... Rules>
    void run_each(List<Rules...>) {
        ((applies<Rules>(None{}) ? act<Rules, top>(None{}) : void()), ...);
    }

    template <class RulePlace, StateId Target>
    void act(const auto& event) {
        constexpr Scope scope{.source = Shape::template owner_of<RulePlace>,
                              .target = Target,
                              .has_seconds = std::is_same_v<typename Item<RulePlace>::Trigger, Update>};
        if constexpr (given<decltype(RulePlace::item.action)>) call<scope>(RulePlace::item.action, event);
    }

    template <Scope Where, class F>
    auto call(const F& callable, const auto& event) {
        return call_with<Where>(Parameters<F>{}, callable, event);
    }

    template <Scope Where, class... Parameter>
    auto call_with(List<Parameter...>, const auto& callable, const auto& event) {
        return std::invoke(callable, supply<Where, Parameter>(event)...);
    }

    template <Scope Where, class Parameter, class Event>
    decltype(auto) supply(const Event& event) {
        using Wanted = std::remove_cvref_t<Parameter>;
        if constexpr (std::is_convertible_v<Context*, const Wanted*>) {
            check_parameter<Parameter, true, !Where.reads_only>();
            return (context_);
        } else if constexpr (std::is_same_v<Wanted, Event>) {
            check_parameter<Parameter, true, false>();
            return (event);
        } else if constexpr (Shape::template has_state<Wanted>) {
            constexpr StateId id = Shape::template id_of<Wanted>();
            check_parameter<Parameter, outline.holds(id, Where.source) || outline.holds(id, Where.target),
                            !Where.reads_only>();
            return at<id>(memory_.data);
        } else if constexpr (SentThrough<Wanted>::type::size > 0 && !Where.reads_only) {
            return sender(typename SentThrough<Wanted>::type{});
        } else {
            check_parameter<Parameter, std::is_same_v<Wanted, Seconds> && Where.has_seconds, false>();
            return std::as_const(elapsed_);
        }
    }

    template <class Event>
    Sender<Event> sender(List<Event>) {
        check_event<Event, Shape::template has_rule<Event>>();
        return Sender<Event>(&queue_);
    }

    Memory<Definition>& memory_;
    Context& context_;
    Seconds elapsed_{};
    /// How long ago, within this update, the last timed transition fell due. States entered since are already so old.
    Seconds late_{};
    Queue<typename Shape::Sent> queue_;
};

} // namespace gr::fsm::detail
