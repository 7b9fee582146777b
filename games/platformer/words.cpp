#include "words.hpp"

#include "stage.hpp"

namespace {

/// What a map calls a speaker, and the name that the player sees, in the order of portraits.png.
constexpr std::array faces{std::pair("hopper", "Hopper"), std::pair("worried", "Hopper"), std::pair("gran", "Gran")};
constexpr int face_side = 40;

/// Someone who is not in the list has a name and no face.
gr::Speaker speaker_called(std::string_view called, const gr::Image& portraits) {
    for (int x = 0; const auto& [face, name] : faces) {
        if (called == face) return {name, portraits.part({x, 0, face_side, face_side})};
        x += face_side;
    }
    return {called};
}

} // namespace

void draw_lettering(gr::Canvas& canvas, gr::TextView text, gr::Vec2 at, gr::TextStyle style) {
    const float width = std::max(style.size / 20, 1.2F);
    style.bold = true;
    style.outline = {width, gr::rgb(0x2a1f3d)};
    style.shadow = {{0, width}, style.outline.color};
    canvas.text(text, at, style);
}

StoryBox::StoryBox(const gr::Context& game, gr::Asset<gr::Image> portraits)
    : portraits_(std::move(portraits)), form_(game.theme(), game.typesetter(), game.strings(), game.size()) {
    box_.visible = box_.enabled = false;
    box_.characters_a_second = 70;
    box_.lines_a_page = 0;
}

void StoryBox::update(const Thing* story, gr::Seconds elapsed) {
    box_.visible = story != nullptr;
    if (!story) return box_.say({}, {});
    if (story->text != words()) box_.say(speaker_called(story->speaker, *portraits_), story->text);
    // Between the hearts and the pause button, whatever the size of the text.
    box_.width_in_ems = std::min(30.0F, 480 / form_.theme().em());
    form_.update(elapsed);
}
