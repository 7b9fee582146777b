// A platformer's hero, as a game would write it. The manual quotes this file.
#include <greenroom/fsm/machine.hpp>

#include <gtest/gtest.h>

namespace {

using namespace gr::fsm;
using namespace gr::literals;

struct Hero {
    float run = 0;
    float speed_y = 0;
    bool on_ground = true;
    int health = 3;

    [[nodiscard]] bool moving() const { return run != 0; }
};

// States
struct Alive {};
struct Grounded {};
struct Idle {};
struct Walk {};
struct Airborne {};
struct Jump {};
struct Fall {};
struct Climb {
    int ladder = 0;
};
struct Hurt {};
struct Dead {};

// Events
struct Leap {};
struct Grab {
    int ladder;
};
struct Hit {
    int damage;
};

void take_off(Hero& hero) {
    hero.speed_y = -300;
    hero.on_ground = false;
}

// clang-format off
constexpr auto hero_chart = chart<Hero>(
    state<Alive>(
        on<Hit>().go<Hurt>().then([](Hero& hero, const Hit& hit) { hero.health -= hit.damage; }),
        on<Grab>().go<Climb>().then([](Climb& climb, const Grab& grab) { climb.ladder = grab.ladder; }),
        state<Grounded>(
            on<Leap>().go<Jump>(),
            unless("off the ground", &Hero::on_ground).go<Fall>(),
            state<Idle>(when("moving", &Hero::moving).go<Walk>()),
            state<Walk>(unless("still", &Hero::moving).go<Idle>())),
        state<Airborne>(
            on_update([](Hero& hero, gr::Seconds step) { hero.speed_y += 900 * static_cast<float>(step.count()); }),
            state<Jump>(
                on_entry(take_off),
                when("at the top", [](const Hero& hero) { return hero.speed_y >= 0; }).go<Fall>()),
            state<Fall>(when("landed", &Hero::on_ground).go<Grounded>())),
        state<Climb>(on<Leap>().go<Jump>())),
    state<Hurt>(
        when("no health", [](const Hero& hero) { return hero.health <= 0; }).go<Dead>(),
        after(400ms).go<Alive>()),
    state<Dead>());
// clang-format on

using Motion = Machine<hero_chart>;
constexpr gr::Seconds tick{1.0 / 60};

static_assert(std::is_trivially_copyable_v<Motion> && sizeof(Motion) == 16);

TEST(Hero, JumpsFallsAndLands) {
    Hero hero;
    Motion motion(hero);
    motion.send(hero, Leap{});
    motion.update(hero, tick);
    EXPECT_TRUE(motion.is<Airborne>());
    EXPECT_EQ(motion.name(), "Jump");

    EXPECT_FALSE(motion.send(hero, Leap{}));
    for (int ticks = 0; ticks < 20; ++ticks) motion.update(hero, tick);
    EXPECT_TRUE(motion.is<Fall>());

    hero.on_ground = true;
    hero.run = 1;
    motion.update(hero, tick);
    EXPECT_TRUE(motion.is<Walk>());
    EXPECT_FALSE(motion.is<Airborne>());
}

TEST(Hero, CannotBeHitWhileHurt) {
    Hero hero;
    Motion motion(hero);
    motion.send(hero, Hit{1});
    for (int ticks = 0; ticks < 23; ++ticks) {
        motion.update(hero, tick);
        EXPECT_FALSE(motion.send(hero, Hit{1}));
    }
    motion.update(hero, tick);
    EXPECT_TRUE(motion.is<Idle>());

    motion.send(hero, Hit{2});
    EXPECT_TRUE(motion.is<Dead>());
}

TEST(Hero, KnowsTheLadderOnlyWhileClimbing) {
    Hero hero;
    Motion motion(hero);
    EXPECT_EQ(motion.get<Climb>(), nullptr);
    motion.send(hero, Grab{.ladder = 7});
    EXPECT_EQ(motion.get<Climb>()->ladder, 7);
    motion.send(hero, Leap{});
    EXPECT_EQ(std::as_const(motion).get<Climb>(), nullptr);
}

} // namespace
