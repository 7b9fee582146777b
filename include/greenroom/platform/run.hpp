#pragma once

#include <greenroom/game/config.hpp>

namespace gr {

/// The whole of `main`: reads the options, plays the game in a window or without one, and gives the exit status.
/// Assets are found in assets/NAME beside the program NAME, where `greenroom_add_game` puts them.
[[nodiscard]] int run(int argc, char** argv, Config config);

/// The same, starting with the scene First: `return gr::run<Title>(argc, argv, {.name = "Hopper"});`
template <class First>
[[nodiscard]] int run(int argc, char** argv, Config config = {}) {
    return run(argc, argv, starting_with<First>(std::move(config)));
}

} // namespace gr
