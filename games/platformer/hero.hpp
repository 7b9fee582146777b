// The hero: a gr::Character does the moving, and a state machine the rest.
#pragma once

#include <greenroom/fsm/machine.hpp>
#include <greenroom/world/snapshot.hpp>

/// Something has hurt the hero, who is thrown to this side: -1 or 1.
struct Hit {
    float away = 1;
};
struct FellOut {};

/// The hero's component for the time after a hit in which nothing hurts.
struct Grace {
    gr::Seconds left{};

    GREENROOM_SAVED(left)
};

/// What the machine works on.
class Hero {
public:
    static constexpr gr::Seconds stun_time{0.4};

    Hero(gr::World& world, gr::Entity entity, int health, int most_health);

    void steer(const gr::Intent& intent);
    void heal() { health_ = std::min(health_ + 1, most_health_); }
    void bounce();

    [[nodiscard]] gr::Entity entity() const { return entity_; }
    [[nodiscard]] int health() const { return health_; }
    [[nodiscard]] int most_health() const { return most_health_; }
    [[nodiscard]] int jumps() const { return jumps_; }
    /// -1 or 1.
    [[nodiscard]] float facing() const { return get<gr::Sprite>().mirrored ? -1 : 1; }

    // The chart's guards.
    [[nodiscard]] bool airborne() const;
    [[nodiscard]] bool moving() const { return get<gr::Motion>().velocity.x != 0; }
    [[nodiscard]] bool rising() const { return get<gr::Motion>().velocity.y < 0; }
    [[nodiscard]] bool climbing() const { return get<gr::Character>().climbing(); }
    [[nodiscard]] bool vulnerable() const { return get<Grace>().left <= gr::time_tolerance; }
    [[nodiscard]] bool spent() const { return health_ == 0; }

    // Its actions.
    void show(std::string_view clip);
    void live(gr::Seconds elapsed);
    void animate_climb();
    void raise_dust();
    void take(const Hit& hit);
    void die();

private:
    template <class Component>
    [[nodiscard]] Component& get() const {
        return world_->get<Component>(entity_);
    }

    gr::World* world_;
    gr::Entity entity_;
    int health_;
    int most_health_;
    int jumps_ = 0;
};

namespace hero {

// clang-format off
struct Alive {}; struct OnGround {}; struct Idle {}; struct Walk {}; struct InAir {}; struct Jump {}; struct Fall {};
struct Climb {}; struct Hurt {}; struct Dead {};

using namespace gr::fsm;

/// A state that shows the clip of its own name.
template <class State>
constexpr auto pose(const char* name, auto... rules) {
    return state<State>(name, on_entry([name](Hero& hero) { hero.show(name); }), rules...);
}

inline constexpr auto definition = chart<Hero>(
    state<Alive>(
        on_update(&Hero::live),
        on<Hit>().when(&Hero::vulnerable).then(&Hero::take).go<Hurt>(),
        on<FellOut>().go<Dead>(),
        state<OnGround>(
            when(&Hero::climbing).go<Climb>(),
            when(&Hero::airborne).go<InAir>(),
            pose<Idle>("idle", when(&Hero::moving).go<Walk>()),
            pose<Walk>("walk", unless(&Hero::moving).go<Idle>())),
        state<InAir>(
            when(&Hero::climbing).go<Climb>(),
            unless(&Hero::airborne).then(&Hero::raise_dust).go<OnGround>(),
            pose<Fall>("fall", when(&Hero::rising).go<Jump>()),
            pose<Jump>("jump", unless(&Hero::rising).go<Fall>())),
        pose<Climb>("climb", on_update(&Hero::animate_climb), unless(&Hero::climbing).go<OnGround>()),
        pose<Hurt>("hurt", when(&Hero::spent).go<Dead>(), after(Hero::stun_time).go<OnGround>())),
    state<Dead>("dead", on_entry(&Hero::die)));
// clang-format on

using Machine = gr::fsm::Machine<definition>;

} // namespace hero
