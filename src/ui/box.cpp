#include <greenroom/ui/box.hpp>

#include <algorithm>

namespace gr::ui {

float Box::share_of(float width, const Theme& theme) const {
    const auto count = static_cast<float>(std::ranges::count(children_, true, &Widget::visible));
    return axis_ == Axis::vertical || count == 0 ? width : (width - theme.gap * (count - 1)) / count;
}

Vec2 Box::measure(const Look& look, float room) const {
    const float share = share_of(room, look.theme);
    Vec2 largest;
    float total_height = 0;
    float count = 0;
    for (const auto& child : children_) {
        if (!child->visible) continue;
        const Vec2 size = child->measure(look, share);
        largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
        total_height += size.y;
        ++count;
    }
    const float gaps = look.theme.gap * std::max(count - 1, 0.0F);
    return axis_ == Axis::vertical ? Vec2{largest.x, total_height + gaps} : Vec2{largest.x * count + gaps, largest.y};
}

void Box::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    Rect next{area.x, area.y, share_of(area.width, look.theme), area.height};
    for (const auto& child : children_) {
        if (!child->visible) continue;
        if (axis_ == Axis::vertical) next.height = child->measure(look, next.width).y;
        child->place(look, next);
        next = next.moved(axis_ == Axis::vertical ? Vec2{0, next.height + look.theme.gap}
                                                  : Vec2{next.width + look.theme.gap, 0});
    }
}

void Box::draw(Canvas& canvas, const Look& look) const {
    for (const auto& child : children_)
        if (child->visible) child->draw(canvas, look);
}

Vec2 Panel::measure(const Look& look, float room) const {
    const float around = 2 * look.theme.padding;
    return Column::measure(look, room - around) + Vec2{around, around};
}

void Panel::place(const Look& look, const Rect& area) { Column::place(look, area.grown(-look.theme.padding)); }

void Panel::draw(Canvas& canvas, const Look& look) const {
    if (plate) {
        const Theme& theme = look.theme;
        const Rect edge = area().grown(theme.padding);
        canvas.fill(edge, theme.panel, 2 * theme.corner_radius);
        canvas.outline(edge, theme.border, 1, 2 * theme.corner_radius);
    }
    Column::draw(canvas, look);
}

} // namespace gr::ui
