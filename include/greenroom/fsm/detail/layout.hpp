// What the compiler works out from a chart: its outline, its mistakes, and what a machine has to remember.
#pragma once

#include <greenroom/fsm/chart.hpp>

namespace gr::fsm::detail {

// A place is a type that stands for one item of a chart, so that the item's code is a constant wherever it is called.
template <const auto& Definition>
struct Root {
    using Owner = Root;
    static constexpr const auto& item = Definition;
};

template <class OwnerPlace, std::size_t Index>
struct Child {
    using Owner = OwnerPlace;
    static constexpr const auto& item = at<Index>(Owner::item.items);
};

template <class Place>
using Item = std::remove_cvref_t<decltype(Place::item)>;

template <class Place, class Types = Item<Place>::ItemTypes, class Indices = std::make_index_sequence<Types::size>>
struct Contents;

template <class Place, class... Items, std::size_t... Index>
struct Contents<Place, List<Items...>, std::index_sequence<Index...>> {
    template <class Trigger>
    using With = Join<KeepIf<std::is_same_v<typename Items::Trigger, Trigger>, Child<Place, Index>>...>;
    using Rules = Join<KeepIf<!std::is_same_v<typename Items::Trigger, Nested>, Child<Place, Index>>...>;
    using Moves = Join<KeepIf<can_move<typename Items::Trigger>, Child<Place, Index>>...>;
};

/// The places of a state's own items that have this trigger.
template <class Place, class Trigger>
using Own = Contents<Place>::template With<Trigger>;

/// Those of the state and then of each parent, which is the order in which rules are tried.
template <class Place, class Trigger>
constexpr auto inherited() {
    if constexpr (std::is_same_v<typename Place::Owner, Place>)
        return Own<Place, Trigger>{};
    else
        return Own<Place, Trigger>{} + inherited<typename Place::Owner, Trigger>();
}

template <class Place, class... Children>
constexpr auto states_from(List<Children...>) {
    return (List<Place>{} + ... + states_from<Children>(Own<Children, Nested>{}));
}

template <class Parameter>
struct SentThrough : std::type_identity<List<>> {};
template <class Event>
struct SentThrough<Sender<Event>> : std::type_identity<List<Event>> {};

template <class... Parameter>
Join<typename SentThrough<std::remove_cvref_t<Parameter>>::type...> sent_through(List<Parameter...>);
template <class... Rules>
Join<decltype(sent_through(typename Item<Rules>::ActionParameters{}))...> sent_by(List<Rules...>);
template <class... Rules>
List<typename Item<Rules>::Trigger...> triggers_of(List<Rules...>);

// These stand apart so that the compiler's message names the state, and little else.
template <class State, bool InChart>
consteval void check_known() {
    static_assert(InChart, "fsm: this state is not in the chart");
}

template <class State, bool Unique, bool Reached>
consteval void check_state() {
    static_assert(std::is_class_v<State> && std::is_default_constructible_v<State>,
                  "fsm: a state is a struct that can be made with no arguments");
    static_assert(Unique, "fsm: this state, or its name, is in the chart twice");
    static_assert(Reached || !Unique, "fsm: this state is unreachable: no chain of rules leads to it");
}

template <class State, bool HasTarget>
consteval void check_automatic() {
    static_assert(HasTarget, "fsm: this state has a when() or after() that needs .go<State>()");
}

template <class Event, bool HasRule>
consteval void check_event() {
    static_assert(HasRule, "fsm: the chart has no rule for this event");
}

template <const auto& Definition,
          class States = decltype(states_from<Root<Definition>>(Own<Root<Definition>, Nested>{}))>
struct Layout;

template <const auto& Definition, class... Places>
struct Layout<Definition, List<Places...>> {
    static_assert(sizeof...(Places) > 1, "fsm: a chart needs a state");
    static_assert(sizeof...(Places) <= most_states, "fsm: a chart holds at most 254 states");

