#include "menus.hpp"

#include "actions.hpp"
#include "level.hpp"

#include <cmath>

using namespace gr::literals;

Title::Title(gr::Context& game)
    : MenuScene(game, {}, {.phase = gr::Phase::title}),
      backdrop_(load<gr::Map>("title.tmx")),
      actors_(load<gr::Image>("actors.png")) {
    button("New game", [this] { set<Level>(gr::fade()); });
    button("Quit", [this] { this->game().quit(); });
}

gr::Result<> Title::prepare() {
    run_ = gr::Animation(actors_->part({0, 32, 192, 32}).cells({32, 32}), 90ms);
    return {};
}

void Title::draw(gr::Canvas& canvas) const {
    constexpr double speed = 60;
    const gr::Seconds time = now() + canvas.alpha() * (1s / 60.0);
    const gr::Rect map = backdrop_->bounds();
    const auto scroll = static_cast<float>(time.count() * speed);
    canvas.set_camera(gr::Camera{{scroll + canvas.size().x / 2, map.centre().y + 24}});

    // The images repeat by themselves; the ground is laid end to end.
    const float lap = std::floor(scroll / map.width) * map.width;
    for (const gr::tiled::Layer& layer : backdrop_->layers) {
        if (layer.repeat_x)
            backdrop_->draw(canvas, layer);
        else
            for (const float x : {lap, lap + map.width}) backdrop_->draw(canvas, layer, {.at = {x, 0}});
    }
    canvas.set_camera({});
    canvas.sprite(run_.frame_at(time), {200, 301}, {.origin = gr::anchor::bottom});

    draw_lettering(canvas, "Hopper", {canvas.size().x / 2, 76},
                   {.size = 64, .color = game().theme().accent, .origin = gr::anchor::centre});
    form().draw(canvas);
}

Pause::Pause(gr::Context& game, const Attempt& attempt)
    : MenuScene(game, "Paused", {.draw_below = true, .phase = gr::Phase::paused}) {
    close_on(action::pause);
    button("Resume", [this] { close(); });
    button("Restart", [this, attempt] { set<Level>(gr::fade(), attempt.file, Progress{attempt.score}); });
    button("Quit to title", [this]() -> gr::Task {
        if (co_await open<gr::Confirm>("Quit to title?") == gr::Answer::yes) set<Title>(gr::fade());
    });
}

Ending::Ending(gr::Context& game, gr::Text heading)
    : MenuScene(game, std::move(heading), {.draw_below = true, .phase = gr::Phase::game_over}) {}

GameOver::GameOver(gr::Context& game, const Attempt& attempt) : Ending(game, "Game over") {
    button("Retry", [this, attempt] { set<Level>(gr::fade(), attempt.file, Progress{attempt.score}); });
    button("Quit to title", [this] { set<Title>(gr::fade()); });
}

Victory::Victory(gr::Context& game, int score) : Ending(game, "You made it!") {
    label(gr::Text("Score: {score}", {{"score", score}}));
    button("Quit to title", [this] { set<Title>(gr::fade()); });
}

void draw_lettering(gr::Canvas& canvas, std::string_view text, gr::Vec2 at, gr::TextStyle style) {
    style.bold = true;
    gr::TextStyle edge = style;
    edge.color = gr::rgb(0x2a1f3d);
    const float width = std::max(style.size / 24, 1.0F);
    for (const float x : {-width, 0.0F, width})
        for (const float y : {-width, width / 2, 2 * width}) canvas.text(text, at + gr::Vec2{x, y}, edge);
    canvas.text(text, at, style);
}
