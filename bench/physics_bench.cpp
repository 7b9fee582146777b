// Boxes that walk to and fro on floors of tiles, fall through the gaps, and report which others they overlap.
// At other sizes the map is as much wider or narrower, so the crowd is as dense.
#include "sizes.hpp"
#include "suites.hpp"

#ifdef BOX2D_ADVICE

#include <iostream>

namespace bench {
namespace {

void run(Runner& /*runner*/) { std::cerr << "physics.step is left out: " << BOX2D_ADVICE << '\n'; }

} // namespace
} // namespace bench

#else

#include <greenroom/core/rng.hpp>
#include <greenroom/world/physics.hpp>

#include <box2d/box2d.h>
#include <entt/entity/registry.hpp>

namespace bench {
namespace {

constexpr float tile = 16;
constexpr gr::Vec2 walker_size{12, 14};
constexpr float walking_speed = 50;
constexpr float gravity = 980;
constexpr float step_seconds = 1.0F / 60;

struct Workload {
    int walkers = 10'000;
    int settling_steps = 60;
    int steps_a_sample = 10;
    int samples = 11;
    gr::Vec2i map_size{512 * walkers / 10'000, 128};
};

/// The largest has few steps, as each takes Box2D a third of a second.
constexpr std::array workloads{Workload{1'000}, Workload{}, Workload{100'000, 16, 1, 3}};

/// A floor on every fourth row, with a gap and a low wall now and then, inside a frame.
bool solid_at(gr::Vec2i map_size, int x, int y) {
    if (x == 0 || x == map_size.x - 1 || y == map_size.y - 1) return true;
    const int along = (x + y / 4 * 13) % 48;
    return y % 4 == 3 ? along > 1 : y % 4 == 2 && along == 24;
}

struct Start {
    gr::Vec2 centre;
    float heading;
};

std::vector<Start> starts(const Workload& workload) {
    const gr::Vec2i map_size = workload.map_size;
    gr::Rng rng(1);
    std::vector<Start> all(workload.walkers);
    for (Start& start : all)
        start = {gr::Vec2{rng.between(2.0F, static_cast<float>(map_size.x - 2)),
                          static_cast<float>(rng.below(map_size.y / 4) * 4 + 1)} *
                     tile,
                 rng.chance(0.5F) ? 1.0F : -1.0F};
    return all;
}

class Ours {
public:
    explicit Ours(const Workload& workload) {
        const gr::Vec2i map_size = workload.map_size;
        physics_.terrain = gr::Terrain(map_size, {tile, tile});
        for (int y = 0; y < map_size.y; ++y)
            for (int x = 0; x < map_size.x; ++x)
                if (solid_at(map_size, x, y)) physics_.terrain.set({x, y}, {gr::Block::Shape::solid});
        for (const Start& start : starts(workload)) {
            const gr::Entity entity = registry_.create();
            registry_.emplace<gr::Position>(entity, start.centre);
            registry_.emplace<gr::Motion>(entity, gr::Motion{{start.heading * walking_speed, 0}, {0, gravity}});
            registry_.emplace<gr::Body>(entity,
                                        gr::Body{.box = gr::Rect::around({}, walker_size), .layers = 2, .senses = 2});
        }
    }

    void step() {
        for (auto [entity, body, motion] : registry_.view<gr::Body, gr::Motion>().each()) {
            if (body.outcome.blocked.left) motion.velocity.x = walking_speed;
            if (body.outcome.blocked.right) motion.velocity.x = -walking_speed;
        }
        physics_.step(gr::Seconds(step_seconds));
    }

