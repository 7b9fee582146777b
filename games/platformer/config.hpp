#pragma once

#include "actions.hpp"
#include "level.hpp"
#include "title.hpp"

#include <tuple>

/// The game, for `main` and for tests. It starts in `level`, or with the splash if that is empty by then.
inline gr::Config platformer_config(gr::Path& level) {
    return gr::with_splash<Title>(
        {
            .name = "Hopper",
            .background = gr::rgb(0x2a1f3d),
            .theme = {.backdrop = gr::rgb(0x2a1f3d),
                      .dim = gr::rgb(0x2a1f3d).faded(0.55F),
                      .panel = gr::rgb(0x2a1f3d),
                      .border = gr::rgb(0x57527a),
                      .control = gr::rgb(0x422c47),
                      .accent = gr::rgb(0xffd647),
                      .text = gr::rgb(0xfffaf0),
                      .faint_text = gr::rgb(0xc9c3dc),
                      .text_on_accent = gr::rgb(0x2a1f3d),
                      .focus_sound = "sounds/menu_move.ogg",
                      .click_sound = "sounds/menu_click.ogg"},
            .actions = {action::left, action::right, action::up, action::down, action::jump, action::pause},
            .options = {{"--level", "Start in this Tiled map", &level}},
            .start =
                [&level](gr::Context& game) {
                    // If it fails to load, the game ends and says why.
                    if (!level.empty()) game.stack().push<Level>(Progress{gr::to_utf8(level)});
                },
        },
        {.duration = gr::Seconds{1.2}});
}
