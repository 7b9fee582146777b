#include <greenroom/core/control.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>

#include <array>
#include <span>

namespace gr {
namespace {

// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",
    "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Return", "Escape", "Backspace", "Tab",
    "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock", "F1", "F2", "F3", "F4", "F5",
    "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp",
    "Delete", "End", "PageDown", "Right", "Left", "Down", "Up", "Numlock", "Keypad /", "Keypad *", "Keypad -",
    "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7",
    "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .", "NonUSBackslash", "Application",
    "Power", "Keypad =", "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24", "Execute",
    "Help", "Menu", "Select", "Stop", "Again", "Undo", "Cut", "Copy", "Paste", "Find", "Mute", "VolumeUp", "VolumeDown",
});
constexpr auto modifier_names = std::to_array<std::string_view>({
    "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt", "Right GUI",
});
constexpr auto mouse_names = std::to_array<std::string_view>({
    "mouse:left", "mouse:middle", "mouse:right", "mouse:back", "mouse:forward",
});
constexpr auto pad_names = std::to_array<std::string_view>({
    "pad:south", "pad:east", "pad:west", "pad:north", "pad:back", "pad:guide", "pad:start", "pad:leftstick",
    "pad:rightstick", "pad:leftshoulder", "pad:rightshoulder", "pad:dpup", "pad:dpdown", "pad:dpleft", "pad:dpright",
});
constexpr auto axis_names = std::to_array<std::string_view>({
    "pad:leftx-", "pad:leftx+", "pad:lefty-", "pad:lefty+", "pad:rightx-", "pad:rightx+", "pad:righty-", "pad:righty+",
    "pad:lefttrigger", "pad:righttrigger",
});
// clang-format on

/// The names of controls whose codes follow one another.
struct Run {
    Control first;
    std::span<const std::string_view> names;
};

constexpr std::array runs{Run{Key::a, key_names}, Run{Key::left_ctrl, modifier_names}, Run{Mouse::left, mouse_names},
                          Run{Pad::south, pad_names}, Run{Pad::stick_left, axis_names}};

} // namespace

std::string name_of(Control control) {
    for (const auto& [first, names] : runs) {
        const int index = control.code - first.code;
        if (control.device == first.device && index >= 0 && index < std::ssize(names)) return std::string(names[index]);
    }
    return format("key:{}", control.code);
}

std::optional<Control> find_control(std::string_view name) {
    for (auto [control, names] : runs) {
        for (const std::string_view candidate : names) {
            if (same_name(name, candidate)) return control;
            ++control.code;
        }
    }
    const auto code = name.starts_with("key:") ? to_number<std::uint16_t>(name.substr(4)) : std::nullopt;
    return code.transform([](std::uint16_t usage) { return Control(static_cast<Key>(usage)); });
}

} // namespace gr
