#pragma once

#include "line.hpp"

#include <greenroom/game/context.hpp>
#include <greenroom/net/lineup.hpp>
#include <greenroom/platform/program.hpp>

namespace gr::net {

/// A match's only way to the socket and the wall clock, all of it through `ask_outside` and `tell_outside`. In a replay
/// and for the explorer, there is nothing behind it.
class Outside {
public:
    explicit Outside(const Context& game) : game_(&game) {}

    /// Gives the address to show the player. The seed counts only for a host.
    [[nodiscard]] Result<std::string> open(const Venue& venue, const Lineup& lineup, const Program& program,
                                           std::uint64_t seed);

    /// With `wait`, it sleeps until there is something to do, so that a tick of the game is a tick of the match.
    [[nodiscard]] News news(bool begun, Seconds tick_length, FunctionRef<bool()> wait);
    /// In place of `news` while the match is paused here.
    [[nodiscard]] Ending news_in_pause(Seconds tick_length);
    void played(std::uint32_t hash, Moves moves);

private:
    const Context* game_;
    std::optional<Line> line_;
    /// An empty answer repeats it.
    News last_;
    /// No long wait has been in vain since the last tick.
    bool patient_ = true;
};

} // namespace gr::net
