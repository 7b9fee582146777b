#pragma once

#include <greenroom/ui/form.hpp>

#include <string>
#include <vector>

namespace gr::playtest {

struct NamedWidget {
    std::string name;
    const ui::Widget* widget;
};

/// The widgets that take the focus, each under a name of its own for `choose`: its label, "Empty #2" for the second
/// with that label, or "#1" for the first with none.
[[nodiscard]] std::vector<NamedWidget> named_widgets(const ui::Form& form);

} // namespace gr::playtest
