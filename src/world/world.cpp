#include <greenroom/world/from_tiled.hpp>
#include <greenroom/world/world.hpp>

#include <algorithm>

namespace gr {
namespace {

struct Removed {};

} // namespace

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

std::optional<Vec2> World::focus() const {
    const Position* position = find<Position>(camera.target);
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

    for (Sprite& sprite : registry.storage<Sprite>()) sprite.advance(elapsed);
    for (auto [entity, lifetime] : registry.storage<Lifetime>().each()) {
        lifetime.left -= elapsed;
        if (lifetime.left <= time_tolerance) remove(entity);
    }
    particles.step(elapsed);
    camera.step(focus(), elapsed);
}

void World::list_drawings(const Canvas& canvas) const {
    drawings_.clear();
    const auto list = [this](Entity entity, const WorldObject* object) {
        const Depth* depth = find<Depth>(entity);
        if (alive(entity)) drawings_.push_back({depth ? *depth : Depth{}, entity, object});
    };
    const Rect visible = canvas.visible();
    for (const auto [entity, sprite, position] : registry.view<Sprite, Position>().each()) {
        const SpriteStyle& style = sprite.style;
        const float reach = length(sprite.image().size() * style.scale) * (1 + length(style.origin));
        if (visible.grown(reach).contains(position.at(canvas.alpha()))) list(entity, nullptr);
    }
    for (const auto& object : objects_) list(object->entity(), object.get());
    std::ranges::sort(drawings_, {}, [](const Drawing& drawing) {
        return std::tuple(drawing.depth, entt::to_entity(drawing.entity), drawing.object != nullptr);
    });
}

void World::draw(Canvas& canvas) const {
    // A scene can be drawn before its first step, and the target should be in view even then.
    FollowCamera aimed = camera;
    if (time_ == Seconds{}) aimed.step(focus(), {});
    const std::optional<Camera> outer = canvas.camera();
    canvas.set_camera(aimed.view(canvas.size(), canvas.alpha()));
    if (map.background) canvas.cover(*map.background);

    list_drawings(canvas);
    auto next = drawings_.begin();
    const auto draw_up_to = [&](int layer) {
        for (; next != drawings_.end() && next->depth.layer <= layer; ++next) {
            if (next->object)
                next->object->draw(canvas);
            else
                get<Sprite>(next->entity).draw(canvas, get<Position>(next->entity).at(canvas.alpha()));
        }
    };
    const tiled::DrawOptions options{
        .time = time_, .skip = [this](const tiled::Object& object) { return spawned_.contains(&object); }};
    int place = -1;
    for (const tiled::Layer& layer : map.layers) {
        draw_up_to(place++);
        map.draw(canvas, layer, options);
    }
    draw_up_to(Depth{}.layer);
    particles.draw(canvas);
    if (canvas.screen().colliders) draw_colliders(canvas);
    canvas.set_camera(outer);
}

} // namespace gr
