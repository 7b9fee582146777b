// The title, and the screens that only it leads to.
#pragma once

#include <greenroom/greenroom.hpp>
#include <greenroom/tiled/map.hpp>

class Title : public gr::MenuScene {
public:
    explicit Title(gr::Context& game);

private:
    gr::Result<> prepare() override;
    void enter() override;
    void draw(gr::Canvas& canvas) const override;
    void draw_backdrop(gr::Canvas& canvas) const;

    gr::Asset<gr::Map> backdrop_;
    gr::Asset<gr::Image> actors_;
    gr::Animation run_;
    int high_score_;
};

struct Levels : gr::MenuScene {
    explicit Levels(gr::Context& game);
};

struct Help : gr::MenuScene {
    explicit Help(gr::Context& game);
};
