#pragma once

#include <greenroom/game/config.hpp>

#include <string_view>

/// `greenroom_add_game` defines it as the target's name. Without it, that is the name that the program was started by.
#ifndef GREENROOM_GAME
#define GREENROOM_GAME ""
#endif

namespace gr {

/// The whole of `main`: reads the options, plays the game in a window or without one, and gives the exit status.
/// Assets are found in assets/NAME beside the program, where `greenroom_add_game` puts them.
[[nodiscard]] int run(int argc, char** argv, Config config, std::string_view name = GREENROOM_GAME);

/// The same, starting with the scene First: `return gr::run<Title>(argc, argv, {.name = "Hopper"});`
template <class First>
[[nodiscard]] int run(int argc, char** argv, Config config = {}, std::string_view name = GREENROOM_GAME) {
    return run(argc, argv, starting_with<First>(std::move(config)), name);
}

} // namespace gr
