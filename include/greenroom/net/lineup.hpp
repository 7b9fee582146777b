#pragma once

#include <greenroom/input/action.hpp>

#include <vector>

namespace gr::net {

/// Who plays a match, and with what.
struct Lineup {
    /// All that the players can do: up to 32 actions. A stick or a trigger counts as a button.
    std::vector<Action> actions;
    /// From 2 to 4. A venue can ask for fewer.
    int players = 2;
    /// For players who share a keyboard: each one's keys, in the order of `actions`. Gamepads need none.
    std::vector<std::vector<Action>> keys;
};

} // namespace gr::net
