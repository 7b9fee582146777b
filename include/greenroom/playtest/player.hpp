#pragma once

#include <greenroom/game/game.hpp>
#include <greenroom/playtest/script.hpp>

#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gr::playtest {

/// How a program ends.
enum class Exit { fine = 0, check_failed = 1, bad_input = 2, bug = 3 };

/// Why a run was stopped.
struct Stop {
    Exit exit;
    std::string message;
};

/// Where a script's output goes.
struct Outputs {
    /// Gets each "NAME=VALUE".
    std::function<void(std::string_view)> print;
    /// Turns a frame into pixels. Without it, `screenshot` fails.
    std::function<Result<Bitmap>(const Frame&)> capture;
};

/// Plays a script on a game, between the ticks that someone else runs.
class Player {
public:
    Player(Game& game, Script script, Outputs outputs);

    /// Carries out commands until one needs the game to run. Returns false once the script has ended.
    [[nodiscard]] std::expected<bool, Stop> advance();

private:
    /// True when the command is done, and false when it needs another tick.
    using Step = std::expected<bool, Stop>;

    Step perform(const command::Send& send);
    Step perform(const command::Wait& wait);
    Step perform(const command::Hitch& hitch);
    Step perform(const command::Until& until);
    Step perform(const command::Choose& choose);
    Step perform(const command::Print& print);
    Step perform(const command::Expect& expect);
    Step perform(const command::Screenshot& screenshot);
    void begin(Line line);
    /// Turns the current command into a wait.
    Step then_wait(std::uint64_t ticks);
    void tap(const Action& action);
    [[nodiscard]] std::unexpected<Stop> stop(Exit exit, std::string_view cause) const;

    Game* game_;
    Script script_;
    Outputs outputs_;
    /// Counts the ticks of `hitch` apart from other frames, so that they do not depend on the display rate.
    FixedStep hitches_;
    std::optional<Line> line_;
    /// When the current command began.
    std::uint64_t first_tick_ = 0;
    Seconds first_time_{};
};

/// Plays commands to their end as fast as it can, and returns what they print, a line each. This is how a unit test
/// plays a game: `play(game, "tap Escape\nexpect stack Level>Pause")`.
[[nodiscard]] std::expected<std::string, Stop> play(Game& game, std::string_view commands);

} // namespace gr::playtest
