// Widgets that edit a value. Each refers to the value, which must outlive it, as a scene's member does, and calls its
// handler after the player has changed it.
#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui {

/// A row with a name on the left and a control on the right.
class Field : public Labelled {
public:
    /// With an empty name, the control has the whole row.
    Field(Text name, Handler<> on_change) : Labelled(std::move(name)), on_change_(std::move(on_change)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

protected:
    /// The width that the control wants. Beside a name, it gets at most 60% of the row.
    [[nodiscard]] virtual float control_width(const Look& look) const { return std::ceil(11 * look.theme.em()); }
    /// `ink` is the colour of text, which is faint if the field is disabled.
    virtual void draw_control(Canvas& canvas, const Look& look, Color ink) const = 0;

    /// Where the control was last placed, as high as the row.
    [[nodiscard]] const Rect& control_area() const { return control_; }
    /// Stores the value, and calls the handler, unless it is the same. Returns whether it was not.
    template <class T>
    bool change(T& value, T to) {
        if (value == to) return false;
        value = std::move(to);
        on_change_();
        return true;
    }

private:
    /// The widths of the name and of the control, in a row this wide.
    [[nodiscard]] std::pair<float, float> split(const Look& look, float width) const;

    Handler<> on_change_;
    Rect control_;
};

/// A switch, which confirming or clicking flips.
class Toggle : public Field {
public:
    /// `on` must outlive it. `on_change` is called after the player has flipped it.
    Toggle(Text name, bool& on, Handler<> on_change = {}) : Field(std::move(name), std::move(on_change)), on_(&on) {}

    void activate() override { change(*on_, !*on_); }

private:
    [[nodiscard]] float control_width(const Look& look) const override { return std::ceil(2.2F * look.theme.em()); }
    void draw_control(Canvas& canvas, const Look& look, Color ink) const override;

    bool* on_;
};

/// The values of a slider. From 0 to 1, they show as percentages.
struct Range {
    float least = 0;                  ///< at the left end
    float most = 1;                   ///< at the right end, and above `least`
    float step = (most - least) / 20; ///< one press of left or right; a drag snaps to it too
};

/// A number on a track, which left, right and the pointer move.
class Slider : public Field {
public:
    /// `value` must outlive it. `on_change` is called for each step, also during a drag.
    Slider(Text name, float& value, Range range = {}, Handler<> on_change = {});

    [[nodiscard]] bool adjusts() const override { return true; }
    bool adjust(int by) override { return set(*value_ + static_cast<float>(by) * range_.step); }
    void click(const Look& look, Vec2 at) override { drag(look, at, at); }
    bool drag(const Look& look, Vec2 from, Vec2 to) override;

private:
    void draw_control(Canvas& canvas, const Look& look, Color ink) const override;
    [[nodiscard]] Rect track(const Theme& theme) const;
    /// To the nearest step.
    bool set(float value);

    float* value_;
    Range range_;
};

/// One of several options. Left, right and confirm go round them.
class Choice : public Field {
public:
    /// `chosen` is an index into `options`, which cannot be empty, and must outlive it.
    Choice(Text name, std::vector<Text> options, int& chosen, Handler<> on_change = {});

    [[nodiscard]] bool adjusts() const override { return true; }
    bool adjust(int by) override;
    void activate() override { adjust(1); }
    void click(const Look& look, Vec2 at) override;

private:
    void draw_control(Canvas& canvas, const Look& look, Color ink) const override;
    [[nodiscard]] int held() const;

    std::vector<Text> options_;
    int* chosen_;
};

/// One line of the player's own text, in UTF-8. On a gamepad, confirm starts and ends a mode in which up and down turn
/// the last letter, right adds one and left takes one away.
class TextField : public Field {
public:
    /// `value` must outlive it. `on_change` is called after each edit, and the caret starts at the end.
    TextField(Text name, std::string& value, Handler<> on_change = {})
        : Field(std::move(name), std::move(on_change)), value_(&value), caret_(value.size()), anchor_(caret_) {}

    Response handle(const InputEvent& event) override;
    void activate() override { on_submit(); }
    void click(const Look& look, Vec2 at) override { drag(look, at, at); }
    bool drag(const Look& look, Vec2 from, Vec2 to) override;
    void place(const Look& look, const Rect& area) override;
    [[nodiscard]] bool adjusts() const override { return true; }
    bool adjust(int by) override;
    [[nodiscard]] std::optional<Rect> typing_area() const override { return control_area(); }
    void lose_focus() override;

    /// The selected part of the value, which may be empty. It lasts until the value changes.
    [[nodiscard]] std::string_view selection() const;

    /// Shows while it is empty.
    Text placeholder;
    /// Characters as the player sees them: a letter with its accents is one.
    std::size_t most_characters = 256;
    /// Called for Enter.
    Handler<> on_submit;

private:
    [[nodiscard]] float control_width(const Look& look) const override;
    void draw_control(Canvas& canvas, const Look& look, Color ink) const override;
    Response press_key(const InputEvent& event);
    bool spell(const InputEvent& event);
    void replace_selection(std::string_view with);
    void move_caret(std::size_t to, bool selecting);
    /// The value may have been changed from outside.
    void keep_caret_valid();
    [[nodiscard]] Rect text_area(const Theme& theme) const;

    std::string* value_;
    /// Byte offsets. The selection lies between them.
    std::size_t caret_;
    std::size_t anchor_;
    std::string composition_;
    /// The value with the composition in it.
    std::string shown_;
    /// How much of the text lies left of its area.
    float offset_ = 0;
    float shown_offset_ = 0;
    std::optional<Vec2> dragged_from_;
    bool spelling_ = false;
};

} // namespace gr::ui
