#pragma once

#include "body_index.hpp"
#include "obstacle.hpp"

#include <optional>

namespace gr::detail {

/// Takes one actor or crate through one step, along x and then along y. Every move is swept, so nothing is jumped over.
class Mover {
public:
    Mover(const Terrain& terrain, const BodyIndex& solids, Entity entity, Body& body, Vec2 position);

    /// Updates the body's outcome, cuts the velocity where it is stopped, and returns the new position.
    Vec2 step(Vec2& velocity, float seconds);

private:
    template <class Visit>
    void each(const Rect& area, Visit visit) const;
    [[nodiscard]] bool heeds(const Placed& solid) const;

    void leave_walls();
    [[nodiscard]] std::optional<Rect> way_out(Vec2 direction) const;
    void follow(const Placed& solid, bool riding);

    /// These return whether the actor was stopped short.
    bool move_x(float distance);
    bool stride(float direction, float distance);
    bool move_up(float distance);
    /// Goes down by `distance`, or as far as `cling` if there is ground to be found.
    bool move_down(float distance, float cling = 0);
    /// The lowest ceiling within a distance over a box.
    [[nodiscard]] std::optional<float> ceiling(const Rect& box, float distance) const;

    const Terrain* terrain_;
    const BodyIndex* solids_;
    Entity entity_;
    Body* body_;
    Vec2 position_;
    Rect box_;
    Sides walls_;
    /// The solid body that is moving the actor, and so cannot be in its way.
    Entity pusher_ = no_entity;
};

} // namespace gr::detail
