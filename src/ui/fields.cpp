#include <greenroom/ui/fields.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace gr::ui {
namespace {

/// Between a row's edge and its content.
float inset(const Theme& theme) { return snap(1.6F * theme.gap); }

float opacity_of(Color ink) { return static_cast<float>(ink.a) / 255; }

/// Points left for -1 and right for 1.
void draw_arrow(Canvas& canvas, Vec2 centre, float way, float em, Color color) {
    // Overlapping dots are smooth at any density, as a turned line is not.
    constexpr int dots = 8;
    for (int i = -dots; i <= dots; ++i) {
        const float along = static_cast<float>(i) / dots;
        canvas.circle(centre + Vec2{way * (0.5F - std::abs(along)), along} * (0.27F * em), 0.06F * em, color);
    }
}

} // namespace

std::pair<float, float> Field::split(const Look& look, float width) const {
    const float inside = std::max(width - 2 * inset(look.theme), 2.0F);
    if (text.empty()) return {0, inside};
    const float control = std::min(control_width(look), std::floor(inside * 0.6F));
    return {std::max(inside - control - look.theme.gap, 1.0F), control};
}

Vec2 Field::measure(const Look& look, float room) const {
    const Theme& theme = look.theme;
    const Vec2 name = look.measure(text, theme.text_style(theme.text), split(look, room).first);
    return {std::min(name.x + theme.padding + control_width(look) + 2 * inset(theme), room),
            std::max(name.y + theme.gap, theme.control_height())};
}

void Field::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    const float width = split(look, area.width).second;
    control_ = {area.right() - inset(look.theme) - width, area.y, width, area.height};
}

void Field::draw(Canvas& canvas, const Look& look) const {
    const Color ink = look.row_plate(canvas, area(), look.state_of(*this));
    look.write(canvas, text, {area().x + inset(look.theme), area().y, split(look, area().width).first, area().height},
               look.theme.text_style(ink, anchor::left));
    draw_control(canvas, look, ink);
}

void Toggle::draw_control(Canvas& canvas, const Look& look, Color ink) const {
    const Theme& theme = look.theme;
    const float radius = snap(0.56F * theme.em());
    const Rect track{control_area().right() - 4 * radius, snap(control_area().centre().y - radius), 4 * radius,
                     2 * radius};
    look.bar(canvas, track, *on_ ? 1 : 0, opacity_of(ink));
    const Rect knob = Rect{track.x + (*on_ ? 2 * radius : 0), track.y, 2 * radius, 2 * radius}.grown(-snap(radius / 4));
    canvas.fill(knob, (*on_ ? theme.text_on_accent : theme.faint_text).faded(opacity_of(ink)), radius);
}

Slider::Slider(Text name, float& value, Range range, Handler<> on_change)
    : Field(std::move(name), std::move(on_change)), value_(&value), range_(range) {
    require(range.least < range.most && range.step > 0, "a slider needs a range and a step that are not empty");
}

bool Slider::set(float value) {
    // Dividing gives the float that is written 0.35, where 7 * 0.05 need not.
    const float steps = snap((value - range_.least) / range_.step);
    const float along = range_.step < 1 ? steps / (1 / range_.step) : steps * range_.step;
    return change(*value_, value >= range_.most ? range_.most
                                                : std::min(std::max(range_.least, range_.least + along), range_.most));
}

Rect Slider::track(const Theme& theme) const {
    const Rect& room = control_area();
    const float height = std::max(snap(0.3F * theme.em()), 2.0F);
    return {room.x + theme.em() / 2, snap(room.centre().y - height / 2), std::max(room.width - 4.2F * theme.em(), 1.0F),
            height};
}

bool Slider::drag(const Look& look, Vec2 from, Vec2 to) {
    const Rect line = track(look.theme);
    if (from.x < line.x - look.theme.em() || from.x > line.right() + look.theme.em()) return false;
    set(mix(range_.least, range_.most, (to.x - line.x) / line.width));
    return true;
}

void Slider::draw_control(Canvas& canvas, const Look& look, Color ink) const {
    const Theme& theme = look.theme;
    const Rect line = track(theme);
    const float fraction = std::clamp((*value_ - range_.least) / (range_.most - range_.least), 0.0F, 1.0F);
    look.bar(canvas, line, fraction, opacity_of(ink));
    canvas.circle({line.x + line.width * fraction, line.centre().y}, 0.42F * theme.em(), ink);

    const bool percent = range_.least == 0 && range_.most == 1;
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), &digits.back(), percent ? snap(*value_ * 100) : *value_,
                              std::chars_format::general, 5)
                    .ptr;
    if (percent) *end++ = '%';
    canvas.text(std::string_view(digits.data(), end), {control_area().right(), control_area().centre().y},
                theme.text_style(ink, anchor::right));
}

Choice::Choice(Text name, std::vector<Text> options, int& chosen, Handler<> on_change)
    : Field(std::move(name), std::move(on_change)), options_(std::move(options)), chosen_(&chosen) {
    require(!options_.empty(), "a choice needs at least one option");
}

int Choice::held() const { return std::clamp(*chosen_, 0, static_cast<int>(options_.size()) - 1); }

bool Choice::adjust(int by) {
    const auto count = static_cast<int>(options_.size());
    return change(*chosen_, (held() + count + by) % count);
}

void Choice::click(const Look& look, Vec2 at) {
    const Rect& room = control_area();
    adjust(at.x >= room.x - look.theme.em() && at.x < room.x + room.width / 3 ? -1 : 1);
}

void Choice::draw_control(Canvas& canvas, const Look& look, Color ink) const {
    const Theme& theme = look.theme;
    const Rect& room = control_area();
    const Color color = look.focused == this ? theme.accent : mix(theme.control, theme.faint_text, opacity_of(ink));
    for (const float way : {-1.0F, 1.0F})
        draw_arrow(canvas, room.centre() + Vec2{way * (room.width - theme.em()) / 2, 0}, way, theme.em(), color);
    look.write(canvas, options_[held()], Rect::around(room.centre(), room.size() - Vec2{2 * theme.em(), 0}),
               theme.text_style(ink));
}

} // namespace gr::ui
