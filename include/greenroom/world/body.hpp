#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/world/terrain.hpp>

#include <entt/entity/entity.hpp>

#include <cstdint>
#include <limits>
#include <optional>

namespace gr {

/// A handle with a generation, so a stale one finds nothing.
using Entity = entt::entity;
/// A handle that never finds anything.
inline constexpr Entity no_entity = entt::null;

/// Where an entity is. `Position{{10, 20}}` also serves to teleport, since it is drawn there at once.
struct Position {
    /// Where the latest step left it, or where the game has put it since.
    Vec2 now;
    /// Where the latest step found it.
    Vec2 before = now;

    /// `at(canvas.alpha())` is where to draw it.
    [[nodiscard]] constexpr Vec2 at(float alpha) const { return mix(before, now, alpha); }
};

/// Makes an entity move. Each step adds the acceleration first, and then moves.
struct Motion {
    /// Units a second. The part that runs into an obstacle becomes 0.
    Vec2 velocity;
    /// Units a second, each second. Gravity is a positive `y`.
    Vec2 acceleration;
    /// The most that `velocity.y` can reach.
    float max_fall = std::numeric_limits<float>::infinity();
};

/// A set of up to 32 kinds of thing, a bit each.
using Layers = std::uint32_t;
/// Every bit, the terrain's included.
inline constexpr Layers all_layers = ~Layers{0};
/// The terrain's layer, which bodies are also on unless they say otherwise.
inline constexpr Layers terrain_layer = 1;

/// Gives an entity with a Position a shape.
struct Body {
    /// What a body stops, and what stops it.
    enum class Kind : std::uint8_t {
        /// Is stopped by the terrain and by solid bodies, and stops nothing.
        actor,
        /// Stops, pushes and carries actors. Nothing stops it.
        solid,
        /// As `solid`, but only for actors that come from above.
        one_way,
        /// Is stopped as an actor is, and is a solid to all others. Crates pile up.
        crate,
        /// Neither stops nor is stopped.
        trigger,
    };

    /// Relative to the position.
    Rect box;
    /// An actor or a crate needs a Motion to be stopped, pushed or carried.
    Kind kind = Kind::actor;
    /// Contacts and queries see the largest circle in the box. It still stops and is stopped as the box.
    bool round = false;
    /// The layers that it is on, which others' `stopped_by` and `senses`, and queries, are matched against.
    Layers layers = terrain_layer;
    /// The layers that stop an actor.
    Layers stopped_by = all_layers;
    /// The layers whose bodies it has contacts with.
    Layers senses = 0;
    /// While set, an actor passes down through one-way platforms and the tops of ladders.
    bool drops_through = false;

    /// What the latest step found out about an actor.
    struct Outcome {
        /// The sides on which it was stopped: `bottom` means that it stands on something.
        Sides blocked;
        /// What it stands on is a one-way platform or the top of a ladder.
        bool on_one_way = false;
        /// A solid body pushed it against something else, and has moved into it.
        bool crushed = false;
        /// The body that it stands on.
        Entity ground = no_entity;
        /// Where it came to be. An actor found anywhere else was put there, and is first freed from any wall.
        std::optional<Vec2> position;
    } outcome; ///< each step writes it anew for an actor or crate that has a Motion

    /// Whether the latest step left it standing on something.
    [[nodiscard]] bool grounded() const { return outcome.blocked.bottom; }
};

} // namespace gr
