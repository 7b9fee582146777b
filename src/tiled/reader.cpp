#include "reader.hpp"

#include "scalars.hpp"

#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/image_file.hpp>

#include <algorithm>

namespace gr::tiled {
namespace {

/// The cache's image of that file has no transparent colour, so this one is read afresh.
Result<Image> load_keyed(Assets& assets, const Path& file, Color key) {
    assets.depend_on(file);
    return read_image(file, assets.shared<ImageLimits>()).transform([&](Bitmap bitmap) {
        std::ranges::replace(bitmap.pixels, Color{key.r, key.g, key.b}, transparent);
        return assets.shared<Atlas>().add(bitmap).sampled(assets.shared<ImageDefaults>().sampling);
    });
}

} // namespace

void Reader::follow(const Node& link, std::string_view what, const std::function<void(const Node&)>& read) {
    const Path file = link.file();
    if (std::ranges::contains(chain_, file))
        link.refuse("{}: it refers to itself, directly or through others", to_utf8(file));
    check_level(link, static_cast<int>(chain_.size()));
    chain_.push_back(file);
    if (assets_) assets_->depend_on(file);
    const Result<> done = guarded([&] { read(Document(file, limits_, bytes_left_).root(what)); });
    if (!done) link.refuse("{}", done.error().message);
    chain_.pop_back();
}

void Reader::spend(std::size_t& used, std::size_t amount, std::size_t most, const Node& where, std::string_view what) {
    if (amount > most - used)
        where.refuse("this makes {} {}, which is over the limit of {}", used + amount, what, most);
    used += amount;
}

void Reader::check_level(const Node& node, int level) const {
    if (level > limits_.most_levels) node.refuse("it is nested past the limit of {} levels", limits_.most_levels);
}

std::optional<Reader::Picture> Reader::picture(const Node& owner) {
    const bool json = owner.json();
    const Node record = json ? owner : owner["image"];
    const Node source = record[json ? "image" : "source"];
    if (source.text("").empty()) {
        if (!json && record["data"]) record.refuse("its image is embedded; save the image as a file, and name that");
        return std::nullopt;
    }

    const Path file = source.file();
    const Node key = record[json ? "transparentcolor" : "trans"];
    const std::optional<Color> key_color = key.color();
    const Vec2i declared{record[json ? "imagewidth" : "width"].integer(-1, INT_MAX, 0),
                         record[json ? "imageheight" : "height"].integer(-1, INT_MAX, 0)};
    if (!assets_) return Picture{.size = declared};

    const auto or_refuse = [&](auto result) {
        if (!result) source.refuse("{}", result.error().message);
        return *std::move(result);
    };
    Image image;
    if (key_color) {
        Image& kept = keyed_images_[{file, std::string(key.text())}];
        if (kept.empty()) kept = or_refuse(load_keyed(*assets_, file, *key_color));
        image = kept;
    } else {
        const Asset<Image> asset = or_refuse(assets_->load<Image>(file));
        held_.images.push_back(asset);
        image = *asset;
    }
    return Picture{image, Vec2i(image.size())};
}

Properties Reader::properties(const Node& owner, int level) const {
    const Node holder = owner["properties"];
    if (!holder) return {};
    if (owner.json() && holder.is(Value::Kind::record)) // before Tiled 1.2
        return std::get<Properties>(member(holder, level).value);

    const std::vector<Node> records = owner.each("properties", "property");
    std::vector<Property> found;
    found.reserve(records.size());
    for (const Node& record : records) {
        found.push_back(property(record, level));
        found.back().name = record["name"].text();
    }
    return Properties(std::move(found));
}

/// A property or a list's item, which declares its type.
Property Reader::property(const Node& record, int level) const {
    using enum Property::Kind;
    check_level(record, level);
    const Node value = record["value"];
    Property made{.kind = static_cast<Property::Kind>(record["type"].choice(
                      {"string", "int", "float", "bool", "color", "file", "object", "class", "list"})),
                  .class_name = std::string(record["propertytype"].text("")),
                  .folder = record.document().folder()};

    switch (made.kind) {
    case color: std::ignore = value.color(); [[fallthrough]];
    case file:
    case string: made.value = std::string(value.text(record.content())); break; // XML puts several lines inside
    case integer: made.value = value ? value.wide_integer(INT64_MIN, INT64_MAX) : 0; break;
    case object: made.value = std::int64_t{value.integer(0, INT_MAX, 0)}; break;
    case real: made.value = value ? value.real() : 0; break;
    case boolean: made.value = value.flag(false); break;
    case members:
        if (value && !value.is(Value::Kind::record)) value.expected("the members of a class");
        made.value = value ? std::get<Properties>(member(value, level).value) : properties(record, level + 1);
        break;
    case list:
        auto& items = made.value.emplace<std::vector<Property>>();
        for (const Node& item : record.each("value", "item")) items.push_back(property(item, level + 1));
    }
    return made;
}

/// A member of a class in JSON, which has only the type that its syntax shows.
Property Reader::member(const Node& value, int level) const {
    using enum Property::Kind;
    check_level(value, level);
    Property made{.name = std::string(value.name()), .folder = value.document().folder()};
    const auto set = [&](Property::Kind kind, auto content) {
        made.kind = kind;
        made.value = std::move(content);
        return std::move(made);
    };

    std::vector<Property> inner;
    for (const Node& each : value.children()) {
        const bool typed = value.is(Value::Kind::list) && each.is(Value::Kind::record) && each["type"] && each["value"];
        inner.push_back(typed ? property(each, level + 1) : member(each, level + 1));
    }
    if (value.is(Value::Kind::record)) return set(members, Properties(std::move(inner)));
    if (value.is(Value::Kind::list)) return set(list, std::move(inner));
    if (value.is(Value::Kind::text)) return set(string, std::string(value.text()));
    if (const auto whole = to_integer(value.text())) return set(integer, *whole);
    if (const auto truth = to_flag(value.text())) return set(boolean, *truth);
    return set(real, value.real());
}

} // namespace gr::tiled
