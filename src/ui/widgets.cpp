#include <greenroom/ui/widgets.hpp>

#include <algorithm>
#include <cmath>

namespace gr::ui {

TextStyle Label::style(const Theme& theme) const {
    TextStyle style = theme.text_style(role == Role::note ? theme.faint_text : theme.text, origin);
    if (role == Role::warning) style.color = theme.warning;
    if (role == Role::heading) {
        // It is easy to read already, so it grows half as fast and leaves the room to the rest.
        style.size =
            std::max(theme.heading_size * (1 + theme.text_scale) / 2, std::min(theme.heading_size, theme.em()));
        style.bold = true;
    }
    if (!enabled) style.color = style.color.faded(disabled_opacity);
    return style;
}

Vec2 Label::measure(const Look& look, float room) const {
    return look.measure(text, style(look.theme), room) + Vec2{0, look.theme.gap};
}

void Label::draw(Canvas& canvas, const Look& look) const {
    Rect room = area();
    if (role == Role::heading) room.height -= look.theme.gap;
    look.write(canvas, text, room, style(look.theme));
}

Vec2 Picture::measure(const Look& /*look*/, float room) const {
    if (image->empty()) return {};
    return snap(image->size() * std::min(scale_, room / image->size().x));
}

void Picture::draw(Canvas& canvas, const Look& /*look*/) const {
    if (image->empty()) return;
    const Vec2 most = area().size() / image->size();
    const float scale = std::min({scale_, most.x, most.y});
    canvas.sprite(*image, area().centre(), {.origin = anchor::centre, .scale = {scale, scale}});
}

Vec2 Button::measure(const Look& look, float room) const {
    const Theme& theme = look.theme;
    const Vec2 words = look.measure(text, theme.text_style(theme.text), std::max(room - 2 * theme.gap, 1.0F));
    const float width = std::max(words.x + 2 * theme.padding, std::ceil(theme.control_size.x * theme.text_scale));
    return {std::min(width, room), std::max(words.y + theme.gap, theme.control_height())};
}

void Button::draw(Canvas& canvas, const Look& look) const {
    draw_text(canvas, look, look.button_plate(canvas, area(), look.state_of(*this)));
}

void Button::draw_text(Canvas& canvas, const Look& look, Color ink) const {
    const float sunk = look.state_of(*this) == State::pressed ? 1 : 0;
    const Rect room = Rect::around(area().centre() + Vec2{0, sunk}, area().size() - Vec2{2 * look.theme.gap, 0});
    look.write(canvas, text, room, look.theme.text_style(ink));
}

Vec2 PictureButton::measure(const Look& look, float room) const {
    return stretches() ? Button::measure(look, room) : pictures_.normal.image->size();
}

void PictureButton::place(const Look& look, const Rect& area) {
    const Vec2 size = stretches() ? area.size() : pictures_.normal.image->size();
    Button::place(look, Rect::at(snap(area.centre() - size / 2), size));
}

void PictureButton::draw(Canvas& canvas, const Look& look) const {
    const Color ink = look.button_plate(canvas, area(), look.state_of(*this), pictures_);
    if (stretches()) draw_text(canvas, look, ink);
}

Vec2 ProgressBar::measure(const Look& look, float room) const {
    return {std::min(std::ceil(12 * look.theme.em()), room), std::ceil(look.theme.em())};
}

void ProgressBar::draw(Canvas& canvas, const Look& look) const {
    look.bar(canvas, Rect::around(area().centre(), {area().width, snap(look.theme.em() / 2)}), fraction);
}

} // namespace gr::ui
