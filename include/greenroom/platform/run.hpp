#pragma once

#include <greenroom/game/config.hpp>
#include <greenroom/platform/program.hpp>

/// `greenroom_add_game` defines it as the target's name and version.
#ifndef GREENROOM_PROGRAM
#define GREENROOM_PROGRAM "", ""
#endif

#ifdef GREENROOM_SHIPPED
#define GREENROOM_TOOLS nullptr
#else
/// The inspector and the explorer, or null with GREENROOM_SHIPPED.
#define GREENROOM_TOOLS (&::gr::detail::dev_tools)
#endif

namespace gr {

/// The whole of `main`: reads the options, plays the game in a window or without one, and gives the exit status.
/// Assets are found at `beside_program("assets/NAME")`, where `greenroom_add_game` puts them.
[[nodiscard]] int run(int argc, char** argv, Config config, Program program = {GREENROOM_PROGRAM, GREENROOM_TOOLS});

/// The same, starting with the scene First: `return gr::run<Title>(argc, argv, {.name = "Hopper"});`
template <class First>
[[nodiscard]] int run(int argc, char** argv, Config config = {},
                      Program program = {GREENROOM_PROGRAM, GREENROOM_TOOLS}) {
    return run(argc, argv, starting_with<First>(std::move(config)), std::move(program));
}

} // namespace gr
