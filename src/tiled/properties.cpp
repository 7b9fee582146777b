#include "scalars.hpp"

#include <greenroom/tiled/properties.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gr::tiled {
namespace {

template <class T>
std::optional<T> held(const Property& property) {
    const T* value = std::get_if<T>(&property.value);
    return value ? std::optional(*value) : std::nullopt;
}

} // namespace

template <>
std::optional<std::string_view> Property::as() const {
    const auto* text = std::get_if<std::string>(&value);
    return text ? std::optional<std::string_view>(*text) : std::nullopt;
}

template <>
std::optional<std::string> Property::as() const {
    return held<std::string>(*this);
}

template <>
std::optional<bool> Property::as() const {
    return held<bool>(*this).or_else([&] { return as<std::string_view>().and_then(to_flag); });
}

template <>
std::optional<std::int64_t> Property::as() const {
    if (const auto real = held<double>(*this)) return to_whole(*real);
    return held<std::int64_t>(*this).or_else([&] { return as<std::string_view>().and_then(to_integer); });
}

template <>
std::optional<int> Property::as() const {
    const auto wide = as<std::int64_t>();
    return wide && std::in_range<int>(*wide) ? std::optional(static_cast<int>(*wide)) : std::nullopt;
}

template <>
std::optional<double> Property::as() const {
    if (const auto integer = held<std::int64_t>(*this)) return static_cast<double>(*integer);
    return held<double>(*this).or_else([&] { return as<std::string_view>().and_then(to_real); });
}

template <>
std::optional<float> Property::as() const {
    const auto wide = as<double>();
    if (!wide || std::abs(*wide) > std::numeric_limits<float>::max()) return std::nullopt;
    return static_cast<float>(*wide);
}

template <>
std::optional<Color> Property::as() const {
    return as<std::string_view>().and_then(to_color);
}

template <>
std::optional<Path> Property::as() const {
    const std::string_view written = as<std::string_view>().value_or("");
    if (written.empty()) return std::nullopt;
    return resolve(folder ? *folder : Path(), written);
}

template <>
std::optional<Properties> Property::as() const {
    return held<Properties>(*this);
}

template <>
std::optional<List> Property::as() const {
    const auto* items = std::get_if<std::vector<Property>>(&value);
    return items ? std::optional<List>(*items) : std::nullopt;
}

Properties::Properties(std::vector<Property> own) {
    if (own.empty()) return;
    // Tiled writes them in order.
    if (!std::ranges::is_sorted(own, {}, &Property::name)) std::ranges::stable_sort(own, {}, &Property::name);
    own_ = std::make_shared<const std::vector<Property>>(std::move(own));
}

std::string_view Properties::get(std::string_view name, const char* fallback) const {
    return get<std::string_view>(name, fallback);
}

const Property* Properties::find(std::string_view name) const {
    if (!own_) return nullptr;
    // Of two with one name the last counts, as in Tiled.
    const auto after = std::ranges::upper_bound(*own_, name, std::less(), &Property::name);
    if (after != own_->begin() && std::prev(after)->name == name) return &*std::prev(after);
    return base_ ? base_->find(name) : nullptr;
}

std::vector<const Property*> Properties::all() const {
    std::vector<const Property*> found;
    for (const Properties* level = this; level && level->own_; level = level->base_.get()) {
        for (const Property& property : *level->own_) {
            if (find(property.name) == &property) found.push_back(&property);
        }
    }
    std::ranges::sort(found, {}, &Property::name);
    return found;
}

Properties Properties::over(const Properties& base) const {
    if (empty()) return base;
    Properties merged = *this;
    if (!base.empty()) merged.base_ = std::make_shared<const Properties>(base_ ? base_->over(base) : base);
    return merged;
}

} // namespace gr::tiled
