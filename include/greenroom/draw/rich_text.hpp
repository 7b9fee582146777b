#pragma once

#include <greenroom/core/color.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gr {

/// A stretch of a text that is more than letters.
struct TextSpan {
    enum class Kind {
        color,
        /// The image that `Typesetter::add_icon` got by that name.
        icon,
        /// What to press for the action of that name.
        button,
    };

    /// The character that an icon or a button takes the place of.
    static constexpr std::string_view placeholder = "\xef\xbf\xbc";

    Kind kind = Kind::color;
    /// In bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
    Color color = white;
    std::string name;

    bool operator==(const TextSpan&) const = default;
};

/// Words with colours and icons, as translation makes them from markup. The two are kept apart, so nothing in the words
/// can act as markup.
struct RichText {
    std::string words;
    /// By where they begin. Of two colours, the later one counts.
    std::vector<TextSpan> spans;

    bool operator==(const RichText&) const = default;
};

/// A parameter that refers to a RichText, or to any string, which is then drawn just as it is.
struct TextView {
    template <std::convertible_to<std::string_view> String>
    TextView(const String& plain) : words(plain) {}
    TextView(const RichText& rich) : words(rich.words), spans(rich.spans) {}

    std::string_view words;
    std::span<const TextSpan> spans;
};

} // namespace gr
