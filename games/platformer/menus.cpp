#include "menus.hpp"

#include "actions.hpp"
#include "title.hpp"

using namespace gr::literals;

namespace {

constexpr std::string_view records_group = "records";
constexpr std::string_view records_slot = "best";

} // namespace

Pause::Pause(gr::Context& game, const Level& level) : MenuScene(game, "Paused", {.phase = gr::Phase::paused}) {
    soften_below({.blur = 3});
    close_on(action::pause);
    button("Resume", [this] { close(); });
    button("Save", [&level] { level.save(); }).enabled = !level.lost();
    button("Restart", [this, &level] { set<Level>(gr::fade(), level.progress().afresh()); });
    button("Settings", [this] { push<gr::SettingsScene>(); });
    button("Quit to title", [this]() -> gr::Task {
        if (co_await open<gr::Confirm>("Quit to title?", "Progress since the last save will be lost.") ==
            gr::Answer::yes)
            set<Title>(gr::fade());
    });
}

Ending::Ending(gr::Context& game, gr::Text heading, int score)
    : MenuScene(game, std::move(heading), {.phase = gr::Phase::game_over}) {
    const int best = high_score(game);
    if (score > best) game.saves().group(records_group).write(records_slot, Records{score});
    label(gr::Text("Score: {score}", {{"score", score}}));
    label(high_score_text(std::max(score, best)), gr::ui::Label::Role::note);
    expose("high_score", [score, best] { return std::max(score, best); });
    game.audio().stop_music(300ms);
}

GameOver::GameOver(gr::Context& game, int score, const Progress& retry) : Ending(game, "Game over", score) {
    soften_below({.grey = 1});
    button("Retry", [this, retry] { set<Level>(gr::fade(), retry); });
    button("Quit to title", [this] { set<Title>(gr::fade()); });
}

Victory::Victory(gr::Context& game, int score) : Ending(game, "You made it!", score) {
    button("Quit to title", [this] { set<Title>(gr::fade()); });
    sound().play("sounds/win.ogg");
}

int high_score(const gr::Context& game) {
    const auto records = game.saves().group(records_group).read<Records>(records_slot);
    return records ? records->data.high_score : 0;
}

gr::Text high_score_text(int score) { return {"High score: {score}", {{"score", score}}}; }
