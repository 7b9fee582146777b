#include <greenroom/input/prompt.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace gr {
namespace {

constexpr std::array mouse_labels{"Left click", "Middle click", "Right click", "Mouse back", "Mouse forward"};

/// One for each PadStyle.
using Labels = std::array<const char*, 3>;
constexpr Labels all(const char* label) { return {label, label, label}; }

constexpr auto button_labels = std::to_array<Labels>({
    {"A", "Cross", "B"},
    {"B", "Circle", "A"},
    {"X", "Square", "Y"},
    {"Y", "Triangle", "X"},
    {"View", "Share", "Minus"},
    {"Guide", "PS", "Home"},
    {"Menu", "Options", "Plus"},
    {"LS", "L3", "LS"},
    {"RS", "R3", "RS"},
    {"LB", "L1", "L"},
    {"RB", "R1", "R"},
    all("D-pad up"),
    all("D-pad down"),
    all("D-pad left"),
    all("D-pad right"),
});
constexpr auto analog_labels = std::to_array<Labels>({
    all("Stick left"),
    all("Stick right"),
    all("Stick up"),
    all("Stick down"),
    all("Right stick left"),
    all("Right stick right"),
    all("Right stick up"),
    all("Right stick down"),
    {"LT", "L2", "ZL"},
    {"RT", "R2", "ZR"},
});

} // namespace

std::string label_of(Control control, PadStyle style) {
    const std::size_t code = control.code;
    const std::size_t analog = code - std::to_underlying(Pads::analog.front());
    if (control.device == Device::mouse && code < mouse_labels.size()) return mouse_labels.at(code);
    if (control.device == Device::pad && code < button_labels.size())
        return button_labels.at(code).at(std::to_underlying(style));
    if (control.device == Device::pad && analog < analog_labels.size())
        return analog_labels.at(analog).at(std::to_underlying(style));
    return control == Control(Key::enter) ? "Enter" : name_of(control);
}

std::optional<Control> control_in_hand(const Devices& devices, const Action& action) {
    const std::span<const Control> controls = devices.bindings.controls(action);
    if (controls.empty()) return std::nullopt;
    const auto in_hand = std::ranges::find(controls, devices.pad_in_hand(),
                                           [](Control control) { return control.device == Device::pad; });
    return in_hand != controls.end() ? *in_hand : controls.front();
}

std::string prompt(const Devices& devices, const Action& action) {
    const std::optional<Control> control = control_in_hand(devices, action);
    return control ? label_of(*control, devices.pad_style()) : "";
}

} // namespace gr
