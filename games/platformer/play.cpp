#include "play.hpp"

#include "enemies.hpp"

#include <greenroom/world/from_tiled.hpp>

namespace {

constexpr int gem_score = 5;
constexpr int stomp_score = 10;
constexpr gr::Seconds story_lingers{1.5};
/// The layer of all that the hero can meet.
constexpr gr::Layers thing_layer = 2;
constexpr gr::Burst glitter{
    .velocity = {0, -40}, .acceleration = {0, 200}, .first_color = gr::rgb(0xff9000), .blend = gr::Blend::add};

/// What an entity was made from.
struct Source {
    const Thing* thing;
};

gr::Vec2 fall_of(const Thing& thing) { return {0, thing.gravity ? gr::Handling().gravity : 0}; }

} // namespace

Play::Play(const Stage& stage, Effects effects, const Progress& progress)
    : effects_(std::move(effects)),
      hero_(world_, build(stage), progress.health.value_or(stage.player.health), stage.player.health),
      score_(progress.score) {}

/// Fills the world, and returns the hero.
gr::Entity Play::build(const Stage& stage) {
    world_.map = *stage.source;
    world_.physics.terrain = stage.terrain;
    keeper_.keep<Grace>("grace");
    keep_enemies(keeper_);
    for (const Thing& thing : stage.others) {
        const gr::Entity entity = spawn(thing);
        if (thing.role != Role::item && !world_.find<gr::Motion>(entity)) continue;
        // An object that is moved or toughened in Tiled is thus a new one, and starts afresh.
        const gr::tiled::Object& object = *thing.object;
        const auto key = gr::format("{} {} at {},{}", object.name, object.id, object.position.x, object.position.y);
        keeper_.track(entity, thing.health > 1 ? gr::format("{} with health {}", key, thing.health) : key);
    }

    const gr::Entity hero = spawn(stage.player);
    world_.set(hero, gr::Character({.gravity = world_.get<gr::Motion>(hero).acceleration.y}), Grace{});
    keeper_.track(hero, "hero");
    world_.get<gr::Body>(hero).senses = thing_layer;
    world_.get<gr::Depth>(hero).order = 1;

    gr::FollowCamera& camera = world_.camera;
    camera.target = hero;
    camera.offset = {0, -48};
    camera.dead_zone = {32, 64};
    camera.bounds = stage.terrain.bounds();
    return hero;
}

gr::Result<> Play::restore(const gr::Snapshot& snapshot) {
    const gr::Vec2 start = feet();
    if (const auto restored = keeper_.restore(snapshot); !restored) return gr::fail(restored.error());
    // The key that was held is up by now, and the map may have changed.
    for (auto [entity, source, motion] : world_.registry.view<Source, gr::Motion>().each())
        motion.acceleration = fall_of(*source.thing);
    world_.get<gr::Motion>(hero_.entity()).velocity.x = 0;
    if (!world_.physics.terrain.bounds().grown(1).contains(feet())) world_.set(hero_.entity(), gr::Position{start});
    return {};
}

gr::Entity Play::spawn(const Thing& thing) {
    using enum gr::Body::Kind;
    const gr::tiled::Object& object = *thing.object;
    const bool blocks = thing.role == Role::prop && thing.solid;
    const bool moves = thing.role == Role::player || thing.role == Role::enemy || thing.gravity;
    const gr::Entity entity =
        thing.sprite ? world_.spawn(object, *thing.sprite) : world_.add(gr::Position{gr::feet_of(object)});
    const gr::Rect box = blocks ? object.bounds.moved(-gr::feet_of(object)) : thing.collider;
    const gr::Body::Kind passable = moves ? actor : trigger;
    world_.set(entity, Source{&thing}, gr::Body{.box = box, .kind = blocks ? crate : passable, .layers = thing_layer});

    if (moves) world_.set(entity, gr::Motion{{}, fall_of(thing), gr::Handling().max_fall});
    if (thing.role == Role::enemy) {
        world_.set(entity, Enemy{thing.health});
        give_habit(world_, entity, object.name);
    }
    return entity;
}

void Play::harm(const auto& event) {
    const int health = hero_.health();
    machine_.send(hero_, event);
    if (hero_.health() == health) return;
    sound(hero_.entity(), hero_.spent() ? "dead" : "hurt", hero_.spent() ? "sounds/die.ogg" : "sounds/hurt.ogg");
}

