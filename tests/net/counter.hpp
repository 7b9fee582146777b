#pragma once

#include "support/play.hpp"

#include <greenroom/game/menu_scene.hpp>
#include <greenroom/net/match_scene.hpp>

namespace gr::test {

using namespace gr::literals;

inline constexpr Action jump{"jump", Key::space, Key::j, Pad::south};
inline constexpr Action duck{"duck", Key::down};
inline constexpr Action other_jump{"other jump", Key::i};
inline constexpr Action other_duck{"other duck", Key::k};
inline constexpr Action escape{"pause", Key::escape};

struct Pause : MenuScene {
    explicit Pause(Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
    }
};

/// A match that counts what it sees, and uses each kind of time and chance.
struct Counter : net::MatchScene {
    struct Counts {
        int presses = 0;
        int held_ticks = 0;
        int releases = 0;
    };

    std::array<Counts, 2> jumps;
    std::string order;
    int timer_ticks = 0;
    int drawn = random().below(1000);

    Counter(Context& game, const net::Venue& venue, const Program& program = {}, std::uint32_t errs_at = 0)
        : MatchScene(game, venue, {.actions = {jump, duck}, .keys = {{jump, duck}, {other_jump, other_duck}}}, {},
                     program) {
        pause_with<Pause>(escape);
        every({}, [this, errs_at] { drawn += std::cmp_equal(++timer_ticks, errs_at) ? 1 : 0; });
        every(100ms, [this] { drawn += random().below(1000); });
        expose("timer", [this] { return timer_ticks; });
        expose("drawn", [this] { return drawn; });
        expose("order", [this] { return order; });
        for (const int player : {0, 1}) {
            expose(format("jumps{}", player), [&counts = jumps.at(player)] {
                return format("{}/{}/{}", counts.presses, counts.held_ticks, counts.releases);
            });
        }
    }
    bool handle(const InputEvent& event) override {
        if (event.pressed(jump) || event.pressed(duck))
            order += format("{}{}", event.pressed(jump) ? 'j' : 'd', event.player);
        return false;
    }
    void update(const Tick& tick) override {
        for (PlayerId player = 0; Counts& counts : jumps) {
            counts.presses += static_cast<int>(tick.input.pressed(jump, player));
            counts.held_ticks += static_cast<int>(tick.input.held(jump, player));
            counts.releases += static_cast<int>(tick.input.released(jump, player++));
        }
    }
    void draw(Canvas& canvas) const override { draw_notice(canvas); }
};

template <class... Args>
Config counting(const net::Venue& venue, const Args&... args) {
    return {.name = "Counter", .start = [=](Context& game) { game.stack().push<Counter>(venue, args...); }};
}

} // namespace gr::test
