#pragma once

#include <greenroom/core/function_ref.hpp>
#include <greenroom/input/tick.hpp>
#include <greenroom/tiled/map.hpp>
#include <greenroom/world/character.hpp>
#include <greenroom/world/effects.hpp>
#include <greenroom/world/physics.hpp>
#include <greenroom/world/sprite.hpp>

#include <entt/entity/registry.hpp>

#include <concepts>
#include <limits>
#include <list>
#include <memory>
#include <unordered_set>
#include <vector>

namespace gr {

class World;

/// When an entity is drawn. One without a Depth is in front of the whole map.
struct Depth {
    /// Just after the map's layer at this place in `Map::layers`; -1 is behind them all.
    int layer = std::numeric_limits<int>::max();
    /// Among those of one layer, the higher is in front.
    int order = 0;

    auto operator<=>(const Depth&) const = default;
};

/// Removes its entity when the time is up.
struct Lifetime {
    Seconds left{}; ///< each step takes its time off this
};

/// The base of plain objects, for those who would rather write a class than components and systems.
class WorldObject {
public:
    WorldObject() = default;
    virtual ~WorldObject() = default;
    WorldObject(const WorldObject&) = delete;
    WorldObject& operator=(const WorldObject&) = delete;

    /// Called at the start of each step, oldest object first.
    virtual void update(World& /*world*/, Seconds /*elapsed*/) {}
    /// Called through the world's camera, at the entity's Depth.
    virtual void draw(Canvas& /*canvas*/) const {}

    /// Its own entity, which takes components like any other, and whose removal ends it. Set once it is constructed.
    [[nodiscard]] Entity entity() const { return entity_; }

private:
    friend World;
    Entity entity_ = no_entity;
};

/// Entities with their physics, map, particles and camera. Time passes for them in `step` and nowhere else.
class World {
public:
    World();

    /// Open to the game, for its own components and views.
    entt::registry registry;
    /// Holds the terrain, and answers for contacts and queries. `step` steps it.
    Physics physics{registry};
    /// Stepped with the world, and drawn in front of it.
    Particles particles;
    /// The one that `draw` looks through, unless it is given another.
    FollowCamera camera;
    /// Drawn with the entities between its layers. It collides only through `physics.terrain`.
    Map map;
    /// Of two things at one Depth, the one whose feet are lower is in front, as in a game that is seen from above.
    /// The tile objects of the map's layers take part, with an order of 0.
    bool sort_by_y = false;

    /// A further camera, for a split screen or a minimap. The world moves it, and keeps it as long as it lasts itself.
    FollowCamera& add_camera() { return more_cameras_.emplace_back(); }

    /// Makes an entity with these components: `world.add(Position{at}, Motion{}, Body{box})`.
    template <class... Components>
    Entity add(Components... components) {
        const Entity entity = registry.create();
        set(entity, std::move(components)...);
        return entity;
    }
    /// Adds components to an entity, or replaces them.
    template <class... Components>
    void set(Entity entity, Components... components) {
        (set_one(entity, std::move(components)), ...);
    }
    /// The entity must have one. The reference lasts until a step ends.
    template <class Component>
    [[nodiscard]] auto& get(this auto& self, Entity entity) {
        auto* component = self.template find<Component>(entity);
        require(component != nullptr, "the entity is gone, or has no such component");
        return *component;
    }
    /// Null if the entity is gone or has none.
    template <class Component>
    [[nodiscard]] auto* find(this auto& self, Entity entity) {
        return self.registry.template try_get<Component>(entity);
    }

    /// Makes an object from the arguments, with an entity of its own. The reference lasts until that is removed.
    template <std::derived_from<WorldObject> T, class... Args>
    T& add_object(Args&&... args) {
        auto object = std::make_unique<T>(std::forward<Args>(args)...);
        object->entity_ = registry.create();
        return static_cast<T&>(*objects_.emplace_back(std::move(object)));
    }

    /// Turns an object of `map` into an entity, with a Position at its feet, its layer's Depth and its tile as a
    /// Sprite. The map no longer draws it.
    Entity spawn(const tiled::Object& object);
    /// The same with another sprite.
    Entity spawn(const tiled::Object& object, Sprite sprite);
    /// Spawns each object of that class or name, in the map's order, and hands it to `equip`.
    void spawn(std::string_view class_or_name, FunctionRef<void(Entity, const tiled::Object&)> equip);

    /// Adds an entity that shows one pass of the sprite's clip, centred on a point, and is then removed.
    Entity play_once(Sprite sprite, Vec2 at);

    /// Safe at any moment, and more than once. The entity is no longer alive, updated or drawn, but keeps its
    /// components until the next step moves things, so loops and references over it stay valid.
    void remove(Entity entity);
    /// False from the moment that it is removed, and for `no_entity`.
    [[nodiscard]] bool alive(Entity entity) const;

    /// Updates objects, steers characters, moves bodies and finds their contacts; then ages sprites, flashes,
    /// lifetimes and particles, and moves the cameras.
    void step(Seconds elapsed);
    /// The same for a scene's world, whose positions and velocities then count in the game's hash.
    void step(const Tick& tick);

    /// Draws the map, the entities and the particles through `camera`, and leaves the canvas's own camera as it was.
    void draw(Canvas& canvas) const { draw(canvas, camera); }
    /// It fills the canvas's viewport, so a split screen draws it in one `Canvas::with_viewport` for each camera.
    void draw(Canvas& canvas, const FollowCamera& through) const;

    /// The sum of its steps.
    [[nodiscard]] Seconds time() const { return time_; }
    /// An entity's Body where it is now.
    [[nodiscard]] Rect box_of(Entity entity) const;

private:
    struct Removed {};
    struct Drawing {
        Depth depth;
        Vec2 at;
        Entity entity = no_entity;
        Color flash = transparent;
        /// One or the other.
        const Sprite* sprite = nullptr;
        const WorldObject* object = nullptr;
    };

    template <class Component>
    void set_one(Entity entity, [[maybe_unused]] Component component) {
        // The registry stores no value for a tag.
        if constexpr (std::is_empty_v<Component>) {
            registry.emplace_or_replace<Component>(entity);
        } else {
            registry.emplace_or_replace<Component>(entity, std::move(component));
        }
    }

    void draw_colliders(Canvas& canvas) const;
    void start_sprite(entt::registry& entities, Entity entity) const;
    void destroy_removed();
    [[nodiscard]] std::optional<Vec2> focus_of(const FollowCamera& follower) const;
    void list_drawings(const Canvas& canvas) const;
    void sort_drawings() const;

    std::vector<std::unique_ptr<WorldObject>> objects_;
    std::list<FollowCamera> more_cameras_;
    std::unordered_set<const tiled::Object*> spawned_;
    Seconds time_{};
    /// The same time, which reaches the sprites only when a step has moved things.
    detail::Stretch sprite_clock_;
    /// Kept between frames for their memory alone.
    mutable std::vector<Drawing> drawings_;
    mutable std::vector<Drawing> spare_drawings_;
    mutable std::vector<std::uint32_t> digit_starts_;
};

} // namespace gr
