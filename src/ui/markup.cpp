#include "markup.hpp"

#include <greenroom/core/error.hpp>
#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace gr::detail {
namespace {

/// A coded tag is this, a letter, a value and ']'. Two of it stand for itself.
constexpr char escape = '\x1b';
namespace letter {
constexpr char color = 'c';
constexpr char end_color = 'e';
constexpr char icon = 'i';
constexpr char button = 'b';
} // namespace letter

constexpr std::size_t longest_tag = 80;

std::string coded(char kind, std::string_view value = {}) { return format("{}{}{}]", escape, kind, value); }

/// Light enough to read on a dark panel.
std::optional<Color> named_color(std::string_view name) {
    return find_named<Color>(name, {{"red", rgb(0xff6b6b)},
                                    {"orange", rgb(0xffa552)},
                                    {"gold", rgb(0xffd647)},
                                    {"yellow", rgb(0xfff27a)},
                                    {"green", rgb(0x6fdc8c)},
                                    {"cyan", rgb(0x6fe3e1)},
                                    {"blue", rgb(0x74b3ff)},
                                    {"purple", rgb(0xc59bff)},
                                    {"pink", rgb(0xff9ecb)},
                                    {"grey", rgb(0x9aa5bb)},
                                    {"gray", rgb(0x9aa5bb)},
                                    {"white", white},
                                    {"black", black}});
}

/// What stands between two brackets, coded. Empty if it is ordinary text.
Result<std::string> code_tag(std::string_view tag, int& open_colors) {
    const std::size_t equals = tag.find('=');
    const std::string_view name = trimmed(tag.substr(0, equals));
    if (equals == std::string_view::npos) {
        if (!same_name(name, "/color")) return {};
        if (open_colors == 0) return fail("no colour is open");
        --open_colors;
        return coded(letter::end_color);
    }
    const std::string_view value = trimmed(tag.substr(equals + 1));
    const auto kind =
        find_named<char>(name, {{"color", letter::color}, {"icon", letter::icon}, {"button", letter::button}});
    if (!kind) return {};
    if (*kind != letter::color) {
        if (value.empty() || value.find_first_of("{}#'|\x1b") != std::string_view::npos)
            return fail("expected a plain name");
        return coded(*kind, value);
    }
    const std::optional<Color> color = hex_color(value).or_else([&] { return named_color(value); });
    if (!color) return fail("expected #rrggbb, #rrggbbaa or a colour's name, such as gold");
    ++open_colors;
    return coded(letter::color, std::to_string(std::bit_cast<std::uint32_t>(*color)));
}

} // namespace

std::optional<Color> hex_color(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return std::nullopt;
    return to_number<std::uint32_t, 16>(text.substr(1)).transform([&](std::uint32_t hex) {
        Color color = rgb(text.size() == 9 ? hex >> 8 : hex);
        if (text.size() == 9) color.a = static_cast<std::uint8_t>(hex);
        return color;
    });
}

std::string code_markup(std::string_view markup, FunctionRef<void(std::string_view)> on_mistake) {
    std::string result;
    int open_colors = 0;
    for (std::size_t at = 0; (at = markup.find('[')) != std::string_view::npos;) {
        result += code_plain(markup.substr(0, at));
        markup.remove_prefix(at + 1);
        const std::size_t end = markup.substr(0, longest_tag).find_first_of("[]");
        const bool closed = end != std::string_view::npos && markup[end] == ']';
        const Result<std::string> tag = closed ? code_tag(markup.substr(0, end), open_colors) : std::string();
        if (!tag) on_mistake(format("[{}]: {}", markup.substr(0, end), tag.error().message));
        const bool is_tag = tag && !tag->empty();
        result += is_tag ? *tag : "[";
        if (is_tag || markup.starts_with('[')) markup.remove_prefix(end + 1);
    }
    result += code_plain(markup);
    // A colour ends with its text, also where that is an argument of another.
    for (; open_colors > 0; --open_colors) result += coded(letter::end_color);
    return result;
}

std::string code_plain(std::string_view words) {
    std::string result;
    for (const char byte : words) result.append(byte == escape ? 2 : 1, byte);
    return result;
}

RichText decode(std::string_view coded) {
    RichText text;
    std::vector<std::size_t> open;
    const auto end_color = [&] {
        text.spans[open.back()].end = text.words.size();
        open.pop_back();
    };
    for (std::size_t at = 0; (at = coded.find(escape)) != std::string_view::npos && at + 1 < coded.size();) {
        text.words += coded.substr(0, at);
        const char kind = coded[at + 1];
        coded.remove_prefix(at + 2);
        if (kind == escape) {
            text.words += escape;
            continue;
        }
        const std::string_view value = coded.substr(0, coded.find(']'));
        coded.remove_prefix(std::min(value.size() + 1, coded.size()));
        const std::size_t begin = text.words.size();
        if (kind == letter::color) {
            open.push_back(text.spans.size());
            const auto color = std::bit_cast<Color>(to_number<std::uint32_t>(value).value_or(0));
            text.spans.push_back({.begin = begin, .color = color});
        } else if (kind != letter::end_color) {
            text.words += TextSpan::placeholder;
            text.spans.push_back({.kind = kind == letter::icon ? TextSpan::Kind::icon : TextSpan::Kind::button,
                                  .begin = begin,
                                  .end = text.words.size(),
                                  .name = std::string(value)});
        } else if (!open.empty()) {
            end_color();
        }
    }
    text.words += coded;
    while (!open.empty()) end_color();
    return text;
}

bool has_letters(std::string_view key, bool is_pattern) {
    const std::string words = decode(code_markup(key, [](std::string_view) {})).words;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (is_pattern && words[at] == '{') {
            const std::size_t next = words.find_first_of("{}", at + 1);
            if (next == std::string::npos || words[next] == '{') return true; // a plural or a select
            at = next;
        } else if (const int lower = words[at] | ' '; lower >= 'a' && lower <= 'z') {
            return true;
        }
    }
    return false;
}

} // namespace gr::detail
