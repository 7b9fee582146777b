#pragma once

#include "level.hpp"
#include "menus.hpp"

#include <tuple>

/// The game, for `main` and for tests. It starts in `level`, or at the title if that is empty by then.
inline gr::Config platformer_config(gr::Path& level) {
    return gr::starting_with<Title>({
        .name = "Hopper",
        .background = gr::rgb(0x2a1f3d),
        .theme = {.dim = gr::rgb(0x2a1f3d).faded(0.55F),
                  .panel = gr::rgb(0x2a1f3d),
                  .border = gr::rgb(0x57527a),
                  .control = gr::rgb(0x422c47),
                  .accent = gr::rgb(0xffd647),
                  .text = gr::rgb(0xfffaf0),
                  .faint_text = gr::rgb(0xc9c3dc),
                  .text_on_accent = gr::rgb(0x2a1f3d)},
        .options = {{"--level", "Start in this Tiled map", &level}},
        .start =
            [&level](gr::Context& game) {
                // If it fails to load, the game ends and says why.
                if (!level.empty()) std::ignore = game.stack().push<Level>(level);
            },
    });
}
