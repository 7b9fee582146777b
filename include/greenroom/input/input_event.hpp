#pragma once

#include <greenroom/input/bindings.hpp>
#include <greenroom/input/pads.hpp>

#include <cstdint>
#include <string_view>

namespace gr {

/// Numbers the presses of a run, so that a repeat or a release can be traced to its own.
using PressId = std::uint64_t;

/// One thing that the player did, as the top scene hears of it.
struct InputEvent {
    enum class Kind {
        press,
        /// The newest press is still held. Repeats come in game time, whatever the system's settings.
        repeat,
        release,
        /// A release that the player did not aim at this scene: focus or the gamepad was lost, or it was covered.
        cancel,
        pointer,
        wheel,
        text,
        /// Text that an input method is still working on. It replaces the last such text, and may be empty.
        composition,
    };

    Kind kind;
    Control control;
    PlayerId player = 0;
    PressId press = 0;
    /// Where the pointer is, in logical pixels.
    Vec2 pointer;
    std::string_view text;
    const Bindings* bindings = nullptr;
    /// In notches, right and down being positive.
    Vec2 wheel;
    bool shift = false;
    /// Ctrl, or the command key.
    bool shortcut = false;

    [[nodiscard]] bool pressed(const Action& action) const { return kind == Kind::press && does(action); }
    /// Pressed, or repeating.
    [[nodiscard]] bool repeated(const Action& action) const {
        return (kind == Kind::press || kind == Kind::repeat) && does(action);
    }
    [[nodiscard]] bool released(const Action& action) const {
        return (kind == Kind::release || kind == Kind::cancel) && does(action);
    }

private:
    [[nodiscard]] bool does(const Action& action) const { return bindings->does(control, action); }
};

} // namespace gr
