#include "words.hpp"

#include "actions.hpp"

#include <greenroom/draw/typesetter.hpp>

gr::Text with_prompts(const gr::Context& game, std::string_view key) {
    const auto prompt = [&](const gr::Action& action) {
        const std::string control = game.prompt(action);
        return gr::Text(control.empty() ? "–" : control);
    };
    return {key,
            {{"left", prompt(action::left)},
             {"right", prompt(action::right)},
             {"up", prompt(action::up)},
             {"down", prompt(action::down)},
             {"jump", prompt(action::jump)},
             {"pause", prompt(action::pause)}}};
}

void draw_lettering(gr::Canvas& canvas, gr::TextView text, gr::Vec2 at, gr::TextStyle style) {
    style.bold = true;
    gr::TextStyle edge = style;
    edge.color = gr::rgb(0x2a1f3d);
    const float width = std::max(style.size / 24, 1.0F);
    for (const float x : {-width, 0.0F, width})
        for (const float y : {-width, width / 2, 2 * width}) canvas.text(text, at + gr::Vec2{x, y}, edge);
    canvas.text(text, at, style);
}

void draw_caption(gr::Canvas& canvas, const gr::ui::Theme& theme, gr::TextView text, float opacity) {
    gr::TextStyle style = theme.text_style(theme.text.faded(opacity));
    style.wrap_width = canvas.size().x * 0.62F;
    const gr::Vec2 size = gr::snap(canvas.typesetter().measure(text, style) + gr::Vec2{theme.padding, theme.gap} * 2);
    const gr::Rect plate = gr::Rect::at(gr::snap(gr::Vec2{(canvas.size().x - size.x) / 2, 2 * theme.gap}), size);
    canvas.sharpen();
    canvas.fill(plate, theme.panel.faded(0.9F * opacity), theme.corner_radius);
    canvas.outline(plate, theme.border.faded(opacity), 1, theme.corner_radius);
    canvas.text(text, plate.centre(), style);
}
