#include "message.hpp"

#include <greenroom/core/overloaded.hpp>

#include <unicode/locdspnm.h>
#include <unicode/locid.h>
#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

#include <algorithm>
#include <array>

namespace gr::detail {
namespace {

icu::UnicodeString from_utf8(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }
std::string to_string(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
}
bool failed(UErrorCode status) { return U_FAILURE(status) != 0; }

icu::Locale to_locale(std::string_view code) { return icu::Locale::createCanonical(std::string(code).c_str()); }

/// With the script and region that the code implies: zh_Hans_CN for zh.
icu::Locale in_full(std::string_view code) {
    icu::Locale locale = to_locale(code);
    UErrorCode status = U_ZERO_ERROR;
    locale.addLikelySubtags(status);
    return locale;
}

std::string_view explain(UErrorCode status) {
    switch (status) {
    case U_UNMATCHED_BRACES: return "a brace is not closed";
    case U_DEFAULT_KEYWORD_MISSING: return "a plural or select has no 'other' case";
    case U_PATTERN_SYNTAX_ERROR: return "what is in braces is not an argument, a plural or a select";
    case U_ILLEGAL_ARGUMENT_ERROR: return "an argument's type is unknown, or does not suit its value";
    default: return u_errorName(status);
    }
}

} // namespace

std::optional<std::string> language_tag(std::string_view code) {
    const icu::Locale locale = to_locale(code);
    UErrorCode status = U_ZERO_ERROR;
    auto tag = locale.toLanguageTag<std::string>(status);
    const std::string_view language = locale.getLanguage();
    if (failed(status) || language.size() < 2 || language.size() > 3 || tag.starts_with("und")) return std::nullopt;
    return tag;
}

std::optional<std::size_t> nearest_language(std::string_view code, std::span<const std::string> tags) {
    const auto tag = language_tag(code);
    if (!tag) return std::nullopt;
    if (const auto same = std::ranges::find(tags, *tag); same != tags.end()) return same - tags.begin();

    const icu::Locale wanted = in_full(*tag);
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const icu::Locale offered = in_full(tags[index]);
        const auto share = [&](auto part) { return std::string_view((wanted.*part)()) == (offered.*part)(); };
        if (!share(&icu::Locale::getLanguage) || !share(&icu::Locale::getScript)) continue;
        if (share(&icu::Locale::getCountry)) return index;
        nearest = nearest.value_or(index);
    }
    return nearest;
}

std::string own_name(const std::string& tag) {
    const icu::Locale locale = to_locale(tag);
    // Players know Chinese by its script, not by its region.
    const bool is_chinese = std::string_view(locale.getLanguage()) == "zh";
    const icu::Locale named = is_chinese ? to_locale(std::string("zh_") + in_full(tag).getScript()) : locale;
    std::array contexts{UDISPCTX_DIALECT_NAMES, UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE};
    const std::unique_ptr<icu::LocaleDisplayNames> names(
        icu::LocaleDisplayNames::createInstance(locale, contexts.data(), contexts.size()));
    icu::UnicodeString name;
    return to_string(names->localeDisplayName(named, name));
}

Result<std::vector<std::string>> argument_names(std::string_view pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern parsed(from_utf8(pattern), nullptr, status);
    if (failed(status)) return fail("{}", explain(status));
    std::vector<std::string> names;
    for (int index = 0; index < parsed.countParts(); ++index) {
        if (parsed.getPartType(index) == UMSGPAT_PART_TYPE_ARG_START)
            names.push_back(to_string(parsed.getSubstring(parsed.getPart(index + 1))));
    }
    return names;
}

struct Message::Parsed {
    icu::MessageFormat format;
    std::vector<std::string> names;
};

Result<Message> Message::parse(std::string_view pattern, const std::string& tag) {
    auto names = argument_names(pattern);
    if (!names) return fail(names.error());
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessageFormat format(from_utf8(pattern), to_locale(tag), status);
    if (failed(status)) return fail("{}", explain(status));
    Message message;
    message.parsed_ = std::make_shared<Parsed>(format, *std::move(names));
    return message;
}

Result<std::string> Message::format(std::span<const Argument> arguments) const {
    for (const std::string& name : parsed_->names) {
        if (!std::ranges::contains(arguments, name, &Argument::name)) return fail("there is no argument '{}'", name);
    }
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, value] : arguments) {
        names.push_back(from_utf8(name));
        values.push_back(
            std::visit(Overloaded{[](const std::string& words) { return icu::Formattable(from_utf8(words)); },
                                  [](auto number) { return icu::Formattable(number); }},
                       value));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString text;
    parsed_->format.format(names.data(), values.data(), static_cast<int>(values.size()), text, status);
    if (failed(status)) return fail("{}", explain(status));
    return to_string(text);
}

} // namespace gr::detail
