#pragma once

#include "body_index.hpp"
#include "obstacle.hpp"

namespace gr::detail {

/// Takes one actor or crate through one step, along x and then along y. Every move is swept, so nothing is jumped over.
/// It updates the body's outcome, the position, and the velocity where that is stopped.
void move_body(const Terrain& terrain, const BodyIndex& solids, Entity entity, Body& body, Vec2& position,
               Vec2& velocity, float seconds);

} // namespace gr::detail
