#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gr {

// clang-format off
/// A key by its place on the keyboard, whatever the layout prints on it. The values are USB usage codes.
enum class Key : std::uint16_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, digit_1, digit_2, digit_3,
    digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0, enter, escape, backspace, tab, space, minus,
    equals, left_bracket, right_bracket, backslash, non_us_hash, semicolon, apostrophe, grave, comma, period, slash,
    caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause, insert, home,
    page_up, del, end, page_down, right, left, down, up, num_lock, keypad_divide, keypad_multiply, keypad_minus,
    keypad_plus, keypad_enter, keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8,
    keypad_9, keypad_0, keypad_period, non_us_backslash, application,
    left_ctrl = 224, left_shift, left_alt, left_gui, right_ctrl, right_shift, right_alt, right_gui,
};

/// A mouse button. `back` and `forward` are the two at the side.
enum class Mouse : std::uint16_t { left, middle, right, back, forward };

/// A gamepad's button by its place: south is A on an Xbox pad and the cross on a PlayStation one.
enum class Pad : std::uint16_t {
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right,
    // Sticks and triggers are buttons too: down once they are pushed half way.
    stick_left = 32, stick_right, stick_up, stick_down, aim_left, aim_right, aim_up, aim_down, left_trigger, right_trigger,
};

/// A gamepad's left stick, right stick and triggers.
enum class Axis : std::uint8_t { stick_x, stick_y, aim_x, aim_y, left_trigger, right_trigger };
// clang-format on

/// The kind of thing that a Control is on. It does not tell one gamepad from another.
enum class Device : std::uint16_t { keyboard, mouse, pad };

/// Anything that can be down or up. Key, Mouse and Pad convert to it.
struct Control {
    Device device = Device::keyboard; ///< Says what `code` means.
    std::uint16_t code = 0;           ///< The value of a Key, Mouse or Pad.

    constexpr Control() = default;
    /// Implicit, so that one list can hold all three kinds.
    ///@{
    constexpr Control(Key key) : code(static_cast<std::uint16_t>(key)) {}
    constexpr Control(Mouse button) : device(Device::mouse), code(static_cast<std::uint16_t>(button)) {}
    constexpr Control(Pad button) : device(Device::pad), code(static_cast<std::uint16_t>(button)) {}
    ///@}

    constexpr bool operator==(const Control&) const = default;
};

/// SDL's name for a key ("Space", "Left Shift"), or "mouse:left", "pad:south" and the like.
/// A key without a name is "key:" and its code.
[[nodiscard]] std::string name_of(Control control);

/// The control with that name, in any letter case.
[[nodiscard]] std::optional<Control> find_control(std::string_view name);

} // namespace gr
