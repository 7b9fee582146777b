#pragma once

#include <greenroom/ui/box.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace gr::ui {

/// What a theme has a sound for.
enum class Cue {
    focus, ///< the player moved the focus, or adjusted a value
    click, ///< the player confirmed or clicked a widget
};

/// A screen of widgets with one focus, which the keyboard, the gamepad and the pointer all move.
class Form {
public:
    /// All four must outlive the form.
    Form(const Theme& theme, Typesetter& typesetter, const Strings& strings, const Vec2i& screen_size);

    /// The column that a menu's widgets go in. While it is empty, its plate does not show.
    [[nodiscard]] Panel& panel() const { return *panel_; }
    /// The screen inside its margin, which holds the panel. It is for what goes in the corners.
    [[nodiscard]] Anchors& screen() const { return *screen_; }

    /// Gives this form a theme of its own. The text scale stays the player's.
    void restyle(Theme theme) { own_theme_ = std::move(theme); }
    /// Its own after `restyle`, and otherwise the one that it was made with.
    [[nodiscard]] const Theme& theme() const;

    /// Returns whether the event was the form's.
    bool handle(const InputEvent& event);
    /// Only a form with a DialogueBox, or a widget of your own that moves, needs this.
    void update(Seconds elapsed);
    /// Draws in the screen's coordinates: unless the form is empty, the canvas is left without a camera.
    void draw(Canvas& canvas) const;

    /// Null only if no widget takes the focus.
    [[nodiscard]] Widget* focused() const;
    /// Also scrolls it into view.
    void focus(Widget& widget);
    /// The first widget with that label that takes the focus, or null.
    [[nodiscard]] Widget* find(std::string_view label) const;
    /// The widgets that take the focus, in the order they were added.
    [[nodiscard]] std::vector<Widget*> focusable() const;
    /// The shortest run of `menu` directions that takes the focus there without passing an edge, if any does.
    /// It starts with the confirms that it takes to read a dialogue box to its end.
    [[nodiscard]] std::optional<std::vector<Action>> route_to(const Widget& goal) const;
    /// Where typing shows, while a text field has the focus.
    [[nodiscard]] std::optional<Rect> text_field() const;

    /// Where the panel sits: this point of it is on the same point of the screen, inside a margin.
    Vec2 origin = anchor::centre;
    /// Hears when a sound is due. The form plays none itself.
    Handler<Cue> on_cue;
    /// Gets text for the clipboard.
    Handler<std::string_view> on_copy;

private:
    /// What the pointer is doing while its button is down.
    struct Grip {
        enum class Use { undecided, widget, scrolling };

        Use use = Use::undecided;
        Vec2 from;
        std::weak_ptr<Widget> widget;
        std::weak_ptr<Widget> scroll;
        float start_offset = 0;
        /// How far the content scrolls for each pixel that the pointer moves down.
        float gain = -1;
    };

    /// Layout follows from the content alone, so it is simply done afresh whenever it is needed.
    Look lay_out(bool drawing) const;
    void move_focus(Widget& widget);
    bool handle_keys(const InputEvent& event, const Look& look);
    void step(Widget& from, Vec2i direction, const Look& look);
    /// Scrolls the innermost area around the widget that can go that way, or else any that can.
    bool scroll(Widget* around, float by);
    bool handle_pointer(const InputEvent& event, const Look& look);
    void take_grip(Vec2 at, const Look& look);
    void move_grip(Vec2 to, const Look& look);

    const Theme* theme_;
    mutable std::optional<Theme> own_theme_;
    Typesetter* typesetter_;
    const Strings* strings_;
    const Vec2i* screen_size_;
    std::shared_ptr<Anchors> screen_ = std::make_shared<Anchors>();
    std::shared_ptr<Panel> panel_;
    std::weak_ptr<Widget> focus_;
    /// Scrolling keeps the focus in view until the player scrolls by hand.
    bool following_ = true;
    std::optional<Grip> grip_;
};

} // namespace gr::ui
