// Turns a game's typed functions and scenes into ones that take and give Data.
#pragma once

#include <greenroom/game/scene.hpp>
#include <greenroom/lua/data.hpp>

#include <any>
#include <functional>
#include <limits>
#include <span>
#include <stdexcept>
#include <tuple>

namespace gr::lua::detail {

/// Throws the error that a script gets for it. `index` counts from 0.
[[noreturn]] void refuse_argument(std::size_t index, std::string_view wanted, const Data& given);

/// How a C++ type looks from Lua.
template <class T>
struct Type {
    static std::string name() {
        if constexpr (std::same_as<T, Data>) return "any";
        if constexpr (std::same_as<T, Data::Table>) return "table";
        if constexpr (std::same_as<T, bool>) return "boolean";
        return std::integral<T> ? "integer" : std::floating_point<T> ? "number" : "string";
    }
    static T take(const Data& data, std::size_t index) {
        if constexpr (std::same_as<T, Data>) {
            return data;
        } else {
            std::optional<T> value = data.as<T>();
            if constexpr (std::integral<T> && !std::same_as<T, bool>) {
                using Range = std::numeric_limits<T>;
                if (!value && data.as<std::int64_t>())
                    refuse_argument(index, gr::format("integer from {} to {}", +Range::min(), +Range::max()), data);
            }
            if (!value) refuse_argument(index, name(), data);
            return std::move(*value);
        }
    }
    static Data give(FunctionRef<T()> make) { return make(); }
};

template <>
struct Type<void> {
    static std::string name() { return {}; }
    static Data give(FunctionRef<void()> make) { return make(), Data(); }
};

template <class T>
struct Type<std::optional<T>> {
    static std::string name() { return Type<T>::name() + '?'; }
    static std::optional<T> take(const Data& data, std::size_t index) {
        return data.nil() ? std::nullopt : std::optional(Type<T>::take(data, index));
    }
    static Data give(FunctionRef<std::optional<T>()> make) {
        std::optional<T> value = make();
        return value ? Data(std::move(*value)) : Data();
    }
};

template <class T>
struct Type<Result<T>> {
    static std::string name() { return Type<T>::name(); }
    static Data give(FunctionRef<Result<T>()> make) {
        Result<T> result = make();
        if (!result) throw std::runtime_error(result.error().message);
        return Type<T>::give([&] { return std::move(result).value(); });
    }
};

template <class T>
struct Type<TaskOf<T>> {
    static std::string name() { return Type<T>::name(); }
};

template <class... Args>
std::tuple<Args...> take_all([[maybe_unused]] std::span<const Data> given) {
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
        return std::tuple<Args...>{Type<Args>::take(index < given.size() ? given[index] : Data(), index)...};
    }(std::index_sequence_for<Args...>());
}

/// The arguments live in this coroutine's frame, so the task may take them by reference.
template <class T, class Host, class... Args, class Values>
TaskOf<Data> await(const std::function<TaskOf<T>(Host&, Args...)>& function, Host& scene, Values values) {
    TaskOf<T> task = std::apply([&](auto&... each) { return function(scene, each...); }, values);
    if constexpr (std::is_void_v<T>) {
        co_await std::move(task);
        co_return Data();
    } else {
        T result = co_await std::move(task);
        co_return Type<T>::give([&] { return std::move(result); });
    }
}

struct Binding {
    std::vector<std::string> parameter_types;
    std::string result_type;
    bool changes_nothing = false;
    /// One of these two is set.
    std::function<Data(gr::Scene&, std::span<const Data>)> call;
    std::function<TaskOf<Data>(gr::Scene&, std::span<const Data>)> start;
};

template <class R, class Host, class... Args>
    requires std::same_as<const Host, const gr::Scene>
Binding bind(const std::function<R(Host&, Args...)>& function) {
    Binding binding{{Type<std::remove_cvref_t<Args>>::name()...}, Type<R>::name(), std::is_const_v<Host>};
    if constexpr (gr::detail::is_task<R>) {
        binding.start = [function](Host& scene, std::span<const Data> given) {
            return await(function, scene, take_all<std::remove_cvref_t<Args>...>(given));
        };
    } else {
        binding.call = [function](Host& scene, std::span<const Data> given) {
            auto values = take_all<std::remove_cvref_t<Args>...>(given);
            return Type<R>::give(
                [&] { return std::apply([&](auto&... each) { return function(scene, each...); }, values); });
        };
    }
    return binding;
}

struct GameFunction {
    /// "game.heal"
    std::string name;
    /// "(hearts: integer): boolean"
    std::string signature;
    std::string help;
    Binding binding;
};

/// Gives a request back, in place of submitting it.
struct RequestMaker : flow::Requests<RequestMaker, flow::Request> {
    RequestMaker() = default;
    static flow::Request submit(flow::Request&& request) { return std::move(request); }
};

struct GameScene {
    std::string_view name;
    flow::Request (*push)(std::span<const Data> arguments);
    Data (*reply)(const std::any& reply);
};

/// Nil unless the scene closed with its Reply, and that is one that Lua can take.
template <class T>
Data reply_of([[maybe_unused]] const std::any& reply) {
    if constexpr (requires { requires std::convertible_to<typename T::Reply, Data>; }) {
        if (const auto* const given = std::any_cast<typename T::Reply>(&reply)) return *given;
    }
    return {};
}

template <class T, class... Args>
GameScene bind_scene() {
    const auto push = [](std::span<const Data> given) {
        return std::apply([](Args... each) { return RequestMaker().push<T>(std::move(each)...); },
                          take_all<Args...>(given));
    };
    return {flow::scene_name_of<T>(), push, reply_of<T>};
}

} // namespace gr::lua::detail
