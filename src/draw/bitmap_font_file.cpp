// The three forms of a BMFont's description.
#include "bitmap_font.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace gr::detail {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr int longest = 16'384;

/// A line of the text form, or an element of the XML.
class Tag {
public:
    explicit Tag(std::string_view name) : name_(name) {}

    void add(std::string_view attribute, std::string_view value) { attributes_.emplace_back(attribute, value); }

    /// Tags and attributes that mean nothing here are passed over, since each tool adds some of its own.
    Result<> read_into(BitmapFont& font) {
        if (same_name(name_, "info")) font.size = number("size", 0);
        if (same_name(name_, "common")) {
            font.line_height = number("lineHeight");
            font.base = number("base", font.line_height);
            font.packed = number("packed", 0) != 0;
        }
        if (same_name(name_, "page")) font.pages[whole("id", 0)].file = text("file");
        if (same_name(name_, "char")) {
            font.glyphs.push_back({.character = character("id"),
                                   .area = {whole("x"), whole("y"), whole("width"), whole("height")},
                                   .offset = {number("xoffset", 0), number("yoffset", 0)},
                                   .advance = number("xadvance"),
                                   .page = whole("page", 0),
                                   .channel = whole("chnl", 0)});
        }
        if (same_name(name_, "kerning")) font.kerning[{character("first"), character("second")}] = number("amount");
        return outcome_;
    }

private:
    [[nodiscard]] std::optional<std::string_view> find(std::string_view attribute) const {
        for (const auto& [name, value] : attributes_)
            if (same_name(name, attribute)) return value;
        return std::nullopt;
    }

    std::string_view text(std::string_view attribute) {
        const auto value = find(attribute);
        if (!value && outcome_) outcome_ = fail("'{}' has no {}", name_, attribute);
        return value.value_or("");
    }

    float number(std::string_view attribute, std::optional<float> usual = {}, int most = longest) {
        if (usual && !find(attribute)) return *usual;
        const std::string_view word = text(attribute);
        const auto value = to_number<float>(word);
        if (value && std::abs(*value) <= static_cast<float>(most)) return *value;
        if (outcome_) outcome_ = fail("{}: expected a number up to {}, not '{}'", attribute, most, word);
        return 0;
    }

    int whole(std::string_view attribute, std::optional<float> usual = {}) {
        return static_cast<int>(number(attribute, usual));
    }

    /// BMFont's own picture for a missing character has the id -1, which no text has.
    char32_t character(std::string_view attribute) {
        return static_cast<char32_t>(static_cast<int>(number(attribute, {}, 0x10ffff)));
    }

    std::string_view name_;
    std::vector<std::pair<std::string_view, std::string_view>> attributes_;
    Result<> outcome_;
};

std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

/// Quotes are not escaped, as in `letter="""`, so a value ends at the first one with a blank after it.
std::string_view take_value(std::string_view& line) {
    if (!line.starts_with('"')) return take(line, line.find_first_of(blanks));
    std::size_t end = line.find('"', 1);
    while (end < line.size() - 1 && !blanks.contains(line[end + 1])) end = line.find('"', end + 1);
    const std::string_view value = take(line, end).substr(1);
    take(line, 1);
    return value;
}

Result<> parse_text(std::string_view text, BitmapFont& font) {
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take(text, text.find_first_of("\r\n"));
        take(text, text.starts_with("\r\n") ? 2 : 1);
        take(line, line.find_first_not_of(blanks));
        Tag tag(take(line, line.find_first_of(blanks)));
        while (!line.empty()) {
            const std::string_view attribute = take(line, line.find_first_of("= \t"));
            if (take(line, 1) == "=") tag.add(attribute, take_value(line));
        }
        if (const Result<> read = tag.read_into(font); !read) return fail("line {}: {}", number, read.error().message);
    }
    return {};
}

Result<> parse_xml(std::string_view text, BitmapFont& font) {
    const auto error_at = [&](std::ptrdiff_t offset, std::string_view cause) {
        return fail("line {}: {}", std::ranges::count(text.substr(0, offset), '\n') + 1, cause);
    };
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size()); !parsed)
        return error_at(parsed.offset, parsed.description());

    std::vector<pugi::xml_node> elements;
    for (const pugi::xml_node child : document.document_element()) {
        elements.push_back(child);
        elements.insert(elements.end(), child.begin(), child.end());
    }
    for (const pugi::xml_node element : elements) {
        Tag tag(element.name());
        for (const pugi::xml_attribute attribute : element.attributes()) tag.add(attribute.name(), attribute.value());
        if (const Result<> read = tag.read_into(font); !read)
            return error_at(element.offset_debug(), read.error().message);
    }
    return {};
}

/// Little-endian. Bytes that are not there are 0.
template <class T>
T take_number(std::string_view& bytes) {
    std::uint32_t value = 0;
    for (int shift = 0; const char byte : take(bytes, sizeof(T))) {
        value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return static_cast<T>(value);
}

void read_block(int type, std::string_view block, BitmapFont& font) {
    enum : std::uint8_t { info = 1, common, pages, chars, kernings };
    const auto whole = [&] { return int{take_number<std::int16_t>(block)}; };
    const auto length = [&] { return static_cast<float>(whole()); };
    if (type == info) font.size = length();
    if (type == common) {
        font.line_height = length();
        font.base = length();
        take(block, 6);
        font.packed = take_number<std::uint8_t>(block) != 0;
    }
    for (int id = 0; type == pages && !block.empty(); take(block, 1))
        font.pages[id++].file = take(block, block.find('\0'));
    while (type == chars && !block.empty()) {
        font.glyphs.push_back({.character = take_number<char32_t>(block),
                               .area = {whole(), whole(), whole(), whole()},
                               .offset = {length(), length()},
                               .advance = length(),
                               .page = take_number<std::uint8_t>(block),
                               .channel = take_number<std::uint8_t>(block)});
    }
    while (type == kernings && !block.empty()) {
        const std::pair characters{take_number<char32_t>(block), take_number<char32_t>(block)};
        font.kerning[characters] = length();
    }
}

Result<> parse_binary(std::string_view bytes, BitmapFont& font) {
    constexpr std::size_t header = 5;
    std::string_view rest = bytes.substr(3);
    if (const int version = take_number<std::uint8_t>(rest); version != 3)
        return fail("byte 3: the binary form has version {}, not 3", version);
    while (!rest.empty()) {
        const std::size_t left = rest.size();
        const int type = take_number<std::uint8_t>(rest);
        const std::size_t size = take_number<std::uint32_t>(rest);
        if (left < header || size > rest.size()) return fail("byte {}: the block is cut short", bytes.size() - left);
        read_block(type, take(rest, size), font);
    }
    return {};
}

Result<> parse_any(std::string_view bytes, BitmapFont& font) {
    if (bytes.starts_with("BMF")) return parse_binary(bytes, font);
    if (bytes.contains('\0')) return fail("the file is not UTF-8; save it as UTF-8");
    const std::size_t first = bytes.find_first_not_of(blanks);
    if (first == std::string_view::npos) return fail("the file is empty");
    if (bytes[first] == '{') return fail("it is JSON; export the font as text, XML or binary");
    return bytes[first] == '<' ? parse_xml(bytes, font) : parse_text(bytes, font);
}

} // namespace

Result<BitmapFont> BitmapFont::parse(std::string_view bytes) {
    BitmapFont font;
    return parse_any(without_bom(bytes), font).transform([&] { return std::move(font); });
}

} // namespace gr::detail
