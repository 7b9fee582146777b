#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/world/body.hpp>

#include <optional>

namespace gr {

/// How a character handles, in units and seconds. The defaults suit tiles of 16.
struct Handling {
    /// Pulls it down whenever it is not on a ladder.
    float gravity = 980;
    /// The fastest that it falls.
    float max_fall = 500;
    /// How fast it runs with the stick all the way over.
    float top_speed = 120;
    /// Brings it to the speed that it is steered at, also when it turns.
    float acceleration = 1200;
    /// Slows it when it is not steered.
    float friction = 1500;
    /// The share of those two that it has in the air.
    float air_control = 0.75F;
    /// Upwards, as it leaves the ground. The highest jump is about its square over twice the gravity.
    float jump_speed = 350;
    /// Letting go of jump cuts the rise to this speed, which sets the height of the lowest jump.
    float cut_jump_speed = 206;
    /// On a ladder, both along it and sideways.
    float climb_speed = 100;
    /// It can still jump this long after walking off a ledge.
    Seconds coyote_time{0.1};
    /// A jump asked for this long before landing still happens.
    Seconds jump_buffer{0.1};
};

/// What a player, or a mind of the game's own, wants a character to do.
struct Intent {
    /// From -1 to 1 on each axis. Up and down take ladders; down with jump drops through a one-way platform.
    Vec2 move;
    bool jump_pressed = false; ///< jump has just gone down
    bool jump_held = false;    ///< while it is false, a jump's rise is cut short
};

/// A component that runs, jumps and climbs an actor. It sets the Motion, gravity included.
class Character {
public:
    /// Its entity also needs a Position, a Motion and a Body, or it is not steered.
    explicit Character(const Handling& how = {}) : handling(how) {}

    /// May change at any time, as for ice or a power-up.
    Handling handling;
    /// Holds until it is changed, except for `jump_pressed`, which a step uses up.
    Intent intent;

    /// Throws it from the next step on, off any ladder. For as long as `stun` it ignores its intent.
    void launch(Vec2 velocity, Seconds stun = {});
    /// Has it hold the ladder that it is at, if there is one.
    void take_ladder() { climbing_ = true; }

    /// Whether it holds a ladder, moving or not.
    [[nodiscard]] bool climbing() const { return climbing_; }
    /// Whether it still ignores its intent after a `launch`.
    [[nodiscard]] bool stunned() const { return stun_left_ > time_tolerance; }
    /// Whether the latest step began a jump.
    [[nodiscard]] bool jumped() const { return jumped_; }

    /// A World calls this before it moves anything.
    void steer(const Terrain& terrain, Vec2 position, Motion& motion, Body& body, Seconds elapsed);

private:
    void run(Motion& motion, float move, bool grounded, float seconds) const;
    void jump(Motion& motion, const Body& body, const Intent& wish);
    /// False if it is not, or no longer, on a ladder.
    bool climb(const Terrain& terrain, const Rect& box, Motion& motion, bool grounded, Vec2 move, float seconds) const;

    std::optional<Vec2> launch_;
    Seconds stun_left_{};
    Seconds drop_left_{};
    /// None once they are used up.
    std::optional<Seconds> since_foothold_;
    std::optional<Seconds> since_jump_pressed_;
    bool climbing_ = false;
    bool jumped_ = false;
    /// It is going up by a jump of its own, which can be cut short.
    bool rising_ = false;
};

} // namespace gr
