// What the game keeps between runs.
#pragma once

#include <greenroom/world/snapshot.hpp>

#include <optional>
#include <string>

/// A level, and how far the hero has come in it.
struct Progress {
    /// The game has one save.
    static constexpr std::string_view slot = "progress";

    /// The map. The game's own are relative to its assets.
    std::string level = "meadow.tmx";
    /// The score at the level's start.
    int first_score = 0;
    int score = first_score;
    /// Full, unless it says otherwise.
    std::optional<int> health;
    /// Empty at the level's start.
    gr::Snapshot world;

    GREENROOM_SAVED(level, first_score, score, health, world)

    /// For another try at the level.
    [[nodiscard]] Progress afresh() const { return {level, first_score}; }
};

struct Records {
    int high_score = 0;

    GREENROOM_SAVED(high_score)
};
