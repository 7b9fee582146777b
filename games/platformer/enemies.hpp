// How enemies move: a component for each way, and one function that runs them all.
#pragma once

#include <greenroom/world/snapshot.hpp>

struct Enemy {
    int health = 1;
    /// The hero came down on it, and is not yet clear of it.
    bool underfoot = false;

    GREENROOM_SAVED(health)
};

/// Sets an enemy going as its name says. One with any other name stays where it is.
void give_habit(gr::World& world, gr::Entity enemy, std::string_view name);

/// Has enemies go into a save.
void keep_enemies(gr::Keeper& keeper);

/// `cry` hears of each frog that hops.
void steer_enemies(gr::World& world, gr::Seconds elapsed, gr::FunctionRef<void(gr::Entity)> cry);
