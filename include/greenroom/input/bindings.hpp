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
    [[nodiscard]] std::span<const Control> controls(const Action& action) const;
    [[nodiscard]] bool does(Control control, const Action& action) const;

    void bind(const Action& action, std::vector<Control> controls);
    /// Back to its defaults.
    void reset(const Action& action);

private:
    std::map<std::string, std::vector<Control>, std::less<>> chosen_;
};

} // namespace gr
