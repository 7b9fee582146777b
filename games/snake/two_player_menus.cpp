#include "two_player_menus.hpp"

#include "duel_board.hpp"

namespace snake {

using gr::net::Venue;

constexpr std::string_view last_address = "network.address";

TwoPlayers::TwoPlayers(gr::Context& game) : MenuScene(game, "Two players") {
    label({"Race to {goal} points, or box your rival in.", {{"goal", Duel::goal}}}, gr::ui::Label::Role::note);
    button("One keyboard", [this] { set<DuelBoard>(gr::fade(), Venue()); });
    button("Host a game", [this] { set<DuelBoard>(gr::fade(), shared<gr::net::Options>().hosting()); });
    button("Join a game", [this] { replace<Join>(); });
    button("Back", [this] { back(); });
}

Join::Join(gr::Context& game) : MenuScene(game, "Join a game"), address_(game.settings().text(last_address, "")) {
    label("Type what the host's screen shows.", gr::ui::Label::Role::note);
    auto& field = add<gr::ui::TextField>("Address", address_);
    field.placeholder = gr::Text::verbatim("192.168.1.20:7777");
    field.on_submit = [this] { join(); };
    button("Join", [this] { join(); });
    button("Back", [this] { back(); });
}

void Join::join() {
    game().settings().set(last_address, address_);
    set<DuelBoard>(gr::fade(), Venue{.role = Venue::Role::guest, .address = address_});
}

void Join::back() { replace<TwoPlayers>(); }

} // namespace snake
