#include "widget_names.hpp"

#include <map>

namespace gr::playtest {

std::vector<NamedWidget> named_widgets(const ui::Form& form) {
    std::vector<NamedWidget> named;
    std::map<std::string, int> counts;
    for (const ui::Widget* widget : form.focusable()) {
        std::string name(widget->label());
        if (const int count = ++counts[name]; count > 1 || name.empty())
            name += gr::format("{}#{}", name.empty() ? "" : " ", count);
        named.emplace_back(std::move(name), widget);
    }
    return named;
}

} // namespace gr::playtest
