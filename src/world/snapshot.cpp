#include <greenroom/world/snapshot.hpp>

#include <cmath>
#include <set>

namespace gr {
namespace {

/// The key in a save of one of the entities that share a key.
std::string numbered(const std::string& key, std::size_t index) {
    return index == 0 ? key : gr::format("{} #{}", key, index + 1);
}

} // namespace

Keeper::Keeper(World& world) : world_(&world) {
    keep<Position>("position");
    keep<Motion>("motion");
    keep<Character>("character");
}

void Keeper::track(Entity entity, const std::string& key) {
    Placed& placed = placed_[key].emplace_back(entity);
    for (const auto& [name, kind] : kinds_)
        if (kind.has(world_->registry, entity)) placed.had.push_back(name);
}

void Keeper::track(Entity entity) {
    // The dead go whenever the list would have to grow, so that a stream of bullets does not pile up.
    if (added_.size() == added_.capacity()) {
        std::erase_if(added_, [this](Entity old) { return !world_->alive(old); });
        added_.reserve(2 * added_.size());
    }
    added_.push_back(entity);
}

Snapshot Keeper::snapshot() const {
    Snapshot snapshot;
    for (const auto& [key, entities] : placed_) {
        for (std::size_t i = 0; i < entities.size(); ++i) {
            if (world_->alive(entities[i].entity))
                snapshot.placed.emplace(numbered(key, i), take(entities[i]));
            else
                snapshot.gone.push_back(numbered(key, i));
        }
    }
    for (const Entity entity : added_)
        if (world_->alive(entity)) snapshot.added.push_back(take({entity, {}}));
    return snapshot;
}

Result<std::vector<Entity>> Keeper::restore(const Snapshot& snapshot) {
    const std::set<std::string_view> gone(snapshot.gone.begin(), snapshot.gone.end());
    for (const auto& [shared_key, entities] : placed_) {
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const std::string key = numbered(shared_key, i);
            const Entity entity = entities[i].entity;
            if (gone.contains(key)) world_->remove(entity);
            const auto saved = snapshot.placed.find(key);
            if (saved == snapshot.placed.end() || !world_->alive(entity)) continue;
            if (const Result<> done = put(entity, key, saved->second); !done) return fail(done.error());
        }
    }

    for (const Entity entity : std::exchange(added_, {})) world_->remove(entity);
    for (const Snapshot::Components& components : snapshot.added) {
        added_.push_back(world_->registry.create());
        const Result<> done = put(added_.back(), gr::format("added #{}", added_.size()), components);
        if (!done) return fail(done.error());
    }
    return added_;
}

Snapshot::Components Keeper::take(const Placed& placed) const {
    Snapshot::Components components;
    for (const std::string& name : placed.had) components[name] = nullptr;
    for (const auto& [name, kind] : kinds_)
        if (kind.has(world_->registry, placed.entity)) components[name] = kind.take(world_->registry, placed.entity);
    return components;
}

Result<> Keeper::put(Entity entity, std::string_view key, const Snapshot::Components& components) try {
    for (const auto& [name, saved] : components) {
        try {
            if (const auto kind = kinds_.find(name); kind != kinds_.end())
                kind->second.put(world_->registry, entity, saved);
        } catch (const std::exception&) {
            detail::rethrow_within(name);
        }
    }
    return {};
} catch (const std::exception& error) {
    return fail("the saved entity '{}': {}", key, error.what());
}

namespace detail {

void Serializer<Position>::to_json(Json& json, const Position& position) { json = position.now; }

void Serializer<Position>::from_json(const Json& json, Position& position) { position = {json.get<Vec2>()}; }

void Serializer<Motion>::to_json(Json& json, const Motion& motion) {
    json = {{"velocity", motion.velocity}, {"acceleration", motion.acceleration}};
    if (std::isfinite(motion.max_fall)) json["max_fall"] = motion.max_fall;
}

void Serializer<Motion>::from_json(const Json& json, Motion& motion) {
    motion = {json.at("velocity").get<Vec2>(), json.at("acceleration").get<Vec2>(),
              json.value("max_fall", Motion().max_fall)};
}

void Serializer<Character>::to_json(Json& json, const Character& character) { json["climbing"] = character.climbing(); }

void Serializer<Character>::from_json(const Json& json, Character& character) {
    if (json.at("climbing").get<bool>()) character.take_ladder();
}

} // namespace detail
} // namespace gr
