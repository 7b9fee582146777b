#include <greenroom/world/from_tiled.hpp>
#include <greenroom/world/world.hpp>

#include <algorithm>

namespace gr {

World::World() { registry.on_construct<Sprite>().connect<&World::start_sprite>(*this); }

void World::start_sprite(entt::registry& entities, Entity entity) const {
    entities.get<Sprite>(entity).playhead_.follow(sprite_clock_);
}

Entity World::spawn(const tiled::Object& object) { return spawn(object, object.tile ? sprite_of(object) : Sprite{}); }

Entity World::spawn(const tiled::Object& object, Sprite sprite) {
    const auto layer = std::ranges::find_if(map.layers, [&](const tiled::Layer& candidate) {
        return !std::less()(&object, candidate.objects.begin()) && std::less()(&object, candidate.objects.end());
    });
    require(layer != map.layers.end(), "the object is not in the world's map");
    spawned_.insert(&object);
    return add(Position{feet_of(object)}, Depth{static_cast<int>(layer - map.layers.begin())}, std::move(sprite));
}

void World::spawn(std::string_view class_or_name, FunctionRef<void(Entity, const tiled::Object&)> equip) {
    for (const tiled::Object& object : map.objects())
        if (object.class_name == class_or_name || object.name == class_or_name) equip(spawn(object), object);
}

Entity World::play_once(Sprite sprite, Vec2 at) {
    sprite.style.origin = anchor::centre;
    const Lifetime lifetime{sprite.length()};
    return add(Position{at}, lifetime, std::move(sprite));
}

void World::remove(Entity entity) {
    if (alive(entity)) registry.emplace<Removed>(entity);
}

bool World::alive(Entity entity) const { return registry.valid(entity) && !registry.all_of<Removed>(entity); }

Rect World::box_of(Entity entity) const { return get<Body>(entity).box.moved(get<Position>(entity).now); }

void World::destroy_removed() {
    // Objects go first, so that their destructors find their components.
    std::erase_if(objects_, [this](const auto& object) { return !alive(object->entity()); });
    for (const Entity entity : registry.view<Removed>()) registry.destroy(entity);
}

std::optional<Vec2> World::focus_of(const FollowCamera& follower) const {
    const Position* position = find<Position>(follower.target);
    return position ? std::optional(position->now) : std::nullopt;
}

void World::step(Seconds elapsed) {
    time_ += elapsed;
    // By index, since an update may add objects. Those start with the next step.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0, count = objects_.size(); i < count; ++i)
        if (alive(objects_[i]->entity())) objects_[i]->update(*this, elapsed);
    destroy_removed();

    for (auto [entity, character, position, motion, body] : registry.view<Character, Position, Motion, Body>().each())
        character.steer(physics.terrain, position.now, motion, body, elapsed);
    physics.step(elapsed);

    sprite_clock_ = {sprite_clock_.to, time_};
    for (auto [entity, flash] : registry.storage<Flash>().each()) {
        flash.age += elapsed;
        if (flash.age + time_tolerance >= flash.duration) registry.remove<Flash>(entity);
    }
    for (auto [entity, lifetime] : registry.storage<Lifetime>().each()) {
        lifetime.left -= elapsed;
        if (lifetime.left <= time_tolerance) remove(entity);
    }
    particles.step(elapsed);
    camera.step(focus_of(camera), elapsed);
    for (FollowCamera& other : more_cameras_) other.step(focus_of(other), elapsed);
}

} // namespace gr
