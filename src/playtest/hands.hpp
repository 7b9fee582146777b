#pragma once

#include <greenroom/input/devices.hpp>

#include <vector>

namespace gr::playtest {

/// What is really plugged in while a replay plays, so that a person can take over from it.
class Hands {
public:
    void note(const Event& event);
    /// The events that bring the game's devices in line: nothing held, and only the real gamepads.
    [[nodiscard]] std::vector<Event> take_over(const Devices& devices) const;

private:
    std::vector<PadChanged> pads_;
};

} // namespace gr::playtest
