#include <greenroom/draw/canvas.hpp>
#include <greenroom/world/effects.hpp>

#include <algorithm>
#include <ranges>

namespace gr {
namespace {

/// By trial, since sines differ between platforms.
Vec2 point_in_unit_circle(Rng& rng) {
    while (true) {
        const Vec2 point{rng.between(-1.0F, 1.0F), rng.between(-1.0F, 1.0F)};
        if (length(point) <= 1) return point;
    }
}

} // namespace

void Particles::emit(Vec2 at, const Burst& burst) {
    require(burst.life > Seconds{}, "particles need time to live");
    for (int i = 0; i < burst.count; ++i)
        particles_.push_back({.position = {at},
                              .velocity = burst.velocity + point_in_unit_circle(rng_) * burst.spread,
                              .acceleration = burst.acceleration,
                              .life_seconds = static_cast<float>(burst.life.count()) * rng_.between(0.5F, 1.0F),
                              .size = burst.size,
                              .first_color = burst.first_color,
                              .last_color = burst.last_color,
                              .blend = burst.blend});
}

void Particles::step(Seconds elapsed) {
    const auto seconds = static_cast<float>(elapsed.count());
    for (Particle& particle : particles_) {
        particle.velocity += particle.acceleration * seconds;
        particle.position = {particle.position.now + particle.velocity * seconds, particle.position.now};
        particle.age += seconds / particle.life_seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= 1; });
}

void Particles::draw(Canvas& canvas) const {
    const Rect visible = canvas.visible();
    const auto draw_one = [&](const Particle& particle) {
        const float side = std::ceil(particle.size * (1 - particle.age));
        const Rect square = Rect::around(particle.position.at(canvas.alpha()), {side, side});
        if (square.overlaps(visible)) canvas.fill(square, mix(particle.first_color, particle.last_color, particle.age));
    };
    // Kind by kind, since each change of blend costs a batch.
    for (const Blend blend : {Blend::normal, Blend::multiply, Blend::add}) {
        auto kind = particles_ | std::views::filter([blend](const Particle& each) { return each.blend == blend; });
        if (!kind.empty()) canvas.with_blend(blend, [&] { std::ranges::for_each(kind, draw_one); });
    }
}

void FollowCamera::look_at(Vec2 point) { centre_ = Position{point}; }

void FollowCamera::shake(float distance, Seconds duration) {
    require(duration > Seconds{}, "a shake needs a duration");
    if (distance < shake_) return;
    shake_ = distance;
    calming_ = distance / static_cast<float>(duration.count());
}

void FollowCamera::step(std::optional<Vec2> focus, Seconds elapsed) {
    shake_ = approach(shake_, 0, calming_ * static_cast<float>(elapsed.count()));
    jolt_ = shake_ > 0 ? point_in_unit_circle(rng_) * shake_ : Vec2{};
    if (focus && !centre_) look_at(*focus + offset);
    if (!centre_) return;

    const Vec2 from = centre_->now;
    const Vec2 away = focus ? *focus + offset - from : Vec2{};
    const Vec2 beyond{approach(away.x, 0, dead_zone.x / 2), approach(away.y, 0, dead_zone.y / 2)};
    const float share = lag > Seconds{} ? static_cast<float>(elapsed / (lag + elapsed)) : 1;
    centre_ = {from + beyond * share, from};
}

Camera FollowCamera::view(Vec2 screen_size, float alpha) const {
    Camera camera{centre_ ? centre_->at(alpha) : screen_size / (2 * zoom), zoom, subpixel};
    // Before the jolt, so that it shows at an edge too, and after it, so that it shows nothing outside.
    if (bounds) camera = camera.kept_inside(*bounds, screen_size);
    camera.centre += jolt_;
    return bounds ? camera.kept_inside(*bounds, screen_size) : camera;
}

} // namespace gr
