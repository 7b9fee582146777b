#pragma once

#include <greenroom/input/devices.hpp>

#include <optional>
#include <string>

namespace gr {

/// What is printed on a control, for the player to read: "Space", "Left click", "A" or "Cross".
[[nodiscard]] std::string label_of(Control control, PadStyle style = PadStyle::xbox);

/// The action's control on the device that was used last, or on any other if it has none there.
[[nodiscard]] std::optional<Control> control_in_hand(const Devices& devices, const Action& action);

/// The label of that control. Empty if the action has none.
[[nodiscard]] std::string prompt(const Devices& devices, const Action& action);

} // namespace gr
