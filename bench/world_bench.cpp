// world.update: one step of entities that fall, fly and play a clip, beside game objects that hold virtual components.
// world.draw: recording a frame of them, all in view, beside a loop that hands the same sprites to the canvas itself.
#include "sizes.hpp"
#include "suites.hpp"

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/input/input.hpp>
#include <greenroom/world/world.hpp>

#include <typeindex>
#include <unordered_map>

namespace bench {
namespace {

constexpr int usual_count = 100'000;
constexpr gr::Vec2i screen{1920, 1080};
constexpr gr::Seconds step{1.0 / 64};
constexpr gr::Seconds frame_time{1.0 / 8};

struct Start {
    gr::Vec2 position;
    gr::Motion motion;
    float speed;
};

std::vector<Start> starts(int count) {
    gr::Rng rng(1);
    std::vector<Start> all(count);
    for (Start& start : all) {
        start = {gr::Vec2{rng.unit(), rng.unit()} * gr::Vec2(screen),
                 {{rng.between(-50.0F, 50.0F), rng.between(-50.0F, 50.0F)}, {0, 100}, 200},
                 static_cast<float>(rng.between(2, 8)) / 4};
    }
    return all;
}

gr::Animation walk() {
    const gr::Image sheet(std::make_shared<gr::Texture>(gr::Vec2i{96, 16}), {0, 0, 96, 16});
    return {sheet.cells({16, 16}), frame_time};
}

struct Ours {
    explicit Ours(int count) {
        gr::Sprite sprite(walk());
        for (const Start& start : starts(count)) {
            sprite.set_speed(start.speed);
            entities.push_back(world.add(gr::Position{start.position}, start.motion, sprite));
        }
    }

    void update() { world.step({step, input, hasher}); }

    gr::World world;
    std::vector<gr::Entity> entities;
    gr::Devices devices;
    gr::Input input{devices};
    gr::Hasher hasher;
};

struct Component {
    virtual ~Component() = default;
    virtual void update(gr::Seconds elapsed) = 0;
};

struct Transform final : Component {
    explicit Transform(gr::Vec2 at) : position{at} {}
    void update(gr::Seconds /*elapsed*/) override { position.before = position.now; }

    gr::Position position;
};

struct Movement final : Component {
    Movement(Transform& moved, const gr::Motion& start) : transform(&moved), motion(start) {}
    void update(gr::Seconds elapsed) override {
        const auto seconds = static_cast<float>(elapsed.count());
        motion.velocity += motion.acceleration * seconds;
        motion.velocity.y = std::min(motion.velocity.y, motion.max_fall);
        transform->position.now += motion.velocity * seconds;
    }

    Transform* transform;
    gr::Motion motion;
};

/// It only keeps the time, and like ours leaves the choice of a frame to drawing.
struct Animator final : Component {
    Animator(std::shared_ptr<const gr::Animation> shown, float rate) : clip(std::move(shown)), speed(rate) {}
    void update(gr::Seconds elapsed) override { time += elapsed * speed; }

    std::shared_ptr<const gr::Animation> clip;
    float speed;
    gr::Seconds time{};
    gr::SpriteStyle style;
};

/// The usual game object, which can be asked for a component by its type.
struct ByType {
    void add(std::unique_ptr<Component> component) {
        const Component& added = *component;
        components[typeid(added)] = std::move(component);
    }
    void update() const {
        for (const auto& [type, component] : components) component->update(step);
    }

    std::unordered_map<std::type_index, std::unique_ptr<Component>> components;
};

/// The leanest game object.
struct InOrder {
    void add(std::unique_ptr<Component> component) { components.push_back(std::move(component)); }
    void update() const {
        for (const auto& component : components) component->update(step);
    }

    std::vector<std::unique_ptr<Component>> components;
};

template <class Object>
class Objects {
public:
    explicit Objects(int count) {
        const auto clip = std::make_shared<const gr::Animation>(walk());
        for (const Start& start : starts(count)) {
            Object& object = *objects_.emplace_back(std::make_unique<Object>());
            auto transform = std::make_unique<Transform>(start.position);
            auto movement = std::make_unique<Movement>(*transform, start.motion);
            auto animator = std::make_unique<Animator>(clip, start.speed);
            results_.emplace_back(transform.get(), animator.get());
            object.add(std::move(transform));
            object.add(std::move(movement));
            object.add(std::move(animator));
        }
    }

