#pragma once

#include <greenroom/game/scene.hpp>
#include <greenroom/net/lineup.hpp>
#include <greenroom/net/venue.hpp>
#include <greenroom/platform/run.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace gr::net {

/// SceneOptions with a match's defaults, so that setting one leaves the others as a match has them.
struct MatchOptions {
    bool draw_below = false;      ///< the scene below shows through
    bool run_below = false;       ///< it goes on running, without input
    Phase phase = Phase::playing; ///< what the game is doing while this is the highest scene to say so
};

/// A scene that two to four players play in lockstep, over a network or at one machine.
///
/// It ticks only when every player's input is there, so its clock, timers, tasks and `random()` are the same for all.
/// `handle` and `update` get all the players' actions and no other input. What it exposes is compared on every tick.
class MatchScene : public Scene {
public:
    /// The load fails if the venue cannot be opened. Only players with the same program and assets can meet.
    MatchScene(Context& game, const Venue& venue, Lineup lineup, MatchOptions options = {},
               const Program& program = {GREENROOM_PROGRAM});
    ~MatchScene() override;

    /// Final from `begin` on.
    [[nodiscard]] int players() const;
    /// The player at this machine, from `begin` on; nothing if all are. It is for drawing and sound, not for rules.
    [[nodiscard]] std::optional<PlayerId> local_player() const;
    /// The ticks that have been played.
    [[nodiscard]] std::uint32_t match_tick() const;

protected:
    /// Everyone is there, and `random()` has the match's seed. The first tick follows.
    virtual void begin() {}
    /// The match cannot go on, and the player has read why.
    virtual void broken_off() { close(); }
    /// What the notices call a player: "Player 1" and so on.
    [[nodiscard]] virtual Text player_name(PlayerId player) const;

    /// Tells whom the match is waiting for, if anyone. Call it last in `draw`.
    void draw_notice(Canvas& canvas) const;

    /// Over a network, leaving the window pauses nothing.
    bool interrupted() override;

private:
    struct State;

    bool route_input(const InputEvent& event) final;
    void route_tick(const Tick& tick) final;
    /// On every tick of the game, also while the scene is covered.
    void listen();
    void begin_with(std::uint64_t seed);
    void break_off();

    std::unique_ptr<State> state_;
};

} // namespace gr::net
