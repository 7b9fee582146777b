#include "document.hpp"

#include "scalars.hpp"

#include <greenroom/core/text.hpp>

#include <algorithm>
#include <ranges>

namespace gr::tiled {
namespace {

using Kind = Value::Kind;

constexpr std::uint32_t most_inside = 0xFF'FFFF;

const Value* after(const Value& value) { return &value + 1 + value.inside; }

const Value* child(const Value& parent, std::string_view name) {
    for (const Value* each = &parent + 1; each != after(parent); each = after(*each)) {
        // Names are short, and most that are as long as this one differ in their first letter.
        if (each->name.size() == name.size() && std::ranges::mismatch(name, each->name).in1 == name.end()) return each;
    }
    return nullptr;
}

/// "layer 'walls': " for a record that Tiled's user can find again; nothing for the rest.
std::string label(const Value& record, const Value& parent) {
    struct Sort {
        std::string_view element, list, word;
    };
    static constexpr Sort sorts[] = {{"layer", "layers", "layer"},       {"objectgroup", "layers", "layer"},
                                     {"imagelayer", "layers", "layer"},  {"group", "layers", "layer"},
                                     {"tileset", "tilesets", "tileset"}, {"tile", "tiles", "tile"},
                                     {"object", "objects", "object"},    {"property", "properties", "property"}};
    const auto* sort = parent.kind == Kind::list ? std::ranges::find(sorts, parent.name, &Sort::list)
                                                 : std::ranges::find(sorts, record.name, &Sort::element);
    if (sort == std::end(sorts) || record.kind != Kind::record) return {};
    if (const Value* name = child(record, "name"); name && !name->text.empty() && is_utf8(name->text))
        return format("{} {}: ", sort->word, quote(name->text));
    const Value* id = child(record, "id");
    return id && to_integer(id->text) ? format("{} {}: ", sort->word, *to_integer(id->text)) : "";
}

} // namespace

std::string quote(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length; // not in mid-character
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return format("'{}{}'", shown, length < text.size() ? "..." : "");
}

Document::Document(const Path& file, const Limits& limits, std::size_t& bytes_left)
    : file_(file), folder_(std::make_shared<const Path>(file.parent_path())), limits_(limits) {
    Result<std::string> bytes = read_file(file, bytes_left);
    if (!bytes) throw Refusal{bytes.error()};
    bytes_ = std::move(*bytes);
    bytes_left -= bytes_.size();

    const std::string_view text = trimmed(without_bom(bytes_));
    if (text.empty()) throw Refusal{{format("{}: it is empty", to_utf8(file))}};
    json_ = text.starts_with('{') || text.starts_with('[');
    json_ ? parse_json() : parse_xml();
}

Node Document::root(std::string_view what) const {
    const Node top(*this, values_.front());
    if (!top.is(Kind::record)) top.refuse("it holds a list, not a Tiled {}", what);
    const std::string_view found = json_ ? trimmed(top["type"].text(what)) : top.name();
    if (!same_name(found, what)) top.refuse("it holds a {}, not a Tiled {}", quote(found), what);
    return top;
}

std::size_t Document::open(const Value& value, int depth) {
    check_count(values_.size() + 1, value.offset);
    // A level of groups or properties is two of syntax, and the deepest group can hold properties.
    if (depth / 4 > limits_.most_levels + 4)
        refuse_at(value.offset, format("it is nested past the limit of {} levels", limits_.most_levels));
    values_.push_back(value);
    return values_.size() - 1;
}

void Document::close(std::size_t opened) { values_[opened].inside = (values_.size() - opened - 1) & most_inside; }

void Document::check_count(std::size_t values, std::size_t offset) const {
    const std::size_t most = std::min<std::size_t>(limits_.most_values, most_inside);
    if (values > most) refuse_at(offset, format("it is over the limit of {} values", most));
}

void Document::refuse(const Value& value, std::string_view cause) const {
    std::vector<std::string> labels;
    for (const Value* parent = values_.data(); parent != &value;) {
        const Value* inner = parent + 1;
        while (after(*inner) <= &value) inner = after(*inner);
        if (std::string text = label(*inner, *parent); !text.empty()) {
            // Of layers in layers, or properties in properties, the innermost is enough.
            if (!labels.empty() && text.starts_with(labels.back().substr(0, labels.back().find(' ') + 1)))
                labels.pop_back();
            labels.push_back(std::move(text));
        }
        parent = inner;
    }
    std::string place;
    for (const std::string& text : labels) place += text;
    refuse_at(value.offset, place.append(cause));
}

void Document::refuse_at(std::size_t offset, std::string_view cause) const {
    // XML is parsed in place, so its lines are counted in the file itself. A pipe cannot be read twice.
    std::error_code unknown;
    const bool again = !json_ && offsets_hold_ && std::filesystem::is_regular_file(file_, unknown);
    const std::string fresh = again ? read_file(file_, limits_.most_bytes).value_or("") : "";
    const std::string_view text = json_ ? bytes_ : fresh;
    const std::string line =
        text.empty() ? "" : format("line {}: ", 1 + std::ranges::count(text.substr(0, offset), '\n'));
    throw Refusal{{format("{}: {}{}", to_utf8(file_), line, cause)}};
}

Node Node::operator[](std::string_view key) const {
    if (*this) {
        if (!is(Kind::record)) expected(json() ? "an object" : "an element");
        if (const Value* found = child(*value_, key)) return {*document_, *found};
    }
    Node missing = *this;
    missing.key_ = key;
    return missing;
}

Node Node::required() const {
    if (!*this) refuse("'{}' is missing", key_);
    return *this;
}

std::vector<Node> Node::children() const {
    std::vector<Node> found;
    for (const Value* each = value_ + 1; *this && each != after(*value_); each = after(*each))
        found.emplace_back(*document_, *each);
    return found;
}

std::vector<Node> Node::each(std::string_view plural, std::string_view singular) const {
    const Node holder = (*this)[plural];
    if (json()) {
        if (holder && !holder.is(Kind::list) && !holder.is(Kind::null)) holder.expected("a list");
        return holder.children();
    }
    std::vector<Node> found = (holder ? holder : *this).children();
    std::erase_if(found, [&](const Node& node) { return !node.is(Kind::record) || node.name() != singular; });
    return found;
}

void Node::expected(std::string_view what) const {
    std::string found = quote(content());
    if (is(Kind::record)) found = json() ? "an object" : "an element";
    if (is(Kind::list) || is(Kind::numbers)) found = "a list";
    refuse("{} is {}, but should be {}", name().empty() ? "an item" : quote(name()), found, what);
}

template <class T>
T Node::read(std::optional<T> (*parse)(std::string_view), std::string_view what) const {
    const std::optional<T> parsed = is(Kind::text) || is(Kind::literal) ? parse(value_->text) : std::nullopt;
    if (!parsed) expected(what);
    return *parsed;
}

std::string_view Node::text(std::optional<std::string_view> fallback) const {
    if (!*this && fallback) return *fallback;
    if (!is(Kind::text) && !is(Kind::literal)) expected("text");
    return value_->text;
}

bool Node::flag(std::optional<bool> fallback) const {
    return !*this && fallback ? *fallback : read(to_flag, "true or false");
}

double Node::real() const { return read(to_real, "a number"); }

double Node::precise_number(std::optional<double> fallback) const {
    if (!*this && fallback) return *fallback;
    const double value = real();
    if (std::abs(value) > 1e9) expected("a number no larger than a billion");
    return value;
}

std::int64_t Node::wide_integer(std::int64_t least, std::int64_t most) const {
    const std::int64_t value = read(to_integer, "a whole number");
    if (value < least || value > most) expected(format("from {} to {}", least, most));
    return value;
}

int Node::integer(int least, int most, std::optional<int> fallback) const {
    return !*this && fallback ? *fallback : static_cast<int>(wide_integer(least, most));
}

std::optional<Color> Node::color() const {
    if (text("").empty()) return std::nullopt;
    return read(to_color, "a colour, as #RRGGBB or #AARRGGBB");
}

std::size_t Node::choice(std::initializer_list<std::string_view> names) const {
    const std::string_view word = trimmed(text(""));
    if (word.empty()) return 0;
    const auto* const found = std::ranges::find_if(names, [&](std::string_view each) { return same_name(each, word); });
    if (found != names.end()) return found - names.begin();
    std::string listed;
    for (const std::string_view each : names) listed.append(listed.empty() ? "one of " : ", ").append(each);
    expected(listed);
}

Path Node::file() const {
    const std::string_view written = text();
    if (written.empty() || written.size() > 4096 ||
        std::ranges::any_of(written, [](unsigned char c) { return c < ' '; }))
        expected("the name of a file");
    Path path = resolve(*document_->folder(), written);
    // A device or a pipe could keep the reader waiting for ever.
    std::error_code unknown;
    if (const auto status = std::filesystem::status(path, unknown); exists(status) && !is_regular_file(status))
        refuse("{}: it is not a file", to_utf8(path));
    return path;
}

} // namespace gr::tiled
