#pragma once

#include <greenroom/core/control.hpp>
#include <greenroom/core/geometry.hpp>

#include <string>
#include <variant>

namespace gr {

/// Tells gamepads apart while they are connected. The keyboard and the mouse are 0.
using PadId = std::uint32_t;

struct ControlChanged {
    Control control;
    bool down = false;
    PadId pad = 0;

    bool operator==(const ControlChanged&) const = default;
};

struct AxisMoved {
    PadId pad = 0;
    Axis axis{};
    /// From -1 to 1, right and down being positive; a trigger's is from 0. No dead zone is applied yet.
    float value = 0;

    bool operator==(const AxisMoved&) const = default;
};

struct WheelTurned {
    /// In notches, right and down being positive.
    Vec2 by;

    bool operator==(const WheelTurned&) const = default;
};

struct PointerMoved {
    /// In logical pixels; outside the picture when the pointer is over the bars around it.
    Vec2 to;

    bool operator==(const PointerMoved&) const = default;
};

/// Typed or pasted.
struct TextEntered {
    std::string text;
    /// An input method is still working on it: it replaces the last such text, and is not to be kept.
    bool composing = false;

    bool operator==(const TextEntered&) const = default;
};

/// Whose names are printed on a gamepad's buttons.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

struct PadChanged {
    PadId pad = 0;
    bool connected = false;
    /// Stays the same when the pad is plugged in again, as its id does not.
    std::uint64_t identity = 0;
    PadStyle style = PadStyle::xbox;

    bool operator==(const PadChanged&) const = default;
};

enum class WindowChange { blur, focus, minimise, restore, close };

/// All that reaches a game from outside, whether from a window or from a script.
using Event = std::variant<ControlChanged, AxisMoved, WheelTurned, PointerMoved, TextEntered, PadChanged, WindowChange>;

} // namespace gr
