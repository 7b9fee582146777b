#pragma once

#include "art.hpp"

namespace snake {

class Title : public gr::MenuScene {
public:
    explicit Title(gr::Context& game);

private:
    void enter() override;
    void draw(gr::Canvas& canvas) const override;

    gr::Asset<gr::Image> backdrop_ = load<gr::Image>("title.png");
    gr::Asset<HeroSheet> heroes_ = load<HeroSheet>("heroes.png");
};

class Pause : public gr::MenuScene {
public:
    explicit Pause(gr::Context& game, bool can_restart = true);
};

class GameOver : public gr::MenuScene {
public:
    GameOver(gr::Context& game, bool won, int heroes, int score);

private:
    void back() override;
};

} // namespace snake
