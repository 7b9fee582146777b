#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/draw/camera.hpp>
#include <greenroom/world/body.hpp>

#include <optional>
#include <vector>

namespace gr {

class Canvas;

/// A handful of square particles.
struct Burst {
    /// How many one `emit` makes.
    int count = 8;
    /// Each sets off at this velocity, plus up to `spread` in a random direction.
    ///@{
    Vec2 velocity;
    float spread = 60;
    ///@}
    /// Units a second, each second. A positive `y` makes them fall.
    Vec2 acceleration;
    /// The longest that one lasts; the shortest is half of it.
    Seconds life{0.5};
    /// Each shrinks from this to nothing, while its colour goes from the first to the last.
    ///@{
    float size = 3;
    Color first_color = white;
    Color last_color = first_color;
    ///@}
    /// `add` makes them glow, as sparks and fire do. Those are drawn over all the others.
    Blend blend = Blend::normal;
};

/// Particles are for show: they touch nothing, and draw on random numbers of their own.
class Particles {
public:
    /// The same seed and the same calls give the same particles.
    explicit Particles(std::uint64_t seed = 0) : rng_(seed) {}

    /// Starts a burst at a point. Its `life` must be above 0.
    void emit(Vec2 at, const Burst& burst);
    /// Moves and ages them, and drops those whose time is up. A World does this for its own.
    void step(Seconds elapsed);
    /// Draws those in view, through the canvas's camera. A World does this for its own, in front of all else.
    void draw(Canvas& canvas) const;

    /// How many are alive.
    [[nodiscard]] std::size_t count() const { return particles_.size(); }

private:
    struct Particle {
        Position position;
        Vec2 velocity;
        Vec2 acceleration;
        /// From 0 to 1.
        float age = 0;
        float life_seconds = 0;
        float size = 0;
        Color first_color;
        Color last_color;
        Blend blend = Blend::normal;
    };

    std::vector<Particle> particles_;
    Rng rng_;
};

/// A camera that keeps an entity in view.
class FollowCamera {
public:
    /// It looks at this entity's position plus `offset`. Without one it stays where it is.
    ///@{
    Entity target = no_entity;
    Vec2 offset;
    ///@}
    /// The size of the box, in the middle of the picture, in which the target moves without moving the camera.
    Vec2 dead_zone;
    /// Roughly how far behind it trails. With 0 it keeps up exactly.
    Seconds lag{0.1};
    /// It shows nothing outside these.
    std::optional<Rect> bounds;
    /// With 2, things look twice as large.
    float zoom = 1;
    /// Moves by the window's pixels, so that pixel art can drift slowly without stuttering.
    bool subpixel = false;

    /// Cuts to a point.
    void look_at(Vec2 point);
    /// Jolts the picture by up to `distance`, less and less for as long as `duration`.
    void shake(float distance, Seconds duration);

    /// `focus` is where the target is. The first focus is cut to.
    void step(std::optional<Vec2> focus, Seconds elapsed);
    /// What to draw through, `alpha` of the way from the previous step to the latest. Until it has looked at
    /// anything, it shows the picture's own coordinates.
    [[nodiscard]] Camera view(Vec2 screen_size, float alpha = 1) const;

private:
    std::optional<Position> centre_;
    Vec2 jolt_;
    float shake_ = 0;
    float calming_ = 0;
    Rng rng_{0};
};

} // namespace gr
