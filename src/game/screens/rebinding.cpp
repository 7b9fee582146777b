#include "rebinding.hpp"

#include <algorithm>
#include <utility>

namespace gr::detail {
namespace {

/// The keyboard's stay first, since scripts press an action's first control.
void set_side(Bindings& bindings, const Action& action, bool on_pad, const std::vector<Control>& controls) {
    std::vector<Control> all = side_of(bindings.controls(action), !on_pad);
    all.insert(on_pad ? all.end() : all.begin(), controls.begin(), controls.end());
    bindings.bind(action, std::move(all));
}

} // namespace

bool is_for_menus(const Action& action) { return std::ranges::contains(menu::all, action); }

std::vector<Control> side_of(std::span<const Control> controls, bool on_pad) {
    std::vector<Control> side(controls.begin(), controls.end());
    std::erase_if(side, [on_pad](Control control) { return (control.device == Device::pad) != on_pad; });
    return side;
}

Rebound rebind(Bindings& bindings, const Action& action, Control control, std::span<const Action> rivals) {
    using enum Rebound::Outcome;
    const bool on_pad = control.device == Device::pad;
    const auto without_it = [&](const Action& of) {
        std::vector<Control> side = side_of(bindings.controls(of), on_pad);
        std::erase(side, control);
        return side;
    };

    Bindings changed = bindings;
    std::vector<Control> spare = without_it(action);
    Rebound result;
    for (const Action& rival : rivals) {
        const bool shared =
            std::ranges::contains(action.defaults(), control) && std::ranges::contains(rival.defaults(), control);
        if (rival == action || shared || !bindings.does(control, rival)) continue;
        std::vector<Control> left = without_it(rival);
        Rebound::Outcome outcome = taken;
        if (left.empty()) {
            if (is_for_menus(rival)) return {refused, rival};
            left = std::exchange(spare, {});
            outcome = left.empty() ? emptied : swapped;
        }
        set_side(changed, rival, on_pad, left);
        if (outcome > result.outcome) result = {outcome, rival};
    }
    set_side(changed, action, on_pad, {control});
    bindings = std::move(changed);
    return result;
}

bool unbind(Bindings& bindings, const Action& action, bool on_pad) {
    if (is_for_menus(action)) return false;
    set_side(bindings, action, on_pad, {});
    return true;
}

} // namespace gr::detail
