// How saves, settings, themes, translations and clips are parsed, so that all have the same limits and messages.
#pragma once

#include <greenroom/core/error.hpp>

#include <exception>
#include <string_view>

namespace gr::detail {

struct JsonRules {
    bool comments = false;
    int most_nesting = 64;
};

/// Builds nothing. An error of syntax starts with the line; none names the file.
[[nodiscard]] Result<> check_json(std::string_view text, JsonRules rules = {});

/// The value of a text that passes that check, as any of nlohmann's JSON types.
template <class Value>
[[nodiscard]] Result<Value> parse_json(std::string_view text, JsonRules rules = {}) {
    if (const Result<> sound = check_json(text, rules); !sound) return fail(sound.error());
    return Value::parse(text, nullptr, true, rules.comments);
}

/// An exception's message without the JSON library's code for it.
[[nodiscard]] std::string_view reason(const std::exception& error);

} // namespace gr::detail
