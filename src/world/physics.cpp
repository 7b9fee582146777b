#include "mover.hpp"
#include "shapes.hpp"

#include <greenroom/world/physics.hpp>

#include <entt/entity/registry.hpp>

#include <algorithm>

namespace gr {
namespace {

using detail::Placed;

bool is_actor(const Body& body) { return body.kind == Body::Kind::actor; }
bool stops_actors(Body::Kind kind) { return kind == Body::Kind::solid || kind == Body::Kind::one_way; }

Placed place(Entity entity, const Body& body, const Position& position) {
    return {body.box.moved(position.now), entity, body.layers, body.senses, body.kind, body.round, {}};
}

/// A sensor and what it senses, as one number that sorts by both.
using Pair = std::uint64_t;

Pair pair_of(Entity sensor, Entity other) { return Pair{entt::to_integral(sensor)} << 32 | entt::to_integral(other); }

Contact contact_of(Pair pair, Contact::Phase phase) {
    return {static_cast<Entity>(pair >> 32), static_cast<Entity>(pair & 0xffffffff), phase};
}

} // namespace

struct Physics::State {
    entt::registry* registry;
    detail::BodyIndex solids;
    detail::BodyIndex everyone;
    /// Bodies have come or gone since `everyone` was built.
    bool stale = true;
    std::vector<Pair> pairs;
    std::vector<Pair> earlier_pairs;
    std::vector<Contact> contacts;
    std::vector<Entity> found;

    explicit State(entt::registry& entities) : registry(&entities) {}

    void mark_stale() { stale = true; }

    /// Calls `visit(entity, body, position)` for the bodies that `wanted` picks. It is quicker than a view, since it
    /// looks up no position for the others.
    void each_body(auto wanted, auto visit) const {
        auto& positions = registry->storage<Position>();
        for (auto [entity, body] : registry->storage<Body>().reach())
            if (wanted(body) && positions.contains(entity)) visit(entity, body, positions.get(entity));
    }

    void move_all_but_actors(float seconds) const {
        auto& bodies = registry->storage<Body>();
        auto& positions = registry->storage<Position>();
        for (auto [entity, motion] : registry->storage<Motion>().each()) {
            motion.velocity += motion.acceleration * seconds;
            motion.velocity.y = std::min(motion.velocity.y, motion.max_fall);
            if ((!bodies.contains(entity) || !is_actor(bodies.get(entity))) && positions.contains(entity))
                positions.get(entity).now += motion.velocity * seconds;
        }
    }

    void move_actors(const Terrain& terrain, float seconds) {
        solids.bodies.clear();
        each_body([](const Body& body) { return stops_actors(body.kind); },
                  [&](Entity entity, const Body& body, const Position& position) {
                      solids.bodies.emplace_back(place(entity, body, position)).travel = position.now - position.before;
                  });
        solids.build();

        auto& motions = registry->storage<Motion>();
        each_body(is_actor, [&](Entity entity, Body& body, Position& position) {
            if (!motions.contains(entity)) return;
            detail::Mover mover(terrain, solids, body, position.now);
            position.now = mover.step(motions.get(entity).velocity, seconds);
        });
    }

    detail::BodyIndex& index() {
        if (std::exchange(stale, false)) {
            everyone.bodies.clear();
            each_body([](const Body&) { return true; },
                      [&](Entity entity, const Body& body, const Position& position) {
                          everyone.bodies.push_back(place(entity, body, position));
                      });
            everyone.build();
        }
        return everyone;
    }

    void find_pairs() {
        pairs.swap(earlier_pairs);
        pairs.clear();
        for (const auto& near : index().sensed(detail::skin)) {
            Placed sensor = everyone.bodies[near.sensor];
            const Placed& other = everyone.bodies[near.other];
            if (stops_actors(sensor.kind) || stops_actors(other.kind)) sensor.box = sensor.box.grown(detail::skin);
            if (overlap(sensor, other)) pairs.push_back(pair_of(sensor.entity, other.entity));
        }
        std::ranges::sort(pairs);
    }

    void compare_pairs() {
        using enum Contact::Phase;
        contacts.clear();
        auto earlier = earlier_pairs.begin();
        for (const Pair pair : pairs) {
            while (earlier != earlier_pairs.end() && *earlier < pair) contacts.push_back(contact_of(*earlier++, end));
            const bool known = earlier != earlier_pairs.end() && *earlier == pair;
            if (known) ++earlier;
            contacts.push_back(contact_of(pair, known ? stay : begin));
        }
        while (earlier != earlier_pairs.end()) contacts.push_back(contact_of(*earlier++, end));
    }
};

Physics::Physics(entt::registry& registry) : state_(std::make_unique<State>(registry)) {
    registry.on_construct<Body>().connect<&State::mark_stale>(*state_);
    registry.on_destroy<Body>().connect<&State::mark_stale>(*state_);
}

Physics::~Physics() {
    state_->registry->on_construct<Body>().disconnect(state_.get());
    state_->registry->on_destroy<Body>().disconnect(state_.get());
}

void Physics::step(Seconds elapsed) {
    const auto seconds = static_cast<float>(elapsed.count());
    for (Position& position : state_->registry->storage<Position>()) position.before = position.now;
    state_->move_all_but_actors(seconds);
    state_->move_actors(terrain, seconds);
    state_->mark_stale();
    state_->find_pairs();
    state_->compare_pairs();
}

std::span<const Contact> Physics::contacts() const { return state_->contacts; }

std::span<const Entity> Physics::bodies_in(const Rect& area, Layers layers) {
    std::vector<Entity>& found = state_->found;
    found.clear();
    state_->index().each(area, [&](const Placed& body) {
        if ((body.layers & layers) != 0 && overlap({.box = area}, body)) found.push_back(body.entity);
    });
    std::ranges::sort(found);
    return found;
}

std::optional<RayHit> Physics::cast_ray(Vec2 from, Vec2 to, Layers layers) {
    const Vec2 way = to - from;
    if (way == Vec2{}) return std::nullopt;
    std::optional<detail::Crossing> best;
    Entity entity = no_entity;
    if ((layers & terrain_layer) != 0) best = detail::cross(terrain, from, way);
    state_->index().each(detail::swept(Rect::at(from, {}), way), [&](const Placed& body) {
        const auto crossing = (body.layers & layers) != 0 ? detail::cross(body, from, way) : std::nullopt;
        if (!crossing || (best && best->fraction <= crossing->fraction)) return;
        best = crossing;
        entity = body.entity;
    });
    if (!best) return std::nullopt;
    return RayHit{from + way * best->fraction, best->normal, entity};
}

} // namespace gr
