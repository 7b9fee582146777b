#pragma once

#include <greenroom/game/game.hpp>
#include <greenroom/playtest/script.hpp>
#include <greenroom/playtest/stop.hpp>

#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gr::playtest {

/// What a script reaches beyond the game.
struct Hooks {
    /// Gets each "NAME=VALUE".
    std::function<void(std::string_view)> print;
    /// Gives the picture as of the last tick. Without it, `screenshot` and `compare` fail.
    std::function<Result<Bitmap>()> capture;
    /// Gets the events, in place of `Game::handle`.
    std::function<void(const Event&)> send;
};

/// Plays a script on a game, between the ticks that someone else runs.
class Player {
public:
    /// The game must outlive it.
    Player(Game& game, Script script, Hooks hooks);

    /// Carries out commands until one needs the game to run. Returns false once the script has ended.
    [[nodiscard]] std::expected<bool, Stop> advance();

private:
    /// True when the command is done, and false when it needs another tick.
    using Step = std::expected<bool, Stop>;

    [[nodiscard]] Step perform(const command::Send& send) const;
    Step perform(const command::Wait& wait);
    Step perform(const command::Hitch& hitch);
    Step perform(const command::Until& until);
    Step perform(const command::Choose& choose);
    Step perform(const command::Print& print);
    Step perform(const command::Expect& expect);
    Step perform(const command::Screenshot& screenshot);
    Step perform(const command::Compare& compare);
    [[nodiscard]] Result<Bitmap> capture() const;
    /// One of the game's, or one that only tests have.
    [[nodiscard]] std::string value(std::string_view name) const;
    void begin(Line line);
    /// Turns the current command into a wait.
    Step then_wait(std::uint64_t ticks);
    void tap(const Action& action);
    [[nodiscard]] std::unexpected<Stop> stop(Exit exit, std::string_view cause) const;

    Game* game_;
    Script script_;
    Hooks hooks_;
    /// Counts the ticks of `hitch` apart from other frames, so that they do not depend on the display rate.
    FixedStep hitches_;
    std::optional<Line> line_;
    /// When the current command began.
    std::uint64_t first_tick_ = 0;
    Seconds first_time_{};
};

/// Plays commands to their end as fast as it can, and returns what they print, a line each. This is how a unit test
/// plays a game: `play(game, "tap Escape\nexpect stack Level>Pause")`.
[[nodiscard]] std::expected<std::string, Stop> play(Game& game, std::string_view commands,
                                                    std::function<Result<Bitmap>()> capture = {});

} // namespace gr::playtest
