#pragma once

#include <greenroom/core/control.hpp>
#include <greenroom/core/geometry.hpp>

#include <string>
#include <variant>

namespace gr {

/// Tells gamepads apart while they are connected. The keyboard and the mouse are 0.
using PadId = std::uint32_t;

/// A key or button went down or came up.
struct ControlChanged {
    Control control;   ///< Which key or button.
    bool down = false; ///< False for a release.
    PadId pad = 0;     ///< 0 for the keyboard and the mouse.

    bool operator==(const ControlChanged&) const = default;
};

/// A gamepad's stick or trigger has a new position.
struct AxisMoved {
    PadId pad = 0; ///< The gamepad that it is on.
    Axis axis{};   ///< A stick has two, which move in separate events.
    /// From -1 to 1, right and down being positive; a trigger's is from 0. No dead zone is applied yet.
    float value = 0;

    bool operator==(const AxisMoved&) const = default;
};

/// The mouse wheel turned, or a touchpad scrolled.
struct WheelTurned {
    /// In notches, right and down being positive.
    Vec2 by;

    bool operator==(const WheelTurned&) const = default;
};

/// The mouse pointer has a new position.
struct PointerMoved {
    /// In logical pixels; outside the picture when the pointer is over the bars around it.
    Vec2 to;

    bool operator==(const PointerMoved&) const = default;
};

/// Typed or pasted.
struct TextEntered {
    std::string text; ///< In UTF-8. It can be more than one character.
    /// An input method is still working on it: it replaces the last such text, and is not to be kept.
    bool composing = false;

    bool operator==(const TextEntered&) const = default;
};

/// Whose names are printed on a gamepad's buttons.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// A gamepad was plugged in or unplugged.
struct PadChanged {
    PadId pad = 0;          ///< What its other events carry.
    bool connected = false; ///< If false, only `pad` is filled in.
    /// Stays the same when the pad is plugged in again, as its id does not.
    std::uint64_t identity = 0;
    PadStyle style = PadStyle::xbox; ///< A pad that is like neither of the others counts as an Xbox one.

    bool operator==(const PadChanged&) const = default;
};

/// The window lost or regained the focus, was minimised or brought back, or was asked to close, which ends the game.
enum class WindowChange { blur, focus, minimise, restore, close };

/// All that reaches a game from outside, whether from a window or from a script.
using Event = std::variant<ControlChanged, AxisMoved, WheelTurned, PointerMoved, TextEntered, PadChanged, WindowChange>;

} // namespace gr
