// The rules of the controls screen. The keyboard and the mouse are one side of an action's controls, and the gamepad
// is the other; a change on one side leaves the other alone.
#pragma once

#include <greenroom/input/bindings.hpp>

#include <optional>

namespace gr::detail {

struct Rebound {
    enum class Outcome {
        done,
        /// `other` had the control too, and keeps its others.
        taken,
        /// It was `other`'s last on that side, which got the action's old ones in exchange.
        swapped,
        /// The same, but there were none to give.
        emptied,
        /// It is the last that a menu action, `other`, has on that side. Nothing changed.
        refused,
    };

    Outcome outcome = Outcome::done;
    std::optional<Action> other;
};

[[nodiscard]] std::vector<Control> side_of(std::span<const Control> controls, bool on_pad);

/// Makes the control the action's only one on its side, and takes it from those `rivals` that do not share it with the
/// action by default.
[[nodiscard]] Rebound rebind(Bindings& bindings, const Action& action, Control control, std::span<const Action> rivals);

/// Leaves the action no control on that side. False, and no change, for a menu action.
[[nodiscard]] bool unbind(Bindings& bindings, const Action& action, bool on_pad);

[[nodiscard]] bool is_for_menus(const Action& action);

} // namespace gr::detail
