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
    /// What happened. The first four are about a control.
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

    Kind kind;                          ///< says which of the other fields have a meaning
    Control control;                    ///< for a press, repeat, release or cancel
    PlayerId player = 0;                ///< whose device that control is on
    PressId press = 0;                  ///< the press that it is or follows from; 0 for the other kinds
    Vec2 pointer;                       ///< where the pointer is, in logical pixels
    std::string_view text;              ///< for text and composition: UTF-8, which lasts for the call only
    const Bindings* bindings = nullptr; ///< what `pressed` and the others look actions up in
    Vec2 wheel;                         ///< in notches, right and down being positive
    bool shift = false;                 ///< either Shift key is down
    bool shortcut = false;              ///< Ctrl is, or the command key

    /// One of the action's controls went down. A repeat does not count.
    [[nodiscard]] bool pressed(const Action& action) const { return kind == Kind::press && does(action); }
    /// Pressed, or repeating.
    [[nodiscard]] bool repeated(const Action& action) const {
        return (kind == Kind::press || kind == Kind::repeat) && does(action);
    }
    /// One of its controls was let go or cancelled, though another may still be down.
    [[nodiscard]] bool released(const Action& action) const {
        return (kind == Kind::release || kind == Kind::cancel) && does(action);
    }

private:
    [[nodiscard]] bool does(const Action& action) const { return bindings->does(control, action); }
};

} // namespace gr
