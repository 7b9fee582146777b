#pragma once

#include <greenroom/core/error.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// ICU's message patterns, as translation uses them.
namespace gr::detail {

/// The standard spelling of a language code, "zh-CN" for "ZH_cn", if it is one.
[[nodiscard]] std::optional<std::string> language_tag(std::string_view code);
/// The index of the tag that is the same language in the same script; the same region is preferred.
[[nodiscard]] std::optional<std::size_t> nearest_language(std::string_view code, std::span<const std::string> tags);
[[nodiscard]] std::string own_name(const std::string& tag);

/// The arguments that a pattern uses, or why it is no pattern. Loads no locale data.
[[nodiscard]] Result<std::vector<std::string>> argument_names(std::string_view pattern);

/// A pattern of ICU's MessageFormat, parsed.
class Message {
public:
    struct Argument {
        std::string_view name;
        std::variant<std::int64_t, double, std::string> value;
    };

    [[nodiscard]] static Result<Message> parse(std::string_view pattern, const std::string& tag);
    [[nodiscard]] Result<std::string> format(std::span<const Argument> arguments) const;

private:
    struct Parsed;
    std::shared_ptr<const Parsed> parsed_;
};

} // namespace gr::detail