    void update() {
        for (const auto& object : objects_) object->update();
    }

    [[nodiscard]] bool agree_with(const Ours& ours) const {
        return std::ranges::equal(results_, ours.entities, [&](const auto& result, gr::Entity entity) {
            return result.first->position.now == ours.world.get<gr::Position>(entity).now &&
                   result.second->clip->frame_at(result.second->time).area() ==
                       ours.world.get<gr::Sprite>(entity).image().area();
        });
    }

private:
    std::vector<std::unique_ptr<Object>> objects_;
    std::vector<std::pair<const Transform*, const Animator*>> results_;
};

/// Of one entity in one call, over about a million.
Sample sample_of(int count, std::function<void()> work) {
    return [count, work = std::move(work)] {
        const int calls = std::max(1'000'000 / count, 1);
        const auto all = [&] {
            for (int i = 0; i < calls; ++i) work();
        };
        return nanoseconds(Clock::cpu, all) / calls / count;
    };
}

void compare_updates(Runner& runner, int count) {
    const std::string name = sized("world.update", count, usual_count);
    if (!runner.wants(name)) return;
    Ours ours(count);
    Objects<ByType> by_type(count);
    Objects<InOrder> in_order(count);
    runner.measure({.name = name,
                    .unit = "ns/entity",
                    .ours = sample_of(count, [&] { ours.update(); }),
                    .peers = {{"virtual components, by type", sample_of(count, [&] { by_type.update(); })},
                              {"virtual components, in a vector", sample_of(count, [&] { in_order.update(); })}},
                    .note = "ours also adds them to the game's hash"});
    gr::require(by_type.agree_with(ours) && in_order.agree_with(ours), "the sides computed different entities");
}

void compare_drawing(Runner& runner, const std::string& topic, bool sort_by_y, int count) {
    const std::string name = sized(topic, count, usual_count);
    if (!runner.wants(name)) return;
    Ours ours(count);
    for (int i = 0; i < 8; ++i) ours.update();
    ours.world.sort_by_y = sort_by_y;
    using Placed = std::pair<gr::Vec2, gr::Sprite>;
    std::vector<Placed> placed;
    placed.reserve(ours.entities.size());
    for (const gr::Entity entity : ours.entities)
        placed.emplace_back(ours.world.get<gr::Position>(entity).at(1), ours.world.get<gr::Sprite>(entity));

    gr::Typesetter typesetter;
    gr::Frame our_frame;
    gr::Frame their_frame;
    const auto draw_world = [&] {
        gr::Canvas canvas(our_frame, {screen}, typesetter);
        ours.world.draw(canvas);
    };
    std::vector<const Placed*> order;
    const auto draw_by_hand = [&] {
        gr::Canvas canvas(their_frame, {screen}, typesetter);
        order.clear();
        for (const Placed& each : placed) order.push_back(&each);
        if (sort_by_y) std::ranges::stable_sort(order, {}, [](const Placed* each) { return each->first.y; });
        for (const Placed* each : order) each->second.draw(canvas, each->first);
    };
    runner.measure({.name = name,
                    .unit = "ns/sprite",
                    .ours = sample_of(count, draw_world),
                    .peers = {{"a loop over Sprite::draw", sample_of(count, draw_by_hand)}},
                    .note = "recording the draw list; the loop neither culls nor sorts by depth",
                    .samples = 3});
    gr::require(our_frame == their_frame, "the two sides drew different frames");
}

void run(Runner& runner) {
    for (const int count : {10'000, usual_count, 1'000'000}) compare_updates(runner, count);
    for (const int count : {10'000, usual_count}) {
        compare_drawing(runner, "world.draw", false, count);
        compare_drawing(runner, "world.draw_by_y", true, count);
    }
}

} // namespace

Suite world_suite() {
    return {.name = "world", .benchmarks = {"world.update", "world.draw", "world.draw_by_y"}, .run = run};
}

} // namespace bench
