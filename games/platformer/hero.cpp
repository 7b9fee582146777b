#include "hero.hpp"

using namespace gr::literals;

namespace {

constexpr gr::Vec2 knockback{100, -150};
constexpr gr::Seconds grace_time = 2s;
constexpr gr::Seconds blink_time = 80ms;
constexpr float bounce_speed = 300;
constexpr gr::Burst dust{
    .count = 6, .velocity = {0, -10}, .spread = 35, .life = 350ms, .first_color = gr::rgb(0xfffaf0)};
constexpr gr::Burst sparks{.count = 20,
                           .spread = 170,
                           .life = 400ms,
                           .size = 4,
                           .first_color = gr::rgb(0xff6018),
                           .last_color = gr::rgb(0xff1800),
                           .blend = gr::Blend::add};

} // namespace

Hero::Hero(gr::World& world, gr::Entity entity, int health, int most_health)
    : world_(&world), entity_(entity), health_(std::clamp(health, 1, most_health)), most_health_(most_health) {}

void Hero::steer(const gr::Intent& intent) {
    if (spent()) return;
    auto& character = get<gr::Character>();
    character.intent = intent;
    if (intent.move.x != 0 && !character.stunned()) get<gr::Sprite>().mirrored = intent.move.x < 0;
}

void Hero::bounce() {
    get<gr::Character>().launch({get<gr::Motion>().velocity.x, -bounce_speed});
    world_->particles.emit(get<gr::Position>().now, sparks);
}

bool Hero::airborne() const {
    const auto& body = get<gr::Body>();
    const bool has_moved = body.outcome.position.has_value();
    return has_moved && !body.grounded();
}

void Hero::show(std::string_view clip) {
    get<gr::Sprite>().play(clip);
    get<gr::Sprite>().set_speed(1);
}

void Hero::live(gr::Seconds elapsed) {
    gr::Seconds& grace = get<Grace>().left;
    grace = std::max(grace - elapsed, gr::Seconds{});
    const bool blinking =
        !vulnerable() && !world_->find<gr::Flash>(entity_) && static_cast<int>(grace / blink_time) % 2 == 1;
    get<gr::Sprite>().style.tint = gr::white.faded(blinking ? 0.3F : 1);
    if (get<gr::Character>().jumped()) ++jumps_;
}

void Hero::animate_climb() { get<gr::Sprite>().set_speed(get<gr::Motion>().velocity == gr::Vec2{} ? 0 : 1); }

void Hero::raise_dust() { world_->particles.emit(get<gr::Position>().now, dust); }

void Hero::take(const Hit& hit) {
    --health_;
    get<Grace>().left = grace_time;
    get<gr::Character>().launch(knockback * gr::Vec2{hit.away, 1}, stun_time);
    world_->set(entity_, gr::Flash{gr::rgb(0xff4058), 250ms});
    world_->particles.emit(world_->box_of(entity_).centre(), sparks);
    world_->camera.shake(4, 250ms);
}

void Hero::die() {
    health_ = 0;
    auto& sprite = get<gr::Sprite>();
    if (!sprite.play("dead")) sprite.play("hurt");
    sprite.style.tint = gr::white;

    // Down through everything and in front of it all, after a last hop if it was a hit that did it.
    get<gr::Character>().intent = {};
    if (get<gr::Character>().stunned()) get<gr::Character>().launch({0, -bounce_speed});
    get<gr::Body>().stopped_by = get<gr::Body>().senses = 0;
    world_->set(entity_, gr::Depth{});
    world_->camera.target = gr::no_entity;
}
