// What a world shows to replays and to the inspector.
#include "pages.hpp"

#include <greenroom/world/world.hpp>

#include <bit>

namespace gr {
namespace {

constexpr Color terrain_color = rgb(0x5ec8ff);
constexpr Color ladder_color = rgb(0xffd647);

Color color_of(Body::Kind kind) {
    switch (kind) {
    case Body::Kind::actor: return rgb(0x6fdc8c);
    case Body::Kind::trigger: return rgb(0xff7ad9);
    case Body::Kind::solid:
    case Body::Kind::crate:
    case Body::Kind::one_way: break;
    }
    return terrain_color;
}

void draw_block(Canvas& canvas, const Rect& area, Block block) {
    const auto edge = [&](float x, std::uint8_t height) {
        return area.corner() + area.size() * Vec2{x, 1 - static_cast<float>(height) / Block::full};
    };
    if (block.ladder) canvas.outline(area.grown(-2), ladder_color);
    if (block.shape == Block::Shape::solid) {
        canvas.outline(area, terrain_color.faded(0.6F));
    } else if (block.shape != Block::Shape::none) {
        canvas.line(edge(0, block.left), edge(1, block.right), terrain_color);
    }
}

} // namespace

void World::step(const Tick& tick) {
    step(tick.elapsed);
    // Fletcher's sums, at two additions a vector, since every run is recorded. The second tells the order.
    std::uint64_t sum = 0;
    std::uint64_t sum_of_sums = 0;
    const auto fold = [&](Vec2 vector) { sum_of_sums += sum += std::bit_cast<std::uint64_t>(vector); };
    detail::each_component(registry.storage<Position>(),
                           [&](const Position& position, std::size_t) { fold(position.now); });
    detail::each_component(registry.storage<Motion>(),
                           [&](const Motion& motion, std::size_t) { fold(motion.velocity); });
    tick.world.add(sum).add(sum_of_sums).add(registry.storage<Entity>().free_list());
}

void World::draw_colliders(Canvas& canvas) const {
    const Terrain& terrain = physics.terrain;
    terrain.each(canvas.visible(), [&](Vec2i cell, Block block) { draw_block(canvas, terrain.area_of(cell), block); });
    for (const auto [entity, body, position] : registry.view<Body, Position>().each()) {
        const Rect box = body.box.moved(position.at(canvas.alpha()));
        const float radius = body.round ? std::min(box.size().x, box.size().y) / 2 : 0;
        if (alive(entity)) canvas.outline(box, color_of(body.kind), 1, radius);
    }
}

} // namespace gr
