// The rules: one go at one stage. It knows nothing of scenes or keys.
#pragma once

#include "hero.hpp"
#include "progress.hpp"
#include "stage.hpp"

#include <greenroom/audio/audio.hpp>

/// What the hero's deeds look and sound like.
struct Effects {
    gr::Sprite puff;
    gr::Sprite sparkle;
    gr::Sounds* sounds = nullptr;
};

/// The piece of the story that is being told, if any.
struct Story {
    const Thing* thing = nullptr;
    gr::Seconds left{};
};

class Play {
public:
    /// The stage must outlive it.
    Play(const Stage& stage, Effects effects, const Progress& progress);

    [[nodiscard]] gr::Snapshot snapshot() const { return keeper_.snapshot(); }
    /// Call it before the first step.
    [[nodiscard]] gr::Result<> restore(const gr::Snapshot& snapshot);

    /// Returns the exit that the hero has just come to, if any.
    const Thing* step(const gr::Intent& intent, const gr::Tick& tick);
    void draw(gr::Canvas& canvas) const { world_.draw(canvas); }

    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] const hero::Machine& state() const { return machine_; }
    [[nodiscard]] gr::Vec2 feet() const { return world_.get<gr::Position>(hero_.entity()).now; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] const Story& story() const { return story_; }

private:
    gr::Entity build(const Stage& stage);
    gr::Entity spawn(const Thing& thing);
    void meet(const gr::Contact& contact, const Thing& thing);
    void fight(const gr::Contact& contact);
    void collect(gr::Entity item, std::string_view name);
    void tell(const Thing& story, bool just_reached);
    /// Sends the hero's machine an event that may cost health.
    void harm(const auto& event);
    void hurt_by(gr::Entity cause);
    void drop_the_fallen();
    /// Plays the entity's own sound of that name, or else the usual one, if there is one.
    void sound(gr::Entity entity, std::string_view name, std::string_view usual = {}) const;

    gr::World world_;
    gr::Keeper keeper_{world_};
    Effects effects_;
    Hero hero_;
    hero::Machine machine_{hero_};
    int score_;
    Story story_;
    /// Before the latest step. Walking down a slope into an enemy is no stomp.
    bool was_grounded_ = false;
};
