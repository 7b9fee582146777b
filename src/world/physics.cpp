#include "contacts.hpp"
#include "mover.hpp"
#include "pages.hpp"
#include "shapes.hpp"

#include <greenroom/world/physics.hpp>

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <cstring>

namespace gr {
namespace {

using detail::Placed;

bool is_stopped(const Body& body) { return body.kind == Body::Kind::actor || body.kind == Body::Kind::crate; }

/// Returns how far it goes in the step.
Vec2 accelerate(Motion& motion, float seconds) {
    const Vec2 velocity = motion.velocity + motion.acceleration * seconds;
    motion.velocity = {velocity.x, std::min(velocity.y, motion.max_fall)};
    return motion.velocity * seconds;
}

void fly(std::span<Motion> motions, Position* positions, float seconds) {
    for (Motion& motion : motions) {
        Position& position = *positions++;
        position.before = position.now;
        position.now += accelerate(motion, seconds);
    }
}

Placed placed(Entity entity, const Body& body, const Position& position) {
    return {.box = body.box.moved(position.now),
            .entity = entity,
            .layers = body.layers,
            .senses = body.senses,
            .kind = body.kind,
            .round = body.round,
            .start = body.box.corner() + position.before,
            .travel = position.now - position.before};
}

} // namespace

struct Physics::State {
    entt::registry* registry;
    detail::BodyIndex solids;
    detail::BodyIndex everyone;
    /// Bodies have come or gone since `everyone` was built.
    bool stale = true;
    detail::Contacts contacts;
    /// Places in `solids.bodies`.
    std::vector<std::size_t> crates;
    std::vector<Entity> found;

    explicit State(entt::registry& entities) : registry(&entities) {}

    void mark_stale() { stale = true; }

    /// Calls `visit(entity, body, position, place)` for the bodies that `wanted` picks; `place` is for `find_near`. It
    /// is quicker than a view, since it looks up no position for the others.
    void each_body(auto wanted, auto visit) const {
        auto& positions = registry->storage<Position>();
        auto& bodies = registry->storage<Body>();
        detail::each_component(bodies, [&](Body& body, std::size_t place) {
            const Entity entity = bodies.data()[place];
            Position* const position = wanted(body) ? detail::find_near(positions, entity, place) : nullptr;
            if (position != nullptr) visit(entity, body, *position, place);
        });
    }

    /// A crowd without bodies, all made alike, needs no look-up and one pass. Returns how many it came to.
    [[nodiscard]] std::size_t move_crowd(float seconds) const {
        auto& positions = registry->storage<Position>();
        auto& motions = registry->storage<Motion>();
        const std::size_t most = std::min(positions.size(), motions.size());
        if (!registry->storage<Body>().empty()) return 0;
        std::size_t moved = 0;
        detail::each_page(motions, [&](std::span<Motion> page, std::size_t first) {
            if (first != moved || first + page.size() > most ||
                std::memcmp(motions.data() + first, positions.data() + first, page.size() * sizeof(Entity)) != 0)
                return;
            static_assert(detail::page_size<Position> == detail::page_size<Motion>);
            fly(page, positions.raw()[first / detail::page_size<Position>], seconds);
            moved += page.size();
        });
        return moved;
    }

    /// Starts the step of each position, and moves what nothing stops.
    void move_unstoppable(float seconds) const {
        auto& bodies = registry->storage<Body>();
        auto& positions = registry->storage<Position>();
        auto& motions = registry->storage<Motion>();
        const std::size_t crowd = move_crowd(seconds);
        detail::each_component(positions, [](Position& each, std::size_t) { each.before = each.now; }, crowd);
        const auto move = [&](Motion& motion, std::size_t place) {
            const Vec2 travel = accelerate(motion, seconds);
            const Entity entity = motions.data()[place];
            const Body* const body = detail::find_near(bodies, entity, place);
            if (body != nullptr && is_stopped(*body)) return;
            if (Position* position = detail::find_near(positions, entity, place)) position->now += travel;
        };
        detail::each_component(motions, move, crowd);
    }

    /// Files the bodies that stop others, and moves the crates among them: from the bottom up, so that a pile falls and
    /// rides as one.
    void move_crates(const Terrain& terrain, float seconds) {
        auto& motions = registry->storage<Motion>();
        solids.bodies.clear();
        crates.clear();
        float farthest = 0;
        each_body([](const Body& body) { return detail::stops_actors(body.kind); },
                  [&](Entity entity, const Body& body, const Position& position, std::size_t) {
                      if (is_stopped(body) && motions.contains(entity)) {
                          crates.push_back(solids.bodies.size());
                          farthest = std::max(farthest, length(motions.get(entity).velocity * seconds));
                      }
                      solids.bodies.push_back(placed(entity, body, position));
                  });
        solids.build(farthest);

        std::ranges::sort(crates, {}, [&](std::size_t i) { return std::pair(-solids.bodies[i].box.bottom(), i); });
        for (const std::size_t i : crates) {
            const Entity entity = solids.bodies[i].entity;
            auto [body, position, motion] = registry->get<Body, Position, Motion>(entity);
            detail::move_body(terrain, solids, entity, body, position.now, motion.velocity, seconds);
            solids.replace(i, placed(entity, body, position));
        }
    }

    void move_actors(const Terrain& terrain, float seconds) const {
        auto& motions = registry->storage<Motion>();
        each_body([](const Body& body) { return body.kind == Body::Kind::actor; },
                  [&](Entity entity, Body& body, Position& position, std::size_t place) {
                      if (Motion* const motion = detail::find_near(motions, entity, place))
                          detail::move_body(terrain, solids, entity, body, position.now, motion->velocity, seconds);
                  });
    }

    detail::BodyIndex& index() {
        if (std::exchange(stale, false)) {
            everyone.bodies.clear();
            each_body([](const Body&) { return true; },
                      [&](Entity entity, const Body& body, const Position& position, std::size_t) {
                          everyone.bodies.push_back(placed(entity, body, position));
                      });
            everyone.build(detail::skin);
        }
        return everyone;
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
    if (!carries)
        for (Body& body : state_->registry->storage<Body>()) body.outcome.ground = no_entity;
    state_->move_unstoppable(seconds);
    state_->move_crates(terrain, seconds);
    state_->move_actors(terrain, seconds);
    state_->mark_stale();
    state_->contacts.update(state_->index());
}

std::span<const Contact> Physics::contacts() const { return state_->contacts.all(); }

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
