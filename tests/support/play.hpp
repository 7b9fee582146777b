#pragma once

#include <greenroom/playtest/player.hpp>

#include <gtest/gtest.h>

namespace gr::test {

/// Plays script commands, fails the test if they fail, and returns what they print.
inline std::string play(Game& game, std::string_view commands) {
    const auto printed = playtest::play(game, commands);
    if (!printed) ADD_FAILURE() << printed.error().message << "\nin:\n" << commands;
    return printed.value_or("");
}

} // namespace gr::test
