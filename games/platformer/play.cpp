#include "play.hpp"

#include "enemies.hpp"

#include <greenroom/world/from_tiled.hpp>

namespace {

constexpr int gem_score = 5;
constexpr int stomp_score = 10;
/// The layer of all that the hero can meet.
constexpr gr::Layers thing_layer = 2;
constexpr gr::Burst glitter{
    .velocity = {0, -40}, .acceleration = {0, 200}, .size = 2, .first_color = gr::rgb(0xffd647)};

/// What an entity was made from.
struct Source {
    const Thing* thing;
};

} // namespace

Play::Play(const Stage& stage, Effects effects, Progress progress)
    : effects_(std::move(effects)),
      hero_(world_, build(stage), progress.health.value_or(stage.player.health), stage.player.health),
      score_(progress.score) {}

/// Fills the world, and returns the hero.
gr::Entity Play::build(const Stage& stage) {
    world_.map = *stage.map;
    world_.physics.terrain = stage.terrain;
    for (const Thing& thing : stage.others) spawn(thing);

    const gr::Entity hero = spawn(stage.player);
    world_.set(hero, gr::Character({.gravity = world_.get<gr::Motion>(hero).acceleration.y}));
    world_.get<gr::Body>(hero).senses = thing_layer;
    world_.get<gr::Depth>(hero).order = 1;

    gr::FollowCamera& camera = world_.camera;
    camera.target = hero;
    camera.offset = {0, -48};
    camera.dead_zone = {32, 64};
    camera.bounds = stage.terrain.bounds();
    return hero;
}

gr::Entity Play::spawn(const Thing& thing) {
    using enum gr::Body::Kind;
    const gr::tiled::Object& object = *thing.object;
    const bool blocks = thing.role == Role::prop && thing.solid;
    const bool moves = thing.role == Role::player || thing.role == Role::enemy || (thing.gravity && !blocks);
    if (blocks) world_.add(gr::Position{}, gr::Body{object.bounds, solid});

    const gr::Entity entity =
        thing.sprite ? world_.spawn(object, *thing.sprite) : world_.add(gr::Position{gr::feet_of(object)});
    // A solid hazard hurts at a touch, since nothing gets inside it.
    const gr::Rect box = blocks ? object.bounds.moved(-gr::feet_of(object)).grown(0.5F) : thing.collider;
    world_.set(entity, Source{&thing}, gr::Body{.box = box, .kind = moves ? actor : trigger, .layers = thing_layer});

    const gr::Handling usual;
    if (moves) world_.set(entity, gr::Motion{{}, {0, thing.gravity ? usual.gravity : 0}, usual.max_fall});
    if (thing.role == Role::enemy) {
        world_.set(entity, Enemy{thing.health});
        give_habit(world_, entity, object.name);
    }
    return entity;
}

const Thing* Play::step(const gr::Intent& intent, gr::Seconds elapsed) {
    hero_.steer(intent);
    steer_enemies(world_, elapsed);
    world_.step(elapsed);
    machine_.update(hero_, elapsed);

    const Thing* exit = nullptr;
    for (const gr::Contact& contact : world_.physics.contacts()) {
        if (contact.phase == gr::Contact::Phase::end || hero_.spent()) continue;
        const Thing& thing = *world_.get<Source>(contact.other).thing;
        if (thing.role == Role::exit && contact.phase == gr::Contact::Phase::begin) exit = &thing;
        meet(contact, thing);
    }
    if (world_.physics.terrain.marks(world_.box_of(hero_.entity())) & hazard_mark)
        machine_.send(hero_, Hit{-hero_.facing()});
    drop_the_fallen();
    return hero_.spent() ? nullptr : exit;
}

void Play::meet(const gr::Contact& contact, const Thing& thing) {
    if (thing.role == Role::enemy)
        fight(contact);
    else if (thing.hazard)
        hurt_by(contact.other);
    if (thing.role == Role::item) collect(contact.other, thing.object->name);
}

void Play::fight(const gr::Contact& contact) {
    auto& enemy = world_.get<Enemy>(contact.other);
    const bool new_contact = contact.phase == gr::Contact::Phase::begin;
    if (new_contact) {
        // Judged by where the two were before they met, so that it does not depend on how fast they came.
        const auto& mine = world_.get<gr::Position>(hero_.entity());
        const auto& theirs = world_.get<gr::Position>(contact.other);
        const float shoulders = theirs.before.y - world_.box_of(contact.other).height * 2 / 3;
        enemy.underfoot = mine.before.y <= shoulders && mine.now.y - mine.before.y > theirs.now.y - theirs.before.y;
    }
    if (!enemy.underfoot) hurt_by(contact.other);
    if (!enemy.underfoot || !new_contact) return;

    hero_.bounce();
    score_ += stomp_score;
    world_.play_once(effects_.puff, world_.box_of(contact.other).centre());
    if (--enemy.health == 0) world_.remove(contact.other);
}

void Play::collect(gr::Entity item, std::string_view name) {
    if (name == "gem") score_ += gem_score;
    if (name == "fruit") hero_.heal();
    const gr::Vec2 place = world_.box_of(item).centre();
    world_.play_once(effects_.sparkle, place);
    world_.particles.emit(place, glitter);
    world_.remove(item);
}

void Play::hurt_by(gr::Entity cause) {
    machine_.send(hero_, Hit{feet().x < world_.box_of(cause).centre().x ? -1.0F : 1.0F});
}

void Play::drop_the_fallen() {
    for (const gr::Entity entity : world_.registry.view<gr::Motion>()) {
        if (world_.box_of(entity).y < world_.physics.terrain.bounds().bottom()) continue;
        if (entity == hero_.entity())
            machine_.send(hero_, FellOut{});
        else
            world_.remove(entity);
    }
}