    using Context = Item<Root<Definition>>::Context;
    using DataTypes = List<typename Item<Places>::Data...>;
    using Rules = Join<typename Contents<Places>::Rules...>;
    using Sent = decltype(sent_by(Rules{}));
    using Ids = std::make_integer_sequence<StateId, sizeof...(Places)>;

    template <StateId Id>
    using Place = std::remove_cvref_t<decltype(at<Id>(std::declval<Pack<Places...>&>()))>;

    template <class Data>
    static constexpr bool has_state = DataTypes::template index_of<Data> < DataTypes::size;
    template <class Trigger>
    static constexpr bool has_rule = decltype(triggers_of(Rules{}))::template index_of<Trigger> < Rules::size;

    template <class Data>
    static consteval StateId id_of() {
        check_known<Data, has_state<Data>>();
        return has_state<Data> ? static_cast<StateId>(DataTypes::template index_of<Data>) : top;
    }

    template <class ItemPlace>
    static constexpr auto owner_of =
        static_cast<StateId>(List<Places...>::template index_of<typename ItemPlace::Owner>);

    template <class RulePlace>
    static consteval RuleOutline outline_of() {
        using Trigger = Item<RulePlace>::Trigger;
        using Target = Item<RulePlace>::Target;
        constexpr const auto& rule = RulePlace::item;
        check_automatic<typename Item<typename RulePlace::Owner>::Data, is_event<Trigger> || given<Target>>();

        RuleOutline result{.source = owner_of<RulePlace>, .history = rule.history};
        result.timed = given<decltype(rule.delay)>;
        if constexpr (given<Target>) result.target = id_of<Target>();
        if constexpr (is_event<Trigger>) result.event = type_name<Trigger>();
        if constexpr (std::is_same_v<decltype(rule.delay), Seconds>) result.delay = rule.delay;
        if constexpr (given<decltype(rule.condition.guard)>) result.guard = rule.condition.label;
        return result;
    }

    static constexpr auto rules = []<class... Moves>(List<Moves...>) {
        return std::array<RuleOutline, sizeof...(Moves)>{outline_of<Moves>()...};
    }(Join<typename Contents<Places>::Moves...>{});

    static constexpr auto states = [] {
        std::array<StateOutline, sizeof...(Places)> all{StateOutline{Places::item.name, owner_of<Places>}...};
        for (auto id = static_cast<StateId>(all.size() - 1); id != top; --id) {
            if (all[id].last == top) all[id].last = id;
            if (StateId& last = all[all[id].parent].last; last == top) last = all[id].last;
        }
        for (const RuleOutline& rule : rules) {
            if (rule.timed) all[rule.source].timed = true;
            if (rule.history != History::none) all[*rule.target].resumed = true;
        }
        return all;
    }();

    static constexpr Outline outline{states, rules};
    static constexpr auto reached = outline.reachable();

    template <StateId Id>
    static constexpr bool unique =
        Id == top || (id_of<typename Item<Place<Id>>::Data>() == Id && outline.find(states[Id].name) == Id);

    static constexpr bool checked = []<StateId... Id>(std::integer_sequence<StateId, Id...>) {
        (check_state<typename Item<Places>::Data, unique<Id>, reached[Id]>(), ...);
        return true;
    }(Ids{});

    /// The data of a state that is not active has its default value.
    using Data = Pack<typename Item<Places>::Data...>;
};

/// All that a machine holds.
template <const auto& Definition>
struct Memory {
    using Shape = Layout<Definition>;
    static_assert(Shape::checked);

    std::array<Seconds, Shape::outline.clock_count()> clocks{};
    [[no_unique_address]] Shape::Data data{};
    std::array<StateId, Shape::outline.history_count()> history{};
    StateId leaf = Shape::outline.first_leaf(top);
    bool stepping = false;
};

} // namespace gr::fsm::detail
