#include "duel_board.hpp"

#include "menus.hpp"

namespace snake {
namespace {

using namespace gr::literals;

int steps_in(const Duel& duel) { return duel.band(0).steps() + duel.band(1).steps(); }

} // namespace

DuelBoard::Round::Round(gr::Scene& scene)
    : duel(scene.random().fork()),
      views{BandView(scene, duel.band(0), duel.turn(0), teams[0]),
            BandView(scene, duel.band(1), duel.turn(1), teams[1])} {}

DuelBoard::DuelBoard(gr::Context& game, const gr::net::Venue& venue)
    : MatchScene(game, venue,
                 {.actions = {go_right, go_down, go_left, go_up, rematch},
                  .keys = {{std::from_range, red_keys}, {std::from_range, blue_keys}}}) {
    pause_with<Pause>(pause_game, false);

    expose_band(0, "");
    expose_band(1, "blue.");
    expose("steps", [this] { return earlier_steps_ + steps_in(round_->duel); });
    expose("result", [this] {
        const auto& outcome = round_->duel.outcome();
        return !outcome ? "" : outcome->winner ? teams.at(*outcome->winner).name : "draw";
    });
}

void DuelBoard::expose_band(int player, const std::string& prefix) {
    expose(prefix + "head.x", [this, player] { return round_->duel.band(player).leader().x; });
    expose(prefix + "head.y", [this, player] { return round_->duel.band(player).leader().y; });
    expose(prefix + "length", [this, player] { return round_->duel.band(player).length(); });
    expose(prefix + "score", [this, player] { return round_->duel.band(player).score(); });
    expose(prefix + "wins", [this, player] { return wins_.at(player); });
}

void DuelBoard::begin() {
    earlier_steps_ += steps_in(round_->duel);
    round_.emplace(*this);
    game().audio().music(march, {.fade = 500ms});
}

bool DuelBoard::handle(const gr::InputEvent& event) {
    if (const std::optional<Cell> way = way_of(event)) round_->duel.steer(event.player, *way);
    if (event.pressed(rematch) && shows_result()) round_->wants_rematch.at(event.player) = true;
    return true;
}

void DuelBoard::update(const gr::Tick& tick) {
    Duel& duel = round_->duel;
    duel.update(tick.elapsed);
    for (const Block& block : duel.band(0).blocks()) tick.world.add(block.cell.x).add(block.cell.y);

    if (duel.outcome() && !round_->ended) end_round(*duel.outcome());
    if (round_->wants_rematch == std::array{true, true} || (round_->ended && now() - *round_->ended >= interval))
        begin();
}

void DuelBoard::end_round(const Duel::Outcome& outcome) {
    round_->ended = now();
    if (outcome.winner) ++wins_.at(*outcome.winner);
    const bool won_here = outcome.winner && local_player().value_or(*outcome.winner) == outcome.winner;
    game().audio().stop_music(200ms);
    sound().play(won_here ? "sounds/win.ogg" : "sounds/fail.ogg");
}

void DuelBoard::broken_off() { set<Title>(gr::fade()); }

} // namespace snake
