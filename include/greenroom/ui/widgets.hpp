#pragma once

#include <greenroom/ui/widget.hpp>

#include <string>

namespace gr::ui {

/// Centred text that wraps to its room.
class Label : public Widget {
public:
    enum class Role { body, heading, note };

    explicit Label(std::string words, Role role = Role::body) : text(std::move(words)), role_(role) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    std::string text;

private:
    [[nodiscard]] TextStyle style(const Theme& theme, float room) const;

    Role role_;
};

class Button : public Widget {
public:
    Button(std::string words, Handler<> on_press) : text(std::move(words)), on_press_(std::move(on_press)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;
    [[nodiscard]] bool takes_focus() const override { return enabled; }
    [[nodiscard]] std::string_view label() const override { return text; }
    void activate() override { on_press_(); }

    std::string text;
    /// A disabled button is faint, and the focus passes it by.
    bool enabled = true;

private:
    Handler<> on_press_;
};

} // namespace gr::ui
