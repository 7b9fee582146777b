#pragma once

#include <greenroom/core/function_ref.hpp>
#include <greenroom/ui/strings.hpp>
#include <greenroom/ui/theme.hpp>

namespace gr::ui {

class Widget;

/// Of what is drawn for a widget that is not enabled.
inline constexpr float disabled_opacity = 0.4F;

/// What widgets lay out and draw with, your own as well as the ready-made ones.
struct Look {
    const Theme& theme;     ///< the form's, with the player's text scale
    Typesetter& typesetter; ///< measures text as the canvas will draw it
    const Strings& strings; ///< translates into the current language
    /// The one that has the focus, if any does.
    const Widget* focused = nullptr;
    /// The one that the pointer is holding down.
    const Widget* pressed = nullptr;
    /// The one that scrolling keeps in view.
    const Widget* followed = nullptr;
    /// This layout is for a picture, and must leave no mark: a game may not depend on how often it is drawn.
    bool drawing = false;

    /// Which of its looks the widget has now. Only the focused one can be pressed.
    [[nodiscard]] State state_of(const Widget& widget) const;

    /// The translated text's size in whole pixels, wrapped to `room` unless that is 0.
    [[nodiscard]] Vec2 measure(const Text& text, TextStyle style, float room = 0) const;
    /// Translates, wraps and, if it must, shrinks the text into the area, aligned by the style's origin.
    void write(Canvas& canvas, const Text& text, const Rect& area, TextStyle style) const;

    /// Draws the theme's panel picture, or else a plain plate with a border and a shadow.
    void panel_plate(Canvas& canvas, const Rect& area) const;
    /// Draws a button's face, and returns the colour of text on it.
    Color button_plate(Canvas& canvas, const Rect& area, State state) const;
    /// The same with other pictures than the theme's.
    Color button_plate(Canvas& canvas, const Rect& area, State state, const ButtonPictures& pictures) const;
    /// The same for a row that holds a control, whose colours must still show when it has the focus.
    Color row_plate(Canvas& canvas, const Rect& area, State state) const;
    /// A track that is filled from the left.
    void bar(Canvas& canvas, const Rect& track, float fraction, float opacity = 1) const;
};

} // namespace gr::ui
