#include "string_table.hpp"

#include "markup.hpp"

#include <greenroom/save/detail/parse_json.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace gr::detail {
namespace {

/// A key that is a pattern tells which arguments there will be, so its translation is checked before anyone sees it.
Result<> check(std::string_view key, const nlohmann::json& translation) {
    if (!translation.is_string()) return fail("expected text, but found {}", translation.type_name());
    if (!key.contains('{')) return {};
    const auto given = argument_names(key);
    if (!given || given->empty()) return {};
    const auto& pattern = translation.get_ref<const std::string&>();
    const auto used = argument_names(pattern);
    if (!used) return fail(used.error());
    for (const std::string& name : *used) {
        if (!std::ranges::contains(*given, name)) return fail("there is no argument '{}'", name);
    }
    for (const std::string& name : *given) {
        if (!std::ranges::contains(*used, name) && pattern.contains("'{" + name))
            return fail("the apostrophe before {{{}}} makes it plain text; write ’ or ''", name);
    }
    return {};
}

} // namespace

void StringTable::read(std::string_view json, const Strings::ErrorSink& report) {
    auto root = parse_json<nlohmann::json>(json, {.comments = true});
    if (root && !root->is_object()) root = fail(R"(expected an object such as {{"Resume": "继续"}})");
    if (!root) {
        report({gr::format("{}: {}", file, root.error().message)});
        return;
    }
    for (const auto& [key, translation] : root->items()) {
        if (const auto sound = check(key, translation); !sound)
            report(error(key, sound.error().message));
        else if (const auto& text = translation.get_ref<const std::string&>(); !text.empty())
            add(key, text, report);
    }
}

void StringTable::add(std::string_view key, std::string_view text, const Strings::ErrorSink& report) {
    entries[std::string(key)].text = code_markup(text, [&](std::string_view cause) { report(error(key, cause)); });
}

Error StringTable::error(std::string_view key, std::string_view cause) const {
    return {gr::format("{}: \"{}\": {}", file, key, cause)};
}

} // namespace gr::detail
