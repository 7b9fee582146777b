#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/world/body.hpp>
#include <greenroom/world/terrain.hpp>

#include <entt/entity/fwd.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace gr {

/// A body overlaps one on a layer that it senses, or rests against such a one that is solid. If it was quick enough
/// to pass through in one step, the contact begins with that step and ends with the next.
struct Contact {
    /// Where a contact is in its life.
    enum class Phase : std::uint8_t {
        begin, ///< they did not touch in the step before
        stay,  ///< they did, and still do
        end,   ///< they did, and no longer do
    };

    Entity sensor = no_entity; ///< the one whose `senses` asked for the contact
    Entity other = no_entity;  ///< if it senses the sensor too, that is a second contact
    /// At the end, either entity may be gone.
    Phase phase = Phase::begin;

    bool operator==(const Contact&) const = default;
};

/// The first thing that a ray met.
struct RayHit {
    /// Where, on that thing's edge.
    Vec2 point;
    /// Of length 1, out of what was hit.
    Vec2 normal;
    /// `no_entity` for the terrain.
    Entity entity = no_entity;
};

/// Moves the entities of a registry that have a Position and a Motion, and collides those that have a Body.
/// Queries see bodies where the latest step left them, and new bodies at once.
class Physics {
public:
    /// The registry must outlive it.
    explicit Physics(entt::registry& registry);
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// Empty at first. It can be changed or replaced between steps.
    Terrain terrain;
    /// Bodies carry what rests on their upper side. Turn it off in a game that is seen from above.
    bool carries = true;

    /// Moves what nothing stops, then crates, then actors, and finds the contacts. A World calls this for its own.
    void step(Seconds elapsed);

    /// Those of the latest step, ordered by sensor and then by the other entity.
    [[nodiscard]] std::span<const Contact> contacts() const;

    /// The bodies on those layers that overlap an area, in order. The answer lasts until the next query.
    [[nodiscard]] std::span<const Entity> bodies_in(const Rect& area, Layers layers = all_layers);
    /// The first thing on those layers on the way between two points. A ray passes what it starts in, and meets
    /// one-way platforms only from above.
    [[nodiscard]] std::optional<RayHit> cast_ray(Vec2 from, Vec2 to, Layers layers = all_layers);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr
