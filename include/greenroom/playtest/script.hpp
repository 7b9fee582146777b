#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/event.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/time.hpp>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gr::playtest {

namespace command {
/// `down`, `up`, `tap`, `mouse`, `type`, `pad` and `window`.
struct Send {
    std::vector<Event> events; ///< in order, with no time between
};
/// `wait N`.
struct Wait {
    std::uint64_t ticks; ///< fewer pass if the game ends
};
/// `hitch SECONDS`.
struct Hitch {
    Seconds length; ///< of the one frame
};
/// `until SCENE`.
struct Until {
    std::string scene; ///< the name of its class
};
/// `choose "LABEL"`.
struct Choose {
    std::string label; ///< untranslated
};
/// `print NAME...`.
struct Print {
    std::vector<std::string> names; ///< of values
};
/// `expect NAME VALUE`.
struct Expect {
    std::string name;  ///< of a value
    std::string value; ///< compared as text, or else as a number
};
/// `screenshot FILE`.
struct Screenshot {
    Path file; ///< the PNG to write
};
/// `compare FILE`.
struct Compare {
    Path file; ///< the PNG to match
};
} // namespace command

/// A command and its place in the script.
struct Line {
    /// From 1.
    std::size_t number;
    /// What it asks for.
    std::variant<command::Send, command::Wait, command::Hitch, command::Until, command::Choose, command::Print,
                 command::Expect, command::Screenshot, command::Compare>
        command;
};

/// Any text of one line, as one word of a script.
[[nodiscard]] std::string as_word(std::string_view text);

/// The commands of a play test. An error reads "FILE: line N: CAUSE".
class Script {
public:
    /// Checks every line before any is played.
    [[nodiscard]] static Result<Script> parse(std::string_view text, std::string name = "script");
    /// The same for a file, which gives it its name.
    [[nodiscard]] static Result<Script> read(const Path& file);
    /// Reads each line when it is needed, so that another program can answer what the game prints.
    [[nodiscard]] static Script follow(std::istream& stream, std::string name);

    /// Nothing once the script has ended.
    [[nodiscard]] Result<std::optional<Line>> next();

    /// An error about one of its lines.
    [[nodiscard]] Error error_at(std::size_t line, std::string_view cause) const;

private:
    explicit Script(std::string name) : name_(std::move(name)) {}
    Result<> add(std::string_view text);

    std::string name_;
    std::vector<Line> lines_;
    std::size_t next_ = 0;
    std::size_t lines_read_ = 0;
    std::istream* stream_ = nullptr;
};

} // namespace gr::playtest
