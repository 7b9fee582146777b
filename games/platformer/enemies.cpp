#include "enemies.hpp"

using namespace gr::literals;

namespace {

constexpr float flight_height = 80;
constexpr float patrol_width = 200;
constexpr float patrol_speed = 50;
constexpr float hop_width = 100;
constexpr gr::Vec2 hop_velocity{100, -300};
constexpr gr::Seconds hop_period = 2s;

/// Back and forth along one axis.
struct Beat {
    float low = 0;
    float high = 0;
    float heading = -1;

    GREENROOM_SAVED(heading)

    void turn_at_ends(float place) { turn(place <= low, place >= high); }
    void turn(bool at_low, bool at_high) {
        if (heading < 0 ? at_low : at_high) heading = -heading;
    }
};

struct Flier : Beat {};
struct Walker : Beat {};
struct Hopper : Beat {
    gr::Seconds since_hop{};

    GREENROOM_SAVED(heading, since_hop)
};

void fly(Flier& flier, const gr::Position& position, const gr::Body& body, gr::Motion& motion) {
    flier.turn(body.outcome.blocked.top, body.outcome.blocked.bottom);
    flier.turn_at_ends(position.now.y);
    motion.velocity.y = flier.heading * patrol_speed;
}

void walk(Walker& walker, const gr::Position& position, const gr::Body& body, gr::Motion& motion, gr::Sprite& sprite) {
    walker.turn(body.outcome.blocked.left, body.outcome.blocked.right);
    walker.turn_at_ends(position.now.x);
    motion.velocity.x = walker.heading * patrol_speed;
    sprite.mirrored = walker.heading > 0;
}

void hop(Hopper& hopper, const gr::Position& position, const gr::Body& body, gr::Motion& motion, gr::Sprite& sprite) {
    hopper.turn(body.outcome.blocked.left, body.outcome.blocked.right);
    if (!body.grounded()) {
        sprite.play(motion.velocity.y < 0 ? "jump" : "fall");
        return;
    }
    hopper.turn_at_ends(position.now.x);
    sprite.play("idle");
    sprite.mirrored = hopper.heading > 0;
    motion.velocity.x = 0;
    if (hopper.since_hop + gr::time_tolerance < hop_period) return;
    hopper.since_hop = {};
    motion.velocity = hop_velocity * gr::Vec2{hopper.heading, 1};
}

} // namespace

void give_habit(gr::World& world, gr::Entity enemy, std::string_view name) {
    const gr::Vec2 start = world.get<gr::Position>(enemy).now;
    auto& sprite = world.get<gr::Sprite>(enemy);
    if (name == "eagle") {
        world.set(enemy, Flier{{start.y - flight_height, start.y}});
        sprite.play("fly");
    } else if (name == "opossum") {
        world.set(enemy, Walker{{start.x - patrol_width, start.x}});
        sprite.play("walk");
    } else if (name == "frog") {
        // Its hops bring it back to the start only to within rounding.
        world.set(enemy, Hopper{{start.x - hop_width, start.x - 1}});
    }
}

void keep_enemies(gr::Keeper& keeper) {
    keeper.keep<Enemy>("enemy");
    keeper.keep<Flier>("flier");
    keeper.keep<Walker>("walker");
    keeper.keep<Hopper>("hopper");
}

void steer_enemies(gr::World& world, gr::Seconds elapsed, gr::FunctionRef<void(gr::Entity)> cry) {
    entt::registry& registry = world.registry;
    for (Hopper& hopper : registry.storage<Hopper>()) hopper.since_hop += elapsed;
    registry.view<Flier, gr::Position, gr::Body, gr::Motion>().each(fly);
    registry.view<Walker, gr::Position, gr::Body, gr::Motion, gr::Sprite>().each(walk);
    registry.view<Hopper, gr::Position, gr::Body, gr::Motion, gr::Sprite>().each(hop);
    for (const auto [frog, hopper] : registry.view<Hopper>().each())
        if (hopper.since_hop == gr::Seconds{}) cry(frog);
}
