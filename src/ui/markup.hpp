#pragma once

#include <greenroom/core/function_ref.hpp>
#include <greenroom/draw/rich_text.hpp>

#include <optional>
#include <string>
#include <string_view>

// An author's tags are found and coded before any argument is put in, and an argument is coded so that it holds none.
// However coded texts are then joined, the result has the author's tags and no others.
namespace gr::detail {

/// "#rrggbb" or "#rrggbbaa".
[[nodiscard]] std::optional<Color> hex_color(std::string_view text);

/// The coded tags have nothing in them that a message pattern would act on. A mistaken one stays as text.
[[nodiscard]] std::string code_markup(std::string_view markup, FunctionRef<void(std::string_view cause)> on_mistake);
[[nodiscard]] std::string code_plain(std::string_view words);
[[nodiscard]] RichText decode(std::string_view coded);

/// Whether a key has anything to translate, apart from its tags and, in a pattern, its plain arguments.
[[nodiscard]] bool has_letters(std::string_view key, bool is_pattern);

} // namespace gr::detail
