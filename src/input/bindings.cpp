#include <greenroom/input/bindings.hpp>

#include <algorithm>

namespace gr {

std::span<const Control> Bindings::controls(const Action& action) const {
    const auto chosen = chosen_.find(action.name());
    return chosen == chosen_.end() ? action.defaults() : chosen->second;
}

bool Bindings::does(Control control, const Action& action) const {
    return std::ranges::contains(controls(action), control);
}

void Bindings::bind(const Action& action, std::vector<Control> controls) {
    chosen_[std::string(action.name())] = std::move(controls);
}

void Bindings::reset(const Action& action) { chosen_.erase(std::string(action.name())); }

} // namespace gr
