#pragma once

#include <greenroom/input/action.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace gr {

/// Which controls do what. It holds only what differs from the defaults, so a new action always has its own.
class Bindings {
public:
    /// Those chosen for it, or else its defaults. The span lasts until the action is bound again or reset.
    [[nodiscard]] std::span<const Control> controls(const Action& action) const;
    /// Whether the control is one of the action's. One control can do several actions.
    [[nodiscard]] bool does(Control control, const Action& action) const;

    /// Replaces all its controls, even with none. Other actions keep theirs.
    void bind(const Action& action, std::vector<Control> controls);
    /// Back to its defaults.
    void reset(const Action& action);

private:
    std::map<std::string, std::vector<Control>, std::less<>> chosen_;
};

} // namespace gr
