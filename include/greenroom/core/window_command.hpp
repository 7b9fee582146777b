#pragma once

#include <greenroom/core/event.hpp>
#include <greenroom/core/time.hpp>

#include <optional>
#include <string>
#include <variant>

namespace gr {

struct Rumble {
    PadId pad = 0;
    /// From 0 to 1.
    float strength = 0;
    Seconds duration{};

    bool operator==(const Rumble&) const = default;
};

/// Puts text on the clipboard.
struct CopyText {
    std::string text;

    bool operator==(const CopyText&) const = default;
};

/// Turns typing, input methods and pasting on for a field at this logical place, or off.
struct SetTextInput {
    std::optional<Rect> field;

    bool operator==(const SetTextInput&) const = default;
};

/// How the player wants the window.
struct Display {
    bool fullscreen = false;
    /// The window's size in multiples of the logical size. 0 leaves it to the game.
    int scale = 0;
    bool vsync = true;

    bool operator==(const Display&) const = default;
};

/// What a game asks of its window and devices. A run without a window drops them.
using WindowCommand = std::variant<Rumble, CopyText, SetTextInput, Display>;

} // namespace gr
