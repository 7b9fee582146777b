// The menus over a level.
#pragma once

#include "level.hpp"

struct Pause : gr::MenuScene {
    Pause(gr::Context& game, const Level& level);
};

/// A menu over a level that has ended, so Back has nowhere to go. It keeps the high score.
class Ending : public gr::MenuScene {
protected:
    Ending(gr::Context& game, gr::Text heading, int score);

private:
    void back() override {}
};

struct GameOver : Ending {
    GameOver(gr::Context& game, int score, const Progress& retry);
};

struct Victory : Ending {
    Victory(gr::Context& game, int score);
};

/// 0 until a game has ended with a score.
[[nodiscard]] int high_score(const gr::Context& game);
[[nodiscard]] gr::Text high_score_text(int score);
