#pragma once

#include <greenroom/core/text.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/flow/task.hpp>

#include <any>
#include <concepts>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace gr {

/// The time around a change of the stack: it covers, changes the stack in one instant, and reveals.
struct Transition {
    Seconds cover{};  ///< before the change, while the old scenes stand still
    Seconds reveal{}; ///< after it, while the new ones already run
    std::any look;    ///< how to draw it: the stack only carries this to whoever draws
};

/// Why a request changed nothing.
struct Failure {
    /// The kinds of failure.
    enum class Cause {
        /// The scene's load failed.
        load,
        /// Its load was called off.
        cancelled,
        /// There is no scene to close or replace.
        empty,
        /// `pop_to` names a scene that is not on the stack.
        not_found,
        /// The stack is full.
        depth,
        /// Scenes keep changing the stack with no tick between.
        loop,
        /// It was made while drawing.
        busy,
    };

    Cause cause;         ///< for code to act on
    std::string message; ///< for a person to read: the load's error, or the request and why it was refused
};

namespace flow {

class Scene;
class Stack;

/// A scene's name in traces, scripts and `pop_to`: its type's, unless it has a static `scene_name`.
template <class T>
[[nodiscard]] consteval std::string_view scene_name_of() {
    if constexpr (requires { T::scene_name; }) {
        return T::scene_name;
    } else {
        return type_name<T>();
    }
}

/// Carries a scene's result to the task that opened it.
struct Ticket {
    Job done;       ///< ends once the scene has gone, or will never come
    std::any reply; ///< empty unless the scene called `close_with`
};

/// A change of the stack, as a value. The functions of Requests make these.
struct Request {
    /// Each is named after the function of Requests that asks for it.
    enum class Kind : unsigned char { push, close, replace, set, pop_to, clear };

    /// What most requests do without.
    struct Extras {
        std::optional<Transition> transition; ///< without one, the change takes no time
        std::any reply;                       ///< for close: the scene's result
        std::shared_ptr<Ticket> ticket;       ///< for a scene that a task awaits
        std::string target;                   ///< for pop_to: the name to look for
        std::string asker_name;               ///< for the trace, which may have to name a scene that has left
    };

    /// Only push, replace and set have a `name` and a `make`.
    Kind kind;
    /// The new scene's name, whose text must last as long as `make` and then the scene.
    std::string_view name;
    /// Constructs the new scene when the request's turn comes.
    std::move_only_function<std::unique_ptr<Scene>(Stack&)> make;
    /// Null until `more` is called.
    std::unique_ptr<Extras> extras;

    /// The extras, made on first use.
    Extras& more() { return *(extras ? extras : extras = std::make_unique<Extras>()); }
    /// Adds the transition, if there is one.
    Request&& with(std::optional<Transition> transition) && {
        if (transition) more().transition = std::move(transition);
        return std::move(*this);
    }
};

/// The requests that a scene, and the stack itself, can make. Made in a callback, they queue until every running scene
/// has had the tick or the event is handled; made from outside, they take effect at once.
///
/// Each takes a Transition first, if it is to have one, and then the arguments of the scene's constructor. These are
/// copied: pass `std::ref(x)` for a reference.
template <class Asker, class Outcome>
class Requests {
public:
    /// Puts a T on top.
    template <class T, class... Args>
    Outcome push(Args... args) {
        return ask(request_for<T>(Request::Kind::push, std::move(args)...));
    }

    /// Puts a T in place of the asking scene and those above it.
    template <class T, class... Args>
    Outcome replace(Args... args) {
        return ask(request_for<T>(Request::Kind::replace, std::move(args)...));
    }

    /// Puts a T in place of the whole stack.
    template <class T, class... Args>
    Outcome set(Args... args) {
        return ask(request_for<T>(Request::Kind::set, std::move(args)...));
    }

    /// Removes the asking scene and those above it. What it asks for next, in the same callback, is asked for by the
    /// scene that this uncovers: `close(); replace<Level>();` restarts a level from its pause menu.
    ///@{
    Outcome close() { return ask({Request::Kind::close}); }
    Outcome close(Transition transition) { return ask(Request{Request::Kind::close}.with(std::move(transition))); }
    ///@}

    /// Removes the scenes above the highest T.
    template <class T>
    Outcome pop_to(std::optional<Transition> transition = {}) {
        return pop_to(scene_name_of<T>(), std::move(transition));
    }
    /// The same by name. It fails if no scene on the stack has it.
    Outcome pop_to(std::string_view name, std::optional<Transition> transition = {}) {
        Request request{Request::Kind::pop_to};
        request.more().target = name;
        return ask(std::move(request).with(std::move(transition)));
    }

    /// Removes every scene.
    Outcome clear(std::optional<Transition> transition = {}) {
        return ask(Request{Request::Kind::clear}.with(std::move(transition)));
    }

    /// Pushes a T and waits until it has gone. If T declares a `Reply` type, this gives what it passed to
    /// `close_with`, or nothing if it went another way. The task goes on before the next tick.
    template <class T, class... Args>
    auto open(Args... args) {
        Request request = request_for<T>(Request::Kind::push, std::move(args)...);
        if constexpr (requires { typename T::Reply; }) {
            return reply_to<typename T::Reply>(std::move(request));
        } else {
            return detail::as_task(reply_to<std::any>(std::move(request)));
        }
    }

private:
    friend Asker;
    Requests() = default;

    Outcome ask(Request&& request) { return static_cast<Asker*>(this)->submit(std::move(request)); }

    template <class T, class... Args>
    static Request request_for(Request::Kind kind, Transition transition, Args... args) {
        return request_for<T>(kind, std::move(args)...).with(std::move(transition));
    }

    template <class T, class... Args>
    static Request request_for(Request::Kind kind, Args... args) {
        static_assert(std::derived_from<T, Scene>, "only a scene can go on the stack");
        static_assert(std::constructible_from<T, decltype(T::context_of(std::declval<Stack&>())), Args...>,
                      "the scene has no constructor that takes its context and then these arguments "
                      "(a Transition goes before them, and a reference goes in std::ref)");
        return {kind, scene_name_of<T>(), [... args = std::move(args)](Stack& stack) mutable -> std::unique_ptr<Scene> {
                    return std::make_unique<T>(T::context_of(stack), std::move(args)...);
                }};
    }

    template <class Reply>
    TaskOf<std::optional<Reply>> reply_to(Request request) {
        const auto ticket = request.more().ticket = std::make_shared<Ticket>(detail::open_ended_job());
        ask(std::move(request));
        co_await ticket->done;
        Reply* const reply = std::any_cast<Reply>(&ticket->reply);
        co_return reply != nullptr ? std::optional(std::move(*reply)) : std::nullopt;
    }
};

} // namespace flow
} // namespace gr
