#pragma once

#include <greenroom/core/file.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gr::tiled {
struct Object;
} // namespace gr::tiled

namespace gr::lua {

/// A copy of what goes into or out of a script: nil, a boolean, a number, a string, or a table of those.
class Data {
public:
    /// Keys and their values. A list has the keys 1, 2, 3 and so on.
    using Table = std::vector<std::pair<Data, Data>>;

    Data() = default;
    /// A bool is a boolean in Lua, and any other an integer.
    template <std::integral T>
    Data(T number) : value(static_cast<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>(number)) {}
    /// A float in Lua, even if it is whole.
    template <std::floating_point T>
    Data(T number) : value(static_cast<double>(number)) {}
    /// Keeps a copy of the text.
    template <std::convertible_to<std::string_view> T>
    Data(const T& text) : value(std::string(text)) {}
    /// `Data::Table{{"x", 3}, {"name", "Ada"}}`
    Data(Table fields);

    /// Stricter than Lua about numbers: 1 is not 1.0. Tables are equal if they have the same fields in the same order.
    bool operator==(const Data& other) const;
    /// True of a Data that was given nothing, and of a field that is missing.
    [[nodiscard]] bool nil() const { return std::holds_alternative<std::monostate>(value); }
    /// A field of a table. Nil if there is none, or if this is no table.
    [[nodiscard]] const Data& operator[](const Data& key) const;

    /// The value as a bool, a number, a std::string or a Table, if it is one. A whole number has to fit.
    template <class T>
    [[nodiscard]] std::optional<T> as() const {
        if constexpr (std::floating_point<T>) {
            return real().transform([](double number) { return static_cast<T>(number); });
        } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
            const std::optional<std::int64_t> number = whole();
            return number && std::in_range<T>(*number) ? std::optional(static_cast<T>(*number)) : std::nullopt;
        } else {
            const T* const held = std::get_if<T>(&value);
            return held != nullptr ? std::optional(*held) : std::nullopt;
        }
    }

    /// For `std::visit`. Nil is the `std::monostate`.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Table> value;

private:
    [[nodiscard]] std::optional<double> real() const;
    [[nodiscard]] std::optional<std::int64_t> whole() const;
};

/// A table with the object's `id`, `name` and `class`, the `x`, `y`, `width` and `height` of its bounds, and its
/// `properties`. Those that name files are made relative to `folder`, if there is one.
[[nodiscard]] Data to_data(const tiled::Object& object, const Path& folder = {});

} // namespace gr::lua
