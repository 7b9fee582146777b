#include <greenroom/ui/box.hpp>

#include <algorithm>
#include <cmath>

namespace gr::ui {
namespace {

/// Whether what lies behind the widget is the plain colour of a panel.
bool on_plain_plate(const Widget* widget, const Theme& theme) {
    for (; widget != nullptr && !theme.panel_picture; widget = widget->parent())
        if (const auto* const panel = dynamic_cast<const Panel*>(widget)) return panel->plate && theme.panel.a == 255;
    return false;
}

/// Lets content sink into the panel at an edge, `way` being 1 for the top and -1 for the bottom.
void fade_edge(Canvas& canvas, const Rect& area, float way, float hidden, const Theme& theme) {
    const float depth = std::min({hidden, 1.25F * theme.em(), area.height / 4});
    for (int line = 0; line < static_cast<int>(depth); ++line) {
        const auto in = static_cast<float>(line);
        canvas.fill({area.x, way > 0 ? area.y + in : area.bottom() - in - 1, area.width, 1},
                    theme.panel.faded(1 - in / depth));
    }
}

} // namespace

float Scroll::slack(const Look& look, float room) const {
    return std::max(measure(look, room).y - 2 * look.theme.control_height(), 0.0F);
}

float Scroll::content_height(const Look& look, float width) const {
    return Column::measure(look, width).y - Column::slack(look, width);
}

void Scroll::place_content(const Look& look, const Rect& content, const Rect& /*view*/) {
    Column::place(look, content);
}

void Scroll::place(const Look& look, const Rect& area) {
    range_ = std::max(std::ceil(content_height(look, area.width) - area.height), 0.0F);
    const auto place_at = [&](float offset) {
        shown_offset_ = std::clamp(snap(offset), 0.0F, range_);
        place_content(look, {area.x, area.y - shown_offset_, area.width, area.height + range_}, area);
    };
    place_at(offset_);
    if (range_ > 0 && child_holding(look.followed) != nullptr) {
        // With some of its neighbours, so that the player sees that there are more.
        const Rect& focus = look.followed->area();
        const float margin = std::clamp((area.height - focus.height) / 2, 0.0F, 1.75F * look.theme.control_height());
        const float by = std::min(focus.y - margin - area.y, std::max(focus.bottom() + margin - area.bottom(), 0.0F));
        if (by != 0) place_at(shown_offset_ + by);
    }
    if (!look.drawing) offset_ = shown_offset_;
    Widget::place(look, area); // NOLINT(bugprone-parent-virtual-call): the column was placed as the content
}

Rect Scroll::track(const Theme& theme) const {
    const Vec2 middle{area().right() + bar_distance(theme), area().centre().y};
    return Rect::around(middle, {std::max(theme.gap / 2, 2.0F), area().height});
}

Rect Scroll::thumb(const Theme& theme) const {
    Rect thumb = track(theme);
    const float whole = thumb.height;
    thumb.height = std::max(whole * whole / (whole + range_), std::min(theme.em(), whole / 2));
    return thumb.moved({0, range_ > 0 ? (whole - thumb.height) * shown_offset_ / range_ : 0});
}

void Scroll::draw(Canvas& canvas, const Look& look) const {
    if (range_ == 0) {
        Column::draw(canvas, look);
        return;
    }
    const Theme& theme = look.theme;
    const Rect view{area().x - theme.padding, area().y, area().width + 2 * theme.padding, area().height};
    canvas.with_clip(view, [&] { Column::draw(canvas, look); });
    if (on_plain_plate(this, theme)) {
        fade_edge(canvas, area(), 1, shown_offset_, theme);
        fade_edge(canvas, area(), -1, range_ - shown_offset_, theme);
    }
    canvas.fill(track(theme), theme.control, theme.gap);
    canvas.fill(thumb(theme), theme.faint_text, theme.gap);
}

float List::pitch(const Look& look, float width) const {
    return std::max(children().empty() ? 0 : children().front()->measure(look, width).y + look.theme.gap, 1.0F);
}

float List::content_height(const Look& look, float width) const {
    return std::max(static_cast<float>(children().size()) * pitch(look, width) - look.theme.gap, 0.0F);
}

Vec2 List::measure(const Look& look, float room) const {
    const float first = children().empty() ? 0 : children().front()->measure(look, room).x;
    const float tallest = static_cast<float>(std::max(rows_shown_, 1)) * pitch(look, room) - look.theme.gap;
    return {std::min(std::max(first, std::ceil(width_in_ems * look.theme.em())), room),
            std::clamp(tallest, 0.0F, content_height(look, room))};
}

void List::place_content(const Look& look, const Rect& content, const Rect& view) {
    const float step = pitch(look, content.width);
    const auto place_row = [&](std::size_t row) {
        const float y = content.y + static_cast<float>(row) * step;
        children()[row]->place(look, {content.x, y, content.width, step - look.theme.gap});
    };
    first_shown_ = static_cast<std::size_t>((view.y - content.y) / step);
    end_shown_ = static_cast<std::size_t>(std::max(std::ceil((view.bottom() - content.y) / step), 0.0F));
    for (const auto& row : shown()) place_row(row->index());
    if (const Widget* const row = child_holding(look.focused)) place_row(row->index());
}

Widget::Children List::shown() const {
    const std::size_t end = std::min(end_shown_, children().size());
    return children().first(end).subspan(std::min(first_shown_, end));
}

Vec2 Panel::measure(const Look& look, float room) const {
    const float around = 2 * look.theme.padding;
    const float most = std::max(std::min(room, std::ceil(widest * look.theme.em())) - around, 1.0F);
    const float wanted = std::max(Scroll::measure(look, most).x, std::ceil(narrowest * look.theme.em()) - around);
    const float width = std::min(wanted, most);
    return {width + around, Scroll::measure(look, width).y + around};
}

void Panel::place(const Look& look, const Rect& area) {
    const Rect inside = area.grown(-look.theme.padding);
    Scroll::place(look, {inside.x, inside.y, std::max(inside.width, 1.0F), std::max(inside.height, 1.0F)});
}

void Panel::draw(Canvas& canvas, const Look& look) const {
    if (children().empty()) return;
    if (plate) look.panel_plate(canvas, area().grown(look.theme.padding));
    Scroll::draw(canvas, look);
}

} // namespace gr::ui
