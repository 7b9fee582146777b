#include "menus.hpp"

#include "board.hpp"
#include "two_player_menus.hpp"

namespace snake {

using namespace gr::literals;

Title::Title(gr::Context& game) : MenuScene(game, "", {.phase = gr::Phase::title}) {
    form().panel().plate = false;
    button("New game", [this] { set<Board>(gr::fade()); });
    button("Two players", [this] { push<TwoPlayers>(); });
    button("Quit", [this] { quit(gr::fade()); });
}

void Title::enter() { game().audio().music(march, {.fade = 1s, .volume = 0.6F}); }

void Title::draw(gr::Canvas& canvas) const {
    canvas.sprite(*backdrop_, {});
    for (int place = 0; place < 5; ++place) {
        const double walked = 240 + 30 * now().count() - 18 * place;
        const gr::Vec2 foot{static_cast<float>(std::fmod(walked, canvas.size().x + 16)) - 8, 223};
        canvas.sprite(walking(*heroes_, place, heading::right, now()), foot, {.origin = gr::anchor::bottom});
    }
    canvas.text(tr("Steer with the arrow keys. Grab every block. Don't get boxed in."), {canvas.size().x / 2, 74},
                {.size = 9, .color = steel, .origin = gr::anchor::centre});
    if (stack().top() == this) form().draw(canvas);
}

Pause::Pause(gr::Context& game, bool can_restart) : MenuScene(game, "Paused", {.phase = gr::Phase::paused}) {
    close_on(pause_game);
    button("Resume", [this] { close(); });
    if (can_restart) button("Restart", [this] { set<Board>(gr::fade()); });
    button("Quit to title", [this] { set<Title>(gr::fade()); });
}

GameOver::GameOver(gr::Context& game, bool won, int heroes, int score)
    : MenuScene(game, won ? "The field is yours!" : "Boxed in!", {.phase = gr::Phase::game_over}) {
    label(gr::Text("{heroes} heroes scored {score, plural, one {# point} other {# points}}",
                   {{"heroes", heroes}, {"score", score}}),
          gr::ui::Label::Role::note);
    button("Retry", [this] { set<Board>(gr::fade()); });
    button("Quit to title", [this] { back(); });
}

void GameOver::back() { set<Title>(gr::fade()); }

} // namespace snake
