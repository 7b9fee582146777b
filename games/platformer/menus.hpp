#pragma once

#include <greenroom/greenroom.hpp>
#include <greenroom/tiled/map.hpp>

/// What it takes to try a level again.
struct Attempt {
    gr::Path file;
    int score = 0;
};

class Title : public gr::MenuScene {
public:
    explicit Title(gr::Context& game);

private:
    gr::Result<> prepare() override;
    void draw(gr::Canvas& canvas) const override;

    gr::Asset<gr::Map> backdrop_;
    gr::Asset<gr::Image> actors_;
    gr::Animation run_;
};

struct Pause : gr::MenuScene {
    Pause(gr::Context& game, const Attempt& attempt);
};

/// A menu over a level that has ended, so Back has nowhere to go.
class Ending : public gr::MenuScene {
protected:
    Ending(gr::Context& game, gr::Text heading);

private:
    void back() override {}
};

struct GameOver : Ending {
    GameOver(gr::Context& game, const Attempt& attempt);
};

struct Victory : Ending {
    Victory(gr::Context& game, int score);
};

/// Bold text with a dark edge, which reads over any picture.
void draw_lettering(gr::Canvas& canvas, std::string_view text, gr::Vec2 at, gr::TextStyle style);
