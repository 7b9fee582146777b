#include "navigation.hpp"

#include <algorithm>

namespace gr::ui::detail {
namespace {

using Index = std::ptrdiff_t;

bool holds_adjuster(const Widget& widget) {
    return widget.adjusts() ||
           std::ranges::any_of(widget.children(), [](const auto& child) { return holds_adjuster(*child); });
}

/// A container as one step sees it: lines to cross, each with lanes side by side.
struct Lines {
    Widget::Children children;
    Vec2i step;
    Index lanes = 1;

    Lines(const Widget& container, Vec2i direction) : children(container.children()), step(direction) {
        const auto columns = static_cast<Index>(container.columns());
        if (step.x != 0) {
            lanes = columns > 1 ? 1 : std::max<Index>(std::ssize(children), 1);
        } else if (columns > 1 && !holds_adjuster(container)) {
            lanes = columns; // otherwise left and right may be taken, and up and down must visit every child
        }
    }

    [[nodiscard]] Index way() const { return step.x + step.y; }
    [[nodiscard]] Index count() const { return (std::ssize(children) + lanes - 1) / lanes; }
    /// The first widget that takes the focus from this line on, as near to the lane as can be.
    [[nodiscard]] Widget* search(Index line, Index lane) const;
    [[nodiscard]] Widget* search(Index lane) const { return search(way() > 0 ? 0 : count() - 1, lane); }
};

Widget* entry(Widget& widget, Vec2i step, Index lane) {
    if (!widget.visible) return nullptr;
    return widget.takes_focus() ? &widget : Lines(widget, step).search(lane);
}

Widget* Lines::search(Index line, Index lane) const {
    const Index wanted = std::min(lane, lanes - 1);
    for (; line >= 0 && line < count(); line += way()) {
        for (Index tried = 0; tried < 2 * lanes; ++tried) {
            const Index at = wanted + (tried % 2 == 0 ? tried / 2 : -tried / 2 - 1);
            if (at < 0 || at >= lanes || line * lanes + at >= std::ssize(children)) continue;
            if (Widget* const found = entry(*children[line * lanes + at], step, lanes > 1 ? 0 : lane)) return found;
        }
    }
    return nullptr;
}

} // namespace

Widget* neighbour(const Widget& from, Vec2i step) {
    Index lane = 0;
    for (const Widget* child = &from; child->parent() != nullptr; child = child->parent()) {
        const Lines lines(*child->parent(), step);
        const auto index = static_cast<Index>(child->index());
        if (lines.lanes > 1 && (step.x == 0 || child == &from)) lane = index % lines.lanes;
        if (Widget* const found = lines.search(index / lines.lanes + lines.way(), lane)) return found;
    }
    return nullptr;
}

Widget* wrapped(const Widget& from, Vec2i step) {
    const Widget* outermost = nullptr;
    for (const Widget* around = from.parent(); around != nullptr; around = around->parent())
        if (step.y != 0 || around->columns() > 1) outermost = around;
    return outermost != nullptr ? Lines(*outermost, step).search(0) : nullptr;
}

} // namespace gr::ui::detail
