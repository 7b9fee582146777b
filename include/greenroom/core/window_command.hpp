#pragma once

#include <greenroom/core/event.hpp>
#include <greenroom/core/time.hpp>

#include <optional>
#include <string>
#include <variant>

namespace gr {

/// Shakes a gamepad, in place of any rumble that it has now.
struct Rumble {
    PadId pad = 0; ///< Nothing happens if it is not connected.
    /// From 0 to 1.
    float strength = 0;
    Seconds duration{}; ///< In real time, up to about 65 seconds.

    bool operator==(const Rumble&) const = default;
};

/// Puts text on the clipboard.
struct CopyText {
    std::string text; ///< In UTF-8.

    bool operator==(const CopyText&) const = default;
};

/// Turns typing, input methods and pasting on for a field at this logical place, or off.
struct SetTextInput {
    std::optional<Rect> field; ///< An input method lists its candidates beside it. Empty means off.

    bool operator==(const SetTextInput&) const = default;
};

/// How the player wants the window.
struct Display {
    bool fullscreen = false; ///< While it is set, `scale` has no effect.
    /// The window's size in multiples of the logical size. 0 leaves it to the game.
    int scale = 0;
    bool vsync = true; ///< Frames wait for the display's refresh, so they do not tear.

    bool operator==(const Display&) const = default;
};

/// What a game asks of its window and devices. A run without a window drops them.
using WindowCommand = std::variant<Rumble, CopyText, SetTextInput, Display>;

} // namespace gr
