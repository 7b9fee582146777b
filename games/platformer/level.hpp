#pragma once

#include "progress.hpp"

#include <greenroom/greenroom.hpp>

#include <memory>

class Play;
struct Stage;

/// The scene in which a map is played.
class Level : public gr::Scene {
public:
    explicit Level(gr::Context& game, const gr::Path& file = "meadow.tmx", Progress progress = {});
    ~Level() override;

private:
    gr::Result<> prepare() override;
    void update(const gr::Tick& tick) override;
    void draw(gr::Canvas& canvas) const override;

    gr::Asset<Stage> stage_;
    gr::Asset<gr::Image> items_;
    gr::Asset<gr::Image> puff_;
    /// What the hero came with.
    Progress progress_;
    std::unique_ptr<Play> play_;
    std::vector<gr::Image> icons_;
    int ticks_ = 0;
};
