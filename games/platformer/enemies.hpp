// How enemies move: a component for each way, and one function that runs them all.
#pragma once

#include <greenroom/world/world.hpp>

struct Enemy {
    int health = 1;
    /// The hero came down on it, and is not yet clear of it.
    bool underfoot = false;
};

/// Sets an enemy going as its name says. One with any other name stays where it is.
void give_habit(gr::World& world, gr::Entity enemy, std::string_view name);

void steer_enemies(gr::World& world, gr::Seconds elapsed);
