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

struct PointerMoved {
    /// In logical pixels; outside the picture when the pointer is over the bars around it.
    Vec2 to;

    bool operator==(const PointerMoved&) const = default;
};

struct TextEntered {
    std::string text;

    bool operator==(const TextEntered&) const = default;
};

struct PadChanged {
    PadId pad = 0;
    bool connected = false;

    bool operator==(const PadChanged&) const = default;
};

enum class WindowChange { blur, focus, minimise, restore, close };

/// All that reaches a game from outside, whether from a window or from a script.
using Event = std::variant<ControlChanged, PointerMoved, TextEntered, PadChanged, WindowChange>;

} // namespace gr
