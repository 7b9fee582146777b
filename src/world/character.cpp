#include "obstacle.hpp"

#include <greenroom/world/character.hpp>

#include <utility>

namespace gr {
namespace {

/// Long enough to get clear of a platform, and too short to pass the next.
constexpr Seconds drop_time{0.1};
/// How far a stick has to lean to count as up or down.
constexpr float lean = 0.5F;

void age(std::optional<Seconds>& since, Seconds elapsed, Seconds most) {
    if (!since) return;
    *since += elapsed;
    if (*since > most + time_tolerance) since.reset();
}

Rect underfoot(const Rect& box) { return {box.x, box.bottom(), box.width, 4 * detail::skin}; }

} // namespace

void Character::launch(Vec2 velocity, Seconds stun) {
    launch_ = velocity;
    stun_left_ = std::max(stun_left_, stun);
    climbing_ = rising_ = false;
    since_foothold_.reset();
}

void Character::steer(const Terrain& terrain, Vec2 position, Motion& motion, Body& body, Seconds elapsed) {
    const auto seconds = static_cast<float>(elapsed.count());
    if (seconds <= 0) return;
    const bool in_control = !stunned();
    const Intent wish = in_control ? intent : Intent{};
    const bool grounded = body.grounded() && !launch_;
    motion.velocity = std::exchange(launch_, std::nullopt).value_or(motion.velocity);
    intent.jump_pressed = false;

    stun_left_ = std::max(stun_left_ - elapsed, Seconds{});
    drop_left_ = std::max(drop_left_ - elapsed, Seconds{});
    age(since_foothold_, elapsed, handling.coyote_time);
    age(since_jump_pressed_, elapsed, handling.jump_buffer);
    if (grounded || climbing_) since_foothold_ = Seconds{};
    if (wish.jump_pressed) since_jump_pressed_ = Seconds{};

    jump(motion, body, wish);
    const bool was_climbing = climbing_;
    climbing_ = climb(terrain, body.box.moved(position), motion, grounded, wish.move, seconds);
    if (was_climbing && !climbing_) motion.velocity.y = 0;
    if (!climbing_ && (in_control || grounded)) run(motion, wish.move.x, grounded, seconds);

    motion.acceleration.y = climbing_ ? 0 : handling.gravity;
    motion.max_fall = handling.max_fall;
    // A ladder's own top lets a climber down, and the platform that it stands on does not.
    const Vec2 descent{0, std::max(motion.velocity.y, 0.0F) * seconds};
    const bool ladder_below = climbing_ && terrain.ladder(underfoot(body.box.moved(position + descent)));
    body.drops_through = ladder_below || drop_left_ > time_tolerance;
}

void Character::run(Motion& motion, float move, bool grounded, float seconds) const {
    const float rate = (move != 0 ? handling.acceleration : handling.friction) * (grounded ? 1 : handling.air_control);
    motion.velocity.x = approach(motion.velocity.x, std::clamp(move, -1.0F, 1.0F) * handling.top_speed, rate * seconds);
}

void Character::jump(Motion& motion, const Body& body, const Intent& wish) {
    jumped_ = false;
    if (since_jump_pressed_ && since_foothold_) {
        since_jump_pressed_.reset();
        since_foothold_.reset();
        climbing_ = false;
        if (wish.move.y >= lean && body.outcome.on_one_way) {
            drop_left_ = drop_time;
        } else {
            motion.velocity.y = -handling.jump_speed;
            jumped_ = rising_ = true;
        }
    }
    rising_ = rising_ && motion.velocity.y < 0;
    if (rising_ && !wish.jump_held) motion.velocity.y = std::max(motion.velocity.y, -handling.cut_jump_speed);
}

bool Character::climb(const Terrain& terrain, const Rect& box, Motion& motion, bool grounded, Vec2 move,
                      float seconds) const {
    const bool up = move.y <= -lean;
    const bool down = move.y >= lean;
    // Without this, a jump from a ladder with up still held would end where it began.
    const bool takes_hold = (up || down) && !jumped_ && motion.velocity.y >= -handling.climb_speed;
    if (!climbing_ && !takes_hold) return false;

    const std::optional<Rect> ladder = terrain.ladder(down && grounded ? underfoot(box) : box);
    if (!ladder) return false;

    const float speed = handling.climb_speed;
    Vec2& velocity = motion.velocity = {move.x * speed, up || down ? move.y * speed : 0};
    // It centres itself, to fit a shaft, and stops with its feet level with the top.
    if (up || down) velocity.x = std::clamp((ladder->centre().x - box.centre().x) / seconds, -2 * speed, 2 * speed);
    if (up && !terrain.ladder(box.moved({0, velocity.y * seconds}))) velocity.y = (ladder->y - box.bottom()) / seconds;
    return true;
}

} // namespace gr
