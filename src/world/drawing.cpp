// What a world draws, and in what order.
#include "radix_sort.hpp"

#include <greenroom/world/from_tiled.hpp>
#include <greenroom/world/world.hpp>

#include <bit>

namespace gr {
namespace {

// Unsigned numbers that sort as these do.
constexpr std::uint32_t sign_bit = 1U << 31;
std::uint64_t rank_of(int value) { return static_cast<std::uint32_t>(value) ^ sign_bit; }
std::uint32_t rank_of(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return (bits & sign_bit) != 0 ? ~bits + 1 : bits | sign_bit;
}

/// It stays strong at first, so that a short one is seen.
Color color_of(const Flash& flash) {
    const auto spent = flash.age < flash.duration ? static_cast<float>(flash.age / flash.duration) : 1;
    return flash.color.faded(1 - spent * spent);
}

/// Sorted by y, sprites come in no order of address, and waiting for each would take longer than drawing it.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const Sprite* sprite) {
#ifdef __GNUC__
    constexpr std::size_t cache_line = 64;
    for (std::size_t at = 0; sprite != nullptr && at < sizeof(Sprite); at += cache_line)
        __builtin_prefetch(reinterpret_cast<const char*>(sprite) + at);
#endif
}

/// Looks up one kind of component, without asking the registry for its storage each time.
template <class Component>
class Finder {
public:
    explicit Finder(const entt::registry& registry) : storage_(registry.storage<Component>()) {}

    [[nodiscard]] bool has(Entity entity) const { return storage_ != nullptr && storage_->contains(entity); }
    [[nodiscard]] const Component* find(Entity entity) const { return has(entity) ? &storage_->get(entity) : nullptr; }

private:
    const entt::storage_for_t<Component>* storage_;
};

} // namespace

void World::list_drawings(const Canvas& canvas) const {
    drawings_.clear();
    const Finder<Position> positions(registry);
    const Finder<Depth> depths(registry);
    const Finder<Flash> flashes(registry);
    const Finder<Removed> removed(registry);
    const auto list = [&](Entity entity, Vec2 at) -> Drawing& {
        Drawing& drawing = drawings_.emplace_back();
        drawing.at = at;
        drawing.entity = entity;
        if (const Depth* depth = depths.find(entity)) drawing.depth = *depth;
        if (const Flash* flash = flashes.find(entity)) drawing.flash = color_of(*flash);
        return drawing;
    };

    if (const auto* sprites = registry.storage<Sprite>()) {
        const Rect visible = canvas.visible();
        for (const auto [entity, sprite] : sprites->reach()) {
            const Position* position = positions.find(entity);
            if (position == nullptr || sprite.hidden || removed.has(entity)) continue;
            const Vec2 at = position->at(canvas.alpha());
            if (visible.grown(sprite.reach()).contains(at)) list(entity, at).sprite = &sprite;
        }
    }
    for (const auto& object : objects_) {
        const Position* position = positions.find(object->entity());
        if (alive(object->entity()))
            list(object->entity(), position ? position->at(canvas.alpha()) : Vec2{}).object = object.get();
    }
}

/// Each sort keeps the order of equals, so the last counts most.
void World::sort_drawings() const {
    const auto sort_by = [this](auto key_of) { detail::radix_sort(drawings_, spare_drawings_, digit_starts_, key_of); };
    sort_by([](const Drawing& drawing) { return entt::to_entity(drawing.entity); });
    if (sort_by_y) sort_by([](const Drawing& drawing) { return rank_of(drawing.at.y); });
    sort_by([](const Drawing& drawing) { return rank_of(drawing.depth.layer) << 32 | rank_of(drawing.depth.order); });
}

void World::draw(Canvas& canvas, const FollowCamera& through) const {
    // A scene can be drawn before its first step, and the target should be in view even then.
    FollowCamera aimed = through;
    if (time_ == Seconds{}) aimed.step(focus_of(aimed), {});
    const std::optional<Camera> outer = canvas.camera();
    canvas.set_camera(aimed.view(canvas.size(), canvas.alpha()));
    if (map.background) canvas.cover(*map.background);

    list_drawings(canvas);
    sort_drawings();
    auto next = drawings_.begin();
    const auto draw_while = [&](auto is_due) {
        for (; next != drawings_.end() && is_due(*next); ++next) {
            if (sort_by_y && drawings_.end() - next > 8) prefetch(next[8].sprite);
            if (next->object)
                next->object->draw(canvas);
            else
                next->sprite->draw(canvas, next->at, next->flash);
        }
    };

    int place = 0;
    // The map asks this just before it draws each object, which is the moment for the entities that stand behind that.
    const auto is_spawned = [&](const tiled::Object& object) {
        if (sort_by_y) {
            const std::pair its(Depth{place}, feet_of(object).y);
            draw_while([&](const Drawing& drawing) { return std::pair(drawing.depth, drawing.at.y) < its; });
        }
        return spawned_.contains(&object);
    };
    const tiled::DrawOptions options{.time = time_, .skip = std::cref(is_spawned)};
    for (const tiled::Layer& layer : map.layers) {
        draw_while([&](const Drawing& drawing) { return drawing.depth.layer < place; });
        map.draw(canvas, layer, options);
        ++place;
    }
    draw_while([](const Drawing&) { return true; });
    particles.draw(canvas);
    if (canvas.screen().colliders) draw_colliders(canvas);
    canvas.set_camera(outer);
}

} // namespace gr
