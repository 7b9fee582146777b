// Text as several scenes show it.
#pragma once

#include <greenroom/game/context.hpp>
#include <greenroom/ui/dialogue_box.hpp>
#include <greenroom/ui/form.hpp>

struct Thing;

/// Bold text with a dark edge, which reads over any picture.
void draw_lettering(gr::Canvas& canvas, gr::TextView text, gr::Vec2 at, gr::TextStyle style);

/// A dialogue box at the top of the screen. It takes no input, so the hero runs on while it talks.
class StoryBox {
public:
    StoryBox(const gr::Context& game, gr::Asset<gr::Image> portraits);

    /// With no story, the box goes away.
    void update(const Thing* story, gr::Seconds elapsed);
    void draw(gr::Canvas& canvas) const { form_.draw(canvas); }
    /// In English.
    [[nodiscard]] std::string_view words() const { return box_.text().key(); }

private:
    gr::Asset<gr::Image> portraits_;
    gr::ui::Form form_;
    gr::ui::DialogueBox& box_ = form_.screen().add_at<gr::ui::DialogueBox>(gr::anchor::top);
};
