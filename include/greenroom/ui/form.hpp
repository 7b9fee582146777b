#pragma once

#include <greenroom/ui/box.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace gr::ui {

/// A panel of widgets with one focus, which the keyboard, the gamepad and the pointer all move.
class Form {
public:
    /// All three must outlive the form.
    Form(const Theme& theme, Typesetter& typesetter, const Vec2i& screen_size);

    [[nodiscard]] Panel& panel() const { return *panel_; }

    /// Returns whether the event was the form's.
    bool handle(const InputEvent& event);
    void draw(Canvas& canvas) const;

    /// Null only if no widget takes the focus.
    [[nodiscard]] Widget* focused() const;
    void focus(Widget& widget) { focus_ = &widget; }
    /// The first widget with that label that takes the focus, or null.
    [[nodiscard]] Widget* find(std::string_view label) const;
    /// The widgets that take the focus, in the order they were added.
    [[nodiscard]] std::vector<Widget*> focusable() const;
    /// The shortest run of `menu` directions that takes the focus there, if any does.
    [[nodiscard]] std::optional<std::vector<Action>> route_to(const Widget& goal) const;

    /// Where the panel sits: this point of it is on the same point of the screen, inside a margin.
    Vec2 origin = anchor::centre;

private:
    /// Layout follows from the content alone, so it is simply done afresh whenever it is needed.
    Look lay_out() const;
    [[nodiscard]] Widget* neighbour(const Widget& from, Vec2 direction) const;
    bool handle_pointer(const InputEvent& event);

    const Theme* theme_;
    Typesetter* typesetter_;
    const Vec2i* screen_size_;
    std::unique_ptr<Panel> panel_ = std::make_unique<Panel>();
    Widget* focus_ = nullptr;
    Widget* pressed_ = nullptr;
};

} // namespace gr::ui
