#include "board.hpp"

#include "menus.hpp"

namespace snake {

using namespace gr::literals;

Board::Board(gr::Context& game) : Scene(game, {.phase = gr::Phase::playing}) {
    pause_with<Pause>(pause_game);

    expose("head.x", [this] { return band_.leader().x; });
    expose("head.y", [this] { return band_.leader().y; });
    expose("length", [this] { return band_.length(); });
    expose("score", [this] { return band_.score(); });
    expose("steps", [this] { return band_.steps(); });
    expose("speed", [this] { return band_.speed(); });
    expose("multiplier", [this] { return band_.multiplier(); });
}

void Board::enter() { game().audio().music(march, {.fade = 500ms}); }

// Events rather than polling, so that two quick turns in one tick keep their order.
bool Board::handle(const gr::InputEvent& event) {
    const std::optional<Cell> way = way_of(event);
    return way && turn_.send(band_, turn::Steer{*way});
}

void Board::update(const gr::Tick& tick) {
    turn_.update(band_, tick.elapsed);
    if (band_.won() || band_.boxed_in()) play_ending();
    if (turn_.is<turn::Exit>()) push<GameOver>(gr::cross_fade(), band_.won(), band_.length(), band_.score());
}

void Board::play_ending() {
    if (std::exchange(ending_played_, true)) return;
    game().audio().stop_music(200ms);
    game().audio().play(band_.won() ? "sounds/win.ogg" : "sounds/fail.ogg");
}

} // namespace snake
