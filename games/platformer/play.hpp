// The rules: one go at one stage. It knows nothing of scenes or keys.
#pragma once

#include "hero.hpp"
#include "progress.hpp"
#include "stage.hpp"

/// What the hero's deeds look like.
struct Effects {
    gr::Sprite puff;
    gr::Sprite sparkle;
};

class Play {
public:
    /// The stage must outlive it.
    Play(const Stage& stage, Effects effects, Progress progress);

    /// Returns the exit that the hero has just come to, if any.
    const Thing* step(const gr::Intent& intent, gr::Seconds elapsed);
    void draw(gr::Canvas& canvas) const { world_.draw(canvas); }

    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] const hero::Machine& state() const { return machine_; }
    [[nodiscard]] gr::Vec2 feet() const { return world_.get<gr::Position>(hero_.entity()).now; }
    [[nodiscard]] int score() const { return score_; }

private:
    gr::Entity build(const Stage& stage);
    gr::Entity spawn(const Thing& thing);
    void meet(const gr::Contact& contact, const Thing& thing);
    void fight(const gr::Contact& contact);
    void collect(gr::Entity item, std::string_view name);
    void hurt_by(gr::Entity cause);
    void drop_the_fallen();

    gr::World world_;
    Effects effects_;
    Hero hero_;
    hero::Machine machine_{hero_};
    int score_;
};
