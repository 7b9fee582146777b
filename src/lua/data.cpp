#include <greenroom/core/overloaded.hpp>
#include <greenroom/lua/data.hpp>
#include <greenroom/tiled/object.hpp>

#include <algorithm>
#include <cmath>

namespace gr::lua {
namespace {

Data to_data(const tiled::Property& property, const Path& folder);

Data to_data(const tiled::Properties& properties, const Path& folder) {
    Data::Table fields;
    for (const tiled::Property* property : properties.all())
        fields.emplace_back(property->name, to_data(*property, folder));
    return fields;
}

Data to_data(const tiled::Property& property, const Path& folder) {
    using Kind = tiled::Property::Kind;
    if (property.kind == Kind::color) {
        const std::optional<Color> color = property.as<Color>();
        return color ? Data(color->r << 16 | color->g << 8 | color->b) : Data();
    }
    if (property.kind == Kind::file && property.as<std::string_view>() == "") return {};
    if (const auto file = property.as<Path>(); property.kind == Kind::file && file && !folder.empty())
        return to_utf8(file->lexically_normal().lexically_relative(folder).generic_u8string());

    return std::visit(Overloaded{[&](const tiled::Properties& members) { return to_data(members, folder); },
                                 [&](const std::vector<tiled::Property>& items) {
                                     Data::Table list;
                                     for (const tiled::Property& item : items)
                                         list.emplace_back(list.size() + 1, to_data(item, folder));
                                     return Data(std::move(list));
                                 },
                                 [](const auto& plain) { return Data(plain); }},
                      property.value);
}

} // namespace

Data::Data(Table fields) : value(std::move(fields)) {}

bool Data::operator==(const Data& other) const { return value == other.value; }

const Data& Data::operator[](const Data& key) const {
    static const Data nothing;
    const Table* const fields = std::get_if<Table>(&value);
    if (fields == nullptr) return nothing;
    const auto field = std::ranges::find(*fields, key, &Table::value_type::first);
    return field != fields->end() ? field->second : nothing;
}

std::optional<double> Data::real() const {
    if (const auto* const number = std::get_if<std::int64_t>(&value)) return static_cast<double>(*number);
    const auto* const number = std::get_if<double>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::optional<std::int64_t> Data::whole() const {
    if (const auto* const number = std::get_if<std::int64_t>(&value)) return *number;
    const std::optional<double> number = real();
    if (!number || std::trunc(*number) != *number || std::abs(*number) >= 0x1p63) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

Data to_data(const tiled::Object& object, const Path& folder) {
    return Data::Table{{"id", object.id},
                       {"name", object.name},
                       {"class", object.class_name},
                       {"x", object.bounds.x},
                       {"y", object.bounds.y},
                       {"width", object.bounds.width},
                       {"height", object.bounds.height},
                       {"properties", to_data(object.properties, folder)}};
}

} // namespace gr::lua
