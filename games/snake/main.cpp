#include "duel_board.hpp"
#include "menus.hpp"

int main(int argc, char** argv) {
    using namespace snake;
    const gr::ui::Theme theme{
        .dim = ink.faded(0.6F),
        .panel = night,
        .border = stone,
        .control = stone,
        .accent = gold,
        .text = paper,
        .faint_text = steel,
        .text_on_accent = ink,
        .text_size = 10,
        .heading_size = 16,
        .corner_radius = 3,
        .gap = 5,
        .padding = 12,
        .control_size = {96, 19},
        .focus_sound = "sounds/menu_move.ogg",
        .click_sound = "sounds/menu_click.ogg",
    };

    gr::net::Options network;
    const auto start = [&](gr::Context& game) {
        game.stack().share<gr::net::Options>(network);
        if (const auto venue = network.venue(game)) game.stack().push<DuelBoard>(*venue);
    };
    return gr::run<Title>(argc, argv,
                          {.name = "Greedy Hero",
                           .size = {400, 240},
                           .resizable = false,
                           .theme = theme,
                           .options = network.all(),
                           .start = start});
}