    [[nodiscard]] std::size_t overlaps() const {
        const auto lasts = [](const gr::Contact& contact) { return contact.phase != gr::Contact::Phase::end; };
        return std::ranges::count_if(physics_.contacts(), lasts) / 2;
    }

private:
    entt::registry registry_;
    gr::Physics physics_{registry_};
};

/// Tuned: runs of tiles merged into one box, 2 and 1 iterations, no continuous collision, and one fixture for each
/// walker, whose contacts with other walkers are counted and then switched off. A metre is a tile.
class Box2d : b2ContactListener {
public:
    explicit Box2d(const Workload& workload) {
        const gr::Vec2i map_size = workload.map_size;
        world_.SetContinuousPhysics(false);
        world_.SetContactListener(this);
        const b2BodyDef fixed;
        b2Body* const ground = world_.CreateBody(&fixed);
        for (int y = 0; y < map_size.y; ++y) {
            for (int x = 0; x < map_size.x; ++x) {
                const int first = x;
                while (x < map_size.x && solid_at(map_size, x, y)) ++x;
                if (x > first) add_box(*ground, gr::Rect(gr::Recti{first, y, x - first, 1}));
            }
        }
        for (const Start& start : starts(workload)) {
            b2BodyDef moving;
            moving.type = b2_dynamicBody;
            moving.fixedRotation = true;
            moving.position = {start.centre.x / tile, start.centre.y / tile};
            moving.linearVelocity = {start.heading * walking_speed / tile, 0};
            walkers_.push_back({world_.CreateBody(&moving), start.heading});
            add_box(*walkers_.back().body, gr::Rect::around({}, walker_size / tile));
        }
    }

    void step() {
        for (auto& [body, heading] : walkers_) {
            const b2Vec2 velocity = body->GetLinearVelocity();
            if (std::abs(velocity.x) * tile < walking_speed / 2) heading = -heading;
            body->SetLinearVelocity({heading * walking_speed / tile, velocity.y});
        }
        overlaps_ = 0;
        world_.Step(step_seconds, 2, 1);
    }

    [[nodiscard]] std::size_t overlaps() const { return overlaps_; }

private:
    struct Walker {
        b2Body* body;
        float heading;
    };

    static void add_box(b2Body& body, const gr::Rect& box) {
        b2PolygonShape shape;
        shape.SetAsBox(box.width / 2, box.height / 2, {box.centre().x, box.centre().y}, 0);
        body.CreateFixture(&shape, 1)->SetFriction(0);
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        if (contact->GetFixtureA()->GetBody()->GetType() != contact->GetFixtureB()->GetBody()->GetType()) return;
        contact->SetEnabled(false);
        ++overlaps_;
    }

    b2World world_{{0, gravity / tile}};
    std::vector<Walker> walkers_;
    std::size_t overlaps_ = 0;
};

Sample sample_of(auto& side, const Workload& workload) {
    for (int i = 0; i < workload.settling_steps; ++i) side.step();
    return [&side, count = workload.steps_a_sample] {
        const auto steps = [&] {
            for (int i = 0; i < count; ++i) side.step();
        };
        return milliseconds(Clock::cpu, steps) / count;
    };
}

void compare(Runner& runner, const Workload& workload) {
    const std::string name = sized("physics.step", workload.walkers, Workload().walkers);
    if (!runner.wants(name)) return;
    Ours ours(workload);
    Box2d box2d(workload);
    runner.measure({.name = name,
                    .unit = "ms",
                    .ours = sample_of(ours, workload),
                    .peers = {{"Box2D 2.4, tuned", sample_of(box2d, workload)}},
                    .note = gr::format("{} boxes; Box2D solves a more general problem", workload.walkers),
                    .samples = workload.samples});
    const double share = static_cast<double>(ours.overlaps()) / static_cast<double>(box2d.overlaps());
    gr::require(share > 0.8 && share < 1.2, "the two sides find different numbers of overlaps");
}

void run(Runner& runner) {
    for (const Workload& workload : workloads) compare(runner, workload);
}

} // namespace
} // namespace bench

#endif

bench::Suite bench::physics_suite() { return {.name = "physics", .benchmarks = {"physics.step"}, .run = run}; }
