// Lists of types, and the parameters of whatever can be called.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace gr::fsm::detail {

/// Stands where a rule has no delay, guard, action, target or event.
struct None {};

template <class T>
inline constexpr bool given = !std::is_same_v<std::remove_cvref_t<T>, None>;

template <class... T>
struct List {
    static constexpr std::size_t size = sizeof...(T);

    /// `size` if it is not there.
    template <class Wanted>
    static constexpr std::size_t index_of = [] {
        std::size_t index = 0;
        static_cast<void>(((std::is_same_v<Wanted, T> || (++index, false)) || ...));
        return index;
    }();

    template <class... U>
    constexpr List<T..., U...> operator+(List<U...>) const {
        return {};
    }
};

template <class... Lists>
using Join = decltype((List<>{} + ... + Lists{}));

template <bool Keep, class T>
using KeepIf = std::conditional_t<Keep, List<T>, List<>>;

template <std::size_t Index, class T>
struct Slot {
    [[no_unique_address]] T value{};
};

template <class Indices, class... T>
struct Slots;

template <std::size_t... Index, class... T>
struct Slots<std::index_sequence<Index...>, T...> : Slot<Index, T>... {};

/// A tuple that is trivially copyable when its members are, and quick to compile.
template <class... T>
using Pack = Slots<std::index_sequence_for<T...>, T...>;

template <std::size_t Index, class T>
constexpr T& at(Slot<Index, T>& slot) {
    return slot.value;
}

template <std::size_t Index, class T>
constexpr const T& at(const Slot<Index, T>& slot) {
    return slot.value;
}

// A member's object counts as its first parameter.
template <class R, class... P>
List<P...> parameters_of(R (*)(P...));
template <class R, class Object, class... P>
List<Object&, P...> parameters_of(R (Object::*)(P...));
template <class R, class Object, class... P>
List<const Object&, P...> parameters_of(R (Object::*)(P...) const);
template <class Field, class Object>
    requires std::is_object_v<Field>
List<const Object&> parameters_of(Field Object::*);
List<> parameters_of(None);

template <class Object, class... P>
List<P...> without_object(List<const Object&, P...>);
template <class Lambda>
auto parameters_of(const Lambda&) -> decltype(without_object(parameters_of(&Lambda::operator())));

template <class F>
using Parameters = decltype(parameters_of(std::declval<F>()));

template <class F>
constexpr F checked_callable(F callable) {
    static_assert(
        requires { typename Parameters<F>; },
        "fsm: a guard or action is a lambda, function or member whose parameters have named types, not auto");
    return callable;
}

} // namespace gr::fsm::detail
