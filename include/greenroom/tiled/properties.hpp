#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/file.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gr::tiled {

struct Property;

/// Custom properties, with those that are inherited. Cheap to copy.
class Properties {
public:
    Properties() = default;
    /// In any order. Of two with one name, the last counts.
    explicit Properties(std::vector<Property> own);

    /// `get<bool>("solid")`, `get("speed", 2.5F)`. The fallback stands in for one that is missing or is no T.
    /// `Property::as` lists the types.
    template <class T>
    [[nodiscard]] T get(std::string_view name, T fallback = {}) const;
    /// Text, valid as long as the map is.
    [[nodiscard]] std::string_view get(std::string_view name, const char* fallback) const;

    /// Null if there is none of that name.
    [[nodiscard]] const Property* find(std::string_view name) const;
    /// Whatever its type, and even if it is inherited.
    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    /// Whether there are none, inherited or not.
    [[nodiscard]] bool empty() const { return !own_; }
    /// In order of name.
    [[nodiscard]] std::vector<const Property*> all() const;

    /// These, and those of `base` that they do not override.
    [[nodiscard]] Properties over(const Properties& base) const;

private:
    std::shared_ptr<const std::vector<Property>> own_;
    std::shared_ptr<const Properties> base_;
};

/// The value of a list property. Its items have no names.
using List = std::span<const Property>;

/// A custom property, a member of a class or an item of a list.
struct Property {
    /// As Tiled declares it. JSON declares none for the members of a class, where a colour or a file is therefore a
    /// `string` and an object an `integer`; `as` reads them all the same.
    enum class Kind { string, integer, real, boolean, color, file, object, members, list };

    /// Empty for a list's item.
    std::string name;
    /// It need not be the type that `as` is asked for.
    Kind kind = Kind::string;
    /// The name of its custom class or enum, if it has one.
    std::string class_name;
    /// As stored, with a colour or a file as its text. `as` is the easier way to read it.
    std::variant<std::string, std::int64_t, double, bool, Properties, std::vector<Property>> value;
    /// Of the file that holds the property.
    std::shared_ptr<const Path> folder;

    /// The value as bool, int, std::int64_t, float, double, std::string, std::string_view, Color, Path (resolved
    /// against `folder`), Properties (a class's members) or List. An object is its id, and an enum its name or number.
    /// Numbers convert where nothing is lost, as does text that spells a number or a truth value.
    template <class T>
    [[nodiscard]] std::optional<T> as() const = delete;
};

// clang-format off
/// The types that a property can be read as. Each gives nothing if the value is no such thing.
///@{
template <> std::optional<bool> Property::as() const;
template <> std::optional<int> Property::as() const;
template <> std::optional<std::int64_t> Property::as() const;
template <> std::optional<float> Property::as() const;
template <> std::optional<double> Property::as() const;
template <> std::optional<std::string> Property::as() const;
template <> std::optional<std::string_view> Property::as() const;
template <> std::optional<Color> Property::as() const;
template <> std::optional<Path> Property::as() const;
template <> std::optional<Properties> Property::as() const;
template <> std::optional<List> Property::as() const;
///@}
// clang-format on

template <class T>
T Properties::get(std::string_view name, T fallback) const {
    const Property* property = find(name);
    return property ? property->as<T>().value_or(std::move(fallback)) : fallback;
}

} // namespace gr::tiled
