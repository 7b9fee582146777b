#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/draw/font.hpp>

namespace gr::ui {

/// How widgets look. Lengths are in logical pixels; the defaults suit a screen about 360 high.
struct Theme {
    /// Behind a menu that has no scene below it.
    Color backdrop = rgb(0x12161f);
    /// Over the scenes below a menu.
    Color dim = rgb(0x0a0c12).faded(0.6F);
    Color panel = rgb(0x1d2433);
    Color border = rgb(0x38445e);
    Color control = rgb(0x2b3549);
    /// The control that has the focus, and the filled part of a bar.
    Color accent = rgb(0x6fdc8c);
    Color text = rgb(0xeef1f7);
    Color faint_text = rgb(0x9aa5bb);
    Color text_on_accent = rgb(0x0f2417);

    Font font;
    float text_size = 13;
    float heading_size = 22;

    float corner_radius = 5;
    /// Between the widgets of a row or column.
    float gap = 6;
    /// Between a panel's edge and its content.
    float padding = 16;
    /// The smallest that a button gets.
    Vec2 control_size{96, 26};

    [[nodiscard]] TextStyle text_style(Color color, Vec2 origin = anchor::centre) const {
        return {.size = text_size, .color = color, .origin = origin, .font = font};
    }
};

} // namespace gr::ui
