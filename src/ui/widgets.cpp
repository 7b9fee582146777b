#include <greenroom/draw/typesetter.hpp>
#include <greenroom/ui/widgets.hpp>

#include <algorithm>
#include <cmath>

namespace gr::ui {
namespace {

/// Whole pixels keep edges crisp, and leave text no less room than it measured.
Vec2 rounded_up(Vec2 size) { return {std::ceil(size.x), std::ceil(size.y)}; }

} // namespace

TextStyle Label::style(const Theme& theme, float room) const {
    TextStyle style = theme.text_style(role_ == Role::note ? theme.faint_text : theme.text, anchor::top);
    style.wrap_width = room;
    if (role_ == Role::heading) {
        style.size = theme.heading_size;
        style.bold = true;
    }
    return style;
}

Vec2 Label::measure(const Look& look, float room) const {
    return rounded_up(look.typesetter.measure(text, style(look.theme, room))) + Vec2{0, look.theme.gap};
}

void Label::draw(Canvas& canvas, const Look& look) const {
    canvas.text(text, {area().centre().x, area().y}, style(look.theme, area().width));
}

Vec2 Button::measure(const Look& look, float /*room*/) const {
    const Theme& theme = look.theme;
    const Vec2 size =
        rounded_up(look.typesetter.measure(text, theme.text_style(theme.text))) + Vec2{2 * theme.padding, theme.gap};
    return {std::max(size.x, theme.control_size.x), std::max(size.y, theme.control_size.y)};
}

void Button::draw(Canvas& canvas, const Look& look) const {
    const Theme& theme = look.theme;
    const bool focused = look.focused == this;
    const bool sunk = focused && look.pressed == this;
    const Color face = focused ? mix(theme.accent, black, sunk ? 0.2F : 0) : theme.control;
    const Color ink = focused ? theme.text_on_accent : theme.text;
    const float opacity = enabled ? 1 : 0.4F;
    canvas.fill(area(), face.faded(opacity), theme.corner_radius);
    canvas.text(text, area().centre() + Vec2{0, sunk ? 1.0F : 0}, theme.text_style(ink.faded(opacity)));
}

} // namespace gr::ui
