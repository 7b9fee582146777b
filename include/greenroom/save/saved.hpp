#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/geometry.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/save/saves.hpp>

#include <nlohmann/json.hpp>

#include <concepts>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

/// Inside a struct, names the members that a save holds: numbers, enums, strings, Vec2, Seconds, standard containers,
/// optionals, other such structs, and anything with nlohmann's `to_json` and `from_json` for gr::Json.
/// A member that an older save lacks keeps its default, so adding one needs no migration.
///
/// For any other change, the struct that is written declares `static constexpr int save_version` (1 without it) and
/// `static constexpr gr::Migration migrations[]`, of which the first turns version 1 into 2.
#define GREENROOM_SAVED(...)                                                                                           \
    void saved_members(auto visit) { visit(#__VA_ARGS__, __VA_ARGS__); }                                               \
    void saved_members(auto visit) const { visit(#__VA_ARGS__, __VA_ARGS__); }

namespace gr {

namespace detail {
template <class T, class = void>
struct Serializer : nlohmann::adl_serializer<T> {};
} // namespace detail

/// `nlohmann::json` with conversions of its own, which cannot clash with a game's.
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, double,
                                  std::allocator, detail::Serializer>;

/// Changes a save's data from one version to the next. It may throw, and may run on any thread.
using Migration = void (*)(Json& data);

namespace detail {

/// Takes the first name off "a, b, c".
[[nodiscard]] std::string_view next_member(std::string_view& names);
/// Throws the exception in flight again, with the member's name before its message.
[[noreturn]] void rethrow_within(std::string_view member);
[[noreturn]] void throw_misfit(const Json& value, std::string_view wanted);

struct AnyMembers {
    void operator()(const auto&...) const {}
};

template <class T>
    requires requires(const T& value) { value.saved_members(AnyMembers()); }
struct Serializer<T> {
    static void to_json(Json& json, const T& value) {
        json = Json::object();
        value.saved_members(
            [&](std::string_view names, const auto&... members) { ((json[next_member(names)] = members), ...); });
    }
    static void from_json(const Json& json, T& value) {
        if (!json.is_object()) throw_misfit(json, "an object");
        value.saved_members(
            [&](std::string_view names, auto&... members) { (read(json, next_member(names), members), ...); });
    }

private:
    static void read(const Json& json, std::string_view name, auto& member) try {
        if (const auto found = json.find(name); found != json.end()) found->get_to(member);
    } catch (const std::exception&) {
        rethrow_within(name);
    }
};

/// The library would cut 300 down to a byte, and 1.5 to 1, in silence.
template <std::integral T>
    requires(!std::same_as<T, bool>)
struct Serializer<T> : nlohmann::adl_serializer<T> {
    static void from_json(const Json& json, T& value) {
        nlohmann::adl_serializer<T>::from_json(json, value);
        if (json != Json(value)) throw_misfit(json, "a whole number that fits");
    }
};

template <class T>
struct Serializer<std::optional<T>> {
    static void to_json(Json& json, const std::optional<T>& value) { json = value ? Json(*value) : Json(); }
    static void from_json(const Json& json, std::optional<T>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<T>());
    }
};

template <class T>
struct Serializer<BasicVec2<T>> {
    static void to_json(Json& json, BasicVec2<T> value) { json = {{"x", value.x}, {"y", value.y}}; }
    static void from_json(const Json& json, BasicVec2<T>& value) {
        value = {json.at("x").get<T>(), json.at("y").get<T>()};
    }
};

template <>
struct Serializer<Seconds> {
    static void to_json(Json& json, Seconds time) { json = time.count(); }
    static void from_json(const Json& json, Seconds& time) { time = Seconds(json.get<double>()); }
};

/// A struct's conversions, without its type.
struct SaveCodec {
    int version;
    Json (*to_json)(const void* data);
    /// Migrates first. Without `data`, it only shows that it can, by not throwing.
    void (*from_json)(Json& json, int version, void* data);
};

template <class T>
struct SaveCodecOf {
    static constexpr int version = [] {
        if constexpr (requires { T::save_version; }) return T::save_version;
        return 1;
    }();

    static void from_json(Json& json, [[maybe_unused]] int saved_version, void* data) {
        if constexpr (requires { T::migrations; }) {
            static_assert(std::size(T::migrations) == version - 1, "each version after 1 needs one migration");
            for (int from = saved_version; from < version; ++from) T::migrations[from - 1](json);
        } else {
            static_assert(version == 1, "a save_version above 1 needs migrations");
        }
        T value = json.get<T>();
        if (data != nullptr) *static_cast<T*>(data) = std::move(value);
    }

    static constexpr SaveCodec codec{version, [](const void* data) { return Json(*static_cast<const T*>(data)); },
                                     from_json};
};

} // namespace detail
} // namespace gr
