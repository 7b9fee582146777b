#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/playtest/script.hpp>

#include <algorithm>
#include <array>
#include <istream>
#include <span>

namespace gr::playtest {
namespace {

using Command = decltype(Line::command);
using Words = std::span<const std::string>;
/// Nothing means that the words do not have the form that the command's usage shows.
using Parsed = Result<std::optional<Command>>;

/// Scripts have one gamepad.
constexpr PadId script_pad = 1;

/// Takes quoted text off the front. Only \" and \\ are escapes, so a Windows path needs none.
Result<std::string> take_quoted(std::string_view& line) {
    std::string word;
    for (line.remove_prefix(1); !line.starts_with('"'); line.remove_prefix(1)) {
        if (line.empty()) return fail("a quotation mark is not closed");
        if (line.starts_with(R"(\")") || line.starts_with(R"(\\)")) line.remove_prefix(1);
        word += line.front();
    }
    line.remove_prefix(1);
    return word;
}

/// Splits at spaces, keeps quoted text whole, and drops a comment.
Result<std::vector<std::string>> split(std::string_view line) {
    std::vector<std::string> words;
    while (true) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.empty() || line.starts_with('#')) return words;
        if (line.starts_with('"')) {
            Result<std::string> quoted = take_quoted(line);
            if (!quoted) return fail(quoted.error());
            words.push_back(std::move(*quoted));
        } else {
            line.remove_prefix(words.emplace_back(line.substr(0, line.find_first_of(" \t#"))).size());
        }
    }
}

/// Names may have spaces, quoted or not: `tap Left Shift`, `choose New game`.
std::string joined(Words words) {
    std::string text;
    for (const std::string& word : words) text += (&word == words.data() ? "" : " ") + word;
    return text;
}

template <bool... downs>
Parsed control(Words words) {
    const std::optional<Control> found = find_control(joined(words));
    if (!found) {
        return fail("there is no key or button called '{}' (names are like Right, Space, Return, A, mouse:left and "
                    "pad:south)",
                    joined(words));
    }
    return command::Send{{ControlChanged{*found, downs, found->device == Device::pad ? script_pad : 0}...}};
}

Parsed mouse(Words words) {
    const auto x = to_number<float>(words[0]);
    const auto y = to_number<float>(words[1]);
    if (!x || !y) return std::nullopt;
    return command::Send{{PointerMoved{{*x, *y}}}};
}

Parsed pad(Words words) {
    const auto connects = find_named<bool>(words[0], {{"connect", true}, {"disconnect", false}});
    if (!connects) return std::nullopt;
    return command::Send{{PadChanged{script_pad, *connects}}};
}

Parsed window(Words words) {
    using enum WindowChange;
    const auto change = find_named<WindowChange>(words[0], {{"blur", blur},
                                                            {"focus", focus},
                                                            {"minimise", minimise},
                                                            {"minimize", minimise},
                                                            {"restore", restore},
                                                            {"close", close}});
    if (!change) return std::nullopt;
    return command::Send{{*change}};
}

Parsed wait(Words words) {
    const auto ticks = to_number<std::uint64_t>(words[0]);
    if (!ticks) return std::nullopt;
    return command::Wait{*ticks};
}

Parsed hitch(Words words) {
    const auto seconds = to_number<double>(words[0]);
    if (!seconds || *seconds < 0) return std::nullopt;
    return command::Hitch{Seconds(*seconds)};
}

struct Form {
    std::string_view verb;
    std::string_view usage;
    std::size_t fewest_words;
    std::size_t most_words;
    Parsed (*parse)(Words);
};

constexpr std::size_t many = SIZE_MAX;

constexpr auto forms = std::to_array<Form>({
    {"down", "a key or button", 1, many, control<true>},
    {"up", "a key or button", 1, many, control<false>},
    {"tap", "a key or button", 1, many, control<true, false>},
    {"mouse", "two numbers, X and Y", 2, 2, mouse},
    {"type", "text", 1, many, [](Words words) -> Parsed { return command::Send{{TextEntered{joined(words)}}}; }},
    {"pad", "connect or disconnect", 1, 1, pad},
    {"window", "blur, focus, minimise, restore or close", 1, 1, window},
    {"wait", "a whole number of ticks, 0 or more", 1, 1, wait},
    {"hitch", "a number of seconds, 0 or more", 1, 1, hitch},
    {"until", "a scene's name", 1, 1, [](Words words) -> Parsed { return command::Until{words[0]}; }},
    {"choose", "a widget's label", 1, many, [](Words words) -> Parsed { return command::Choose{joined(words)}; }},
    {"print", "the names of values", 1, many,
     [](Words words) -> Parsed { return command::Print{{words.begin(), words.end()}}; }},
    {"expect", "a name and a value (\"\" for none)", 2, many,
     [](Words words) -> Parsed { return command::Expect{words[0], joined(words.subspan(1))}; }},
    {"screenshot", "a file's name", 1, many,
     [](Words words) -> Parsed { return command::Screenshot{to_path(joined(words))}; }},
    {"compare", "a file's name", 1, many,
     [](Words words) -> Parsed { return command::Compare{to_path(joined(words))}; }},
});

/// Nothing for a line with no command.
Parsed parse_line(std::string_view line) {
    if (line.contains('\0')) return fail("this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    const auto words = split(line);
    if (!words) return fail(words.error());
    if (words->empty()) return std::nullopt;

    const auto* const form =
        std::ranges::find_if(forms, [&](const Form& f) { return same_name(f.verb, words->front()); });
    if (form == forms.end()) {
        return fail("there is no command called '{}' (the commands are {})", words->front(),
                    listed(forms, &Form::verb));
    }
    const Words rest = Words(*words).subspan(1);
    if (rest.size() >= form->fewest_words && rest.size() <= form->most_words) {
        if (Parsed parsed = form->parse(rest); !parsed || *parsed) return parsed;
    }
    return fail("{} takes {}, but got {}", form->verb, form->usage,
                rest.empty() ? "nothing" : "'" + joined(rest) + "'");
}

} // namespace

std::string as_word(std::string_view text) {
    std::string word = "\"";
    for (const char letter : text) word.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
    return word + '"';
}

Result<Script> Script::parse(std::string_view text, std::string name) {
    Script script(std::move(name));
    if (const Result<> added = script.add(text); !added) return fail(added.error());
    return script;
}

Result<Script> Script::read(const Path& file) {
    return read_file(file).and_then([&](const std::string& text) { return parse(text, to_utf8(file)); });
}

Script Script::follow(std::istream& stream, std::string name) {
    Script script(std::move(name));
    script.stream_ = &stream;
    return script;
}

Result<> Script::add(std::string_view text) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        Parsed parsed = parse_line(without_bom(text.substr(0, end)));
        ++lines_read_;
        if (!parsed) return fail(error_at(lines_read_, parsed.error().message));
        if (*parsed) lines_.emplace_back(lines_read_, std::move(**parsed));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return {};
}

Result<std::optional<Line>> Script::next() {
    for (std::string text; next_ == lines_.size() && stream_ != nullptr && std::getline(*stream_, text);) {
        lines_.clear();
        next_ = 0;
        if (const Result<> added = add(text + '\n'); !added) return fail(added.error());
    }
    if (next_ == lines_.size()) return std::nullopt;
    return std::move(lines_[next_++]);
}

Error Script::error_at(std::size_t line, std::string_view cause) const {
    return {gr::format("{}: line {}: {}", name_, line, cause)};
}

} // namespace gr::playtest
