#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/draw/rich_text.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gr {

/// Words for the player, not yet in any language. A copy owns all it needs, and a line or so takes no allocation.
///
///     gr::Text resume = "Resume";
///     gr::Text gems("{n, plural, one {# gem} other {# gems}}", {{"n", 3}});
///     gr::Text name = gr::Text::verbatim(player.name);
///     gr::Text hint = "Press [button=jump] for the [color=gold]key[/color] [icon=key]";
class Text {
public:
    /// A string is inserted as it is, and is never markup; a Text is translated first.
    struct Argument {
        /// `{"n", 3}` is the value of `{n}` in the pattern. It refers to what it is given, until a Text has copied it.
        ///@{
        Argument(std::string_view called, std::integral auto number)
            : name(called), value(static_cast<std::int64_t>(number)) {}
        Argument(std::string_view called, double number) : name(called), value(number) {}
        Argument(std::string_view called, std::string_view words) : name(called), value(words) {}
        Argument(std::string_view called, const std::same_as<Text> auto& text) : name(called), value(&text) {}
        ///@}

        std::string_view name; ///< as the pattern spells it, without the braces
        std::variant<std::int64_t, double, std::string_view, const Text*> value; ///< a plural needs one of the numbers
    };

    Text() = default;
    /// The key is the English text. It is an ICU message pattern only if there are arguments.
    Text(std::string_view key, std::initializer_list<Argument> arguments = {}); // NOLINT(*-explicit-*)
    /// Lets a string stand wherever a Text is wanted, as a key without arguments.
    ///@{
    Text(const char* key) : Text(std::string_view(key)) {}        // NOLINT(*-explicit-*)
    Text(const std::string& key) : Text(std::string_view(key)) {} // NOLINT(*-explicit-*)
    ///@}

    /// Never translated, formatted or taken for markup: a player's name, a file's path, an error message.
    [[nodiscard]] static Text verbatim(std::string_view words);

    /// What scripts call this text, in any language: the key, or the verbatim words.
    [[nodiscard]] std::string_view key() const;
    /// True for a Text made from nothing, or from an empty string.
    [[nodiscard]] bool empty() const { return packed().empty(); }

    /// Compares keys and arguments, not translations. A key never equals verbatim words.
    [[nodiscard]] bool operator==(const Text& other) const { return packed() == other.packed(); }

private:
    friend class Strings;

    /// The key and the arguments as one run of bytes, which is also what translations are cached by.
    [[nodiscard]] std::string_view packed() const {
        return long_.empty() ? std::string_view(short_.data(), short_size_) : long_;
    }
    void append(std::string_view bytes);
    void append_field(char kind, std::string_view bytes);

    std::array<char, 127> short_{};
    std::uint8_t short_size_ = 0;
    std::string long_;
};

/// A game's translations, and the language that it is shown in, which starts as English.
class Strings {
public:
    /// One that is on offer, as a menu lists it.
    struct Language {
        /// "zh-CN"
        std::string code;
        /// In the language itself: "简体中文".
        std::string name;

        bool operator==(const Language&) const = default;
    };

    /// Hears once of each broken file, pattern or tag. English is shown in place of a file or pattern.
    using ErrorSink = std::function<void(const Error&)>;

    /// Reads each CODE.json in the folder. Without the folder, English alone is on offer.
    explicit Strings(const Path& folder = {}, ErrorSink on_error = {});
    ~Strings();
    Strings(const Strings&) = delete;
    Strings& operator=(const Strings&) = delete;

    /// Where the tables are read from, as it was given.
    [[nodiscard]] const Path& folder() const;
    /// Reads the tables again. If one is broken, all stay as they were.
    [[nodiscard]] Result<> reload();

    /// English, then each language that the game has a table for, by code.
    [[nodiscard]] std::vector<Language> languages() const;
    /// The code of the current language, as `languages` spells it.
    [[nodiscard]] const std::string& language() const;
    /// Takes the language on offer that is nearest: zh, zh_CN and zh-Hans all find zh-CN.
    [[nodiscard]] Result<> set_language(std::string_view code);

    /// Valid until the language changes, or a thousand other texts have been translated.
    /// Allocates nothing for a text that was translated lately.
    [[nodiscard]] const RichText& translate(const Text& text) const;

    /// For tests: hears from each `translate` of any key with letters in it that the language lacks, unless that is
    /// English.
    std::function<void(std::string_view key)> on_untranslated;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr
