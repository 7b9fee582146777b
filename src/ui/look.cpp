#include <greenroom/draw/typesetter.hpp>
#include <greenroom/ui/widget.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gr::ui {
namespace {

/// The four edges along one axis. Borders that do not fit share the length.
std::array<float, 4> slice_edges(float start, float length, int before, int after) {
    const float squeeze = std::min(1.0F, length / static_cast<float>(std::max(before + after, 1)));
    return {start, start + static_cast<float>(before) * squeeze, start + length - static_cast<float>(after) * squeeze,
            start + length};
}

} // namespace

void NineSlice::draw(Canvas& canvas, const Rect& area, Color tint) const {
    const Rect whole(image->area());
    const auto from_x = slice_edges(whole.x, whole.width, border.left, border.right);
    const auto from_y = slice_edges(whole.y, whole.height, border.top, border.bottom);
    const auto to_x = slice_edges(area.x, area.width, border.left, border.right);
    const auto to_y = slice_edges(area.y, area.height, border.top, border.bottom);
    const auto cell = [](const auto& xs, const auto& ys, std::size_t i) {
        const Vec2 corner = snap(Vec2{xs.at(i % 3), ys.at(i / 3)});
        return Rect::at(corner, snap(Vec2{xs.at(i % 3 + 1), ys.at(i / 3 + 1)}) - corner);
    };
    for (std::size_t i = 0; i < 9; ++i) {
        const Rect from = cell(from_x, from_y, i);
        const Rect to = cell(to_x, to_y, i);
        if (from.empty() || to.empty()) continue;
        canvas.sprite({image->texture(), Recti(from), image->sampling()}, to.corner(),
                      {.scale = to.size() / from.size(), .tint = tint});
    }
}

State Look::state_of(const Widget& widget) const {
    if (!widget.enabled) return State::disabled;
    if (focused != &widget) return State::normal;
    return pressed == &widget ? State::pressed : State::hover;
}

Vec2 Look::measure(const Text& text, TextStyle style, float room) const {
    style.wrap_width = room;
    const Vec2 size = typesetter.measure(strings.translate(text), style);
    return {std::ceil(size.x), std::ceil(size.y)};
}

void Look::write(Canvas& canvas, const Text& text, const Rect& area, TextStyle style) const {
    constexpr int most_shrinks = 7;
    const RichText& words = strings.translate(text);
    style.wrap_width = std::max(area.width, 1.0F);
    for (int i = 0; i < most_shrinks && typesetter.measure(words, style).y > area.height; ++i) style.size *= 0.9F;
    if (typesetter.on_clipped) {
        // Widgets are placed on whole pixels.
        const Vec2 excess = typesetter.measure(words, style) - area.size();
        if (!words.words.empty() && std::max(excess.x, excess.y) > 1) typesetter.on_clipped(words.words);
    }
    canvas.text(words, area.corner() + area.size() * style.origin, style);
}

void Look::panel_plate(Canvas& canvas, const Rect& area) const {
    if (theme.panel_picture) {
        theme.panel_picture.draw(canvas, area);
        return;
    }
    canvas.fill(area.moved({0, theme.gap / 2}).grown(1), black.faded(0.25F), 2 * theme.corner_radius + 1);
    canvas.fill(area, theme.panel, 2 * theme.corner_radius);
    canvas.outline(area, theme.border, 1, 2 * theme.corner_radius);
}

Color Look::button_plate(Canvas& canvas, const Rect& area, State state) const {
    return button_plate(canvas, area, state, theme.button_pictures);
}

Color Look::button_plate(Canvas& canvas, const Rect& area, State state, const ButtonPictures& pictures) const {
    const bool lit = state == State::hover || state == State::pressed;
    const float opacity = state == State::disabled ? disabled_opacity : 1;
    const Color shade = mix(white, black, state == State::pressed ? 0.2F : 0).faded(opacity);
    const bool on_accent = lit && (!pictures.normal || pictures.hover);

    if (!pictures.normal) {
        canvas.fill(area, (lit ? theme.accent : theme.control) * shade, theme.corner_radius);
    } else if (state == State::pressed && pictures.pressed) {
        pictures.pressed.draw(canvas, area);
    } else if (state == State::disabled && pictures.disabled) {
        pictures.disabled.draw(canvas, area);
    } else {
        (on_accent ? pictures.hover : pictures.normal).draw(canvas, area, shade);
    }
    if (lit && !on_accent) canvas.outline(area, theme.accent, 1.5F, theme.corner_radius);
    return (on_accent ? theme.text_on_accent : theme.text).faded(opacity);
}

Color Look::row_plate(Canvas& canvas, const Rect& area, State state) const {
    const Color ink = button_plate(canvas, area, state == State::disabled ? state : State::normal);
    if (state == State::hover || state == State::pressed) {
        canvas.fill(area, theme.accent.faded(state == State::pressed ? 0.06F : 0.14F), theme.corner_radius);
        canvas.outline(area, theme.accent, 1.5F, theme.corner_radius);
    }
    return ink;
}

void Look::bar(Canvas& canvas, const Rect& track, float fraction, float opacity) const {
    const float radius = track.height / 2;
    canvas.fill(track, mix(theme.control, theme.faint_text, 0.3F).faded(opacity), radius);
    if (!(fraction > 0)) return;
    const float width = std::max(track.height, track.width * std::min(fraction, 1.0F));
    canvas.fill({track.x, track.y, width, track.height}, theme.accent.faded(opacity), radius);
}

} // namespace gr::ui
