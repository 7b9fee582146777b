#pragma once

#include "support/play.hpp"

#include <greenroom/greenroom.hpp>

namespace gr::test {

using namespace gr::literals;

inline constexpr Action jump{"jump", Key::space, Pad::south};
inline constexpr Action start_or_pause{"pause", Key::enter, Key::p};
inline constexpr Color level_color = rgb(0xff0000);
inline constexpr Color title_color = rgb(0x0000ff);

struct Pause : MenuScene {
    explicit Pause(Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
        button("Quit", [this]() -> Task {
            if (co_await open<Confirm>("Quit?") == Answer::yes) clear();
        });
    }
};

/// Counts what it sees.
struct Level : Scene {
    int ticks = 0;
    int presses = 0;
    int releases = 0;
    int held_ticks = 0;

    explicit Level(Context& game, bool has_pause = true) : Scene(game) {
        if (has_pause) pause_with<Pause>(start_or_pause);
        expose("ticks", [this] { return ticks; });
        expose("jump", [this] { return format("{}/{}/{}", presses, held_ticks, releases); });
    }
    void update(const Tick& tick) override {
        ++ticks;
        presses += static_cast<int>(tick.input.pressed(jump));
        held_ticks += static_cast<int>(tick.input.held(jump));
        releases += static_cast<int>(tick.input.released(jump));
    }
    void draw(Canvas& canvas) const override { canvas.cover(level_color); }
};

struct Title : MenuScene {
    explicit Title(Context& game, const std::optional<Transition>& way_in = {}) : MenuScene(game) {
        button("Play", [this, way_in] { push<Level>(way_in.value_or(Transition())); });
    }
    void draw(Canvas& canvas) const override { canvas.cover(title_color); }
};

template <class First, class... Args>
Config starting(const Args&... args) {
    return {.size = {160, 90}, .start = [=](Context& game) { game.stack().push<First>(args...); }};
}

} // namespace gr::test