const Thing* Play::step(const gr::Intent& intent, const gr::Tick& tick) {
    const gr::Seconds elapsed = tick.elapsed;
    effects_.sounds->listen_from(feet());
    story_.left -= elapsed;
    if (story_.left <= gr::time_tolerance) story_ = {};

    was_grounded_ = world_.get<gr::Body>(hero_.entity()).grounded();
    hero_.steer(intent);
    steer_enemies(world_, elapsed, [this](gr::Entity frog) { sound(frog, "cry"); });
    world_.step(tick);
    const int jumps = hero_.jumps();
    machine_.update(hero_, elapsed);
    if (hero_.jumps() > jumps) sound(hero_.entity(), "jump", "sounds/jump.ogg");

    const Thing* exit = nullptr;
    for (const gr::Contact& contact : world_.physics.contacts()) {
        if (contact.phase == gr::Contact::Phase::end || hero_.spent()) continue;
        const Thing& thing = *world_.get<Source>(contact.other).thing;
        if (thing.role == Role::exit && contact.phase == gr::Contact::Phase::begin) exit = &thing;
        meet(contact, thing);
    }
    if (world_.physics.terrain.marks(world_.box_of(hero_.entity())) & hazard_mark) harm(Hit{-hero_.facing()});
    drop_the_fallen();
    return hero_.spent() ? nullptr : exit;
}

void Play::meet(const gr::Contact& contact, const Thing& thing) {
    if (thing.role == Role::enemy)
        fight(contact);
    else if (thing.hazard)
        hurt_by(contact.other);
    if (thing.role == Role::item) collect(contact.other, thing.object->name);
    if (thing.role == Role::story) tell(thing, contact.phase == gr::Contact::Phase::begin);
}

void Play::fight(const gr::Contact& contact) {
    auto& enemy = world_.get<Enemy>(contact.other);
    const bool new_contact = contact.phase == gr::Contact::Phase::begin;
    if (new_contact) {
        // Judged by where the two were before they met, so that it does not depend on how fast they came.
        const auto& mine = world_.get<gr::Position>(hero_.entity());
        const auto& theirs = world_.get<gr::Position>(contact.other);
        const float shoulders = theirs.before.y - world_.box_of(contact.other).height * 2 / 3;
        const bool closing = mine.now.y - mine.before.y > theirs.now.y - theirs.before.y;
        enemy.underfoot = !was_grounded_ && mine.before.y <= shoulders && closing;
    }
    if (!enemy.underfoot) hurt_by(contact.other);
    if (!enemy.underfoot || !new_contact) return;

    hero_.bounce();
    sound(contact.other, "hurt", "sounds/stomp.ogg");
    score_ += stomp_score;
    world_.play_once(effects_.puff, world_.box_of(contact.other).centre());
    world_.set(contact.other, gr::Flash{});
    if (--enemy.health == 0) world_.remove(contact.other);
}

void Play::collect(gr::Entity item, std::string_view name) {
    if (name == "gem") score_ += gem_score;
    if (name == "fruit") hero_.heal();
    sound(item, "collect", name == "fruit" ? "sounds/fruit.ogg" : "sounds/gem.ogg");
    const gr::Vec2 place = world_.box_of(item).centre();
    world_.play_once(effects_.sparkle, place);
    world_.particles.emit(place, glitter);
    world_.remove(item);
}

void Play::tell(const Thing& story, bool just_reached) {
    // Of two that overlap, the one that was reached last is told.
    if (just_reached || !story_.thing || story_.thing == &story) story_ = {&story, story_lingers};
}

void Play::hurt_by(gr::Entity cause) { harm(Hit{feet().x < world_.box_of(cause).centre().x ? -1.0F : 1.0F}); }

void Play::drop_the_fallen() {
    for (const gr::Entity entity : world_.registry.view<gr::Motion>()) {
        if (world_.box_of(entity).y < world_.physics.terrain.bounds().bottom()) continue;
        if (entity == hero_.entity())
            harm(FellOut{});
        else
            world_.remove(entity);
    }
}

void Play::sound(gr::Entity entity, std::string_view name, std::string_view usual) const {
    const auto& own = world_.get<Source>(entity).thing->sounds;
    const auto found = own.find(name);
    const std::string_view file = found != own.end() ? std::string_view(found->second) : usual;
    if (!file.empty()) effects_.sounds->play(file, {.position = world_.get<gr::Position>(entity).now});
}
