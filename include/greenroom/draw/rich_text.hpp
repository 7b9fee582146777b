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
    /// What it does to its stretch.
    enum class Kind {
        /// Gives the letters a colour.
        color,
        /// The image that `Typesetter::add_icon` got by that name.
        icon,
        /// What to press for the action of that name.
        button,
    };

    /// The character that an icon or a button takes the place of.
    static constexpr std::string_view placeholder = "\xef\xbf\xbc";

    Kind kind = Kind::color; ///< An icon or a button stands in for the one character at `begin`.
    std::size_t begin = 0;   ///< Its first byte in the words.
    std::size_t end = 0;     ///< The byte after its last.
    Color color = white;     ///< For a colour. The style's alpha fades it.
    std::string name;        ///< Of the icon, or of the action.

    bool operator==(const TextSpan&) const = default;
};

/// Words with colours and icons, as translation makes them from markup. The two are kept apart, so nothing in the words
/// can act as markup.
struct RichText {
    /// UTF-8, with a `TextSpan::placeholder` for each icon and button.
    std::string words;
    /// By where they begin. Of two colours, the later one counts.
    std::vector<TextSpan> spans;

    bool operator==(const RichText&) const = default;
};

/// A parameter that refers to a RichText, or to any string, which is then drawn just as it is.
struct TextView {
    /// It copies nothing, so the text must outlive it.
    ///@{
    template <std::convertible_to<std::string_view> String>
    TextView(const String& plain) : words(plain) {}
    TextView(const RichText& rich) : words(rich.words), spans(rich.spans) {}
    ///@}

    std::string_view words;          ///< UTF-8.
    std::span<const TextSpan> spans; ///< Empty for a plain string.
};

} // namespace gr
