// The platformer hero that both sides of the state machine benchmarks run: the same states, guards and actions.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace bench::hero {

struct Move {};
struct Stop {};
struct Leap {};
struct Drop {};
struct Land {};
struct Grab {};
struct Hit {};
struct Recover {};
using Event = std::variant<Move, Stop, Leap, Drop, Land, Grab, Hit, Recover>;

enum class Pose : std::uint8_t { idle, walk, jump, fall, climb, hurt, dead };

struct Body {
    int health = 3;
    int stamina = 2;
    int jumps = 0;
    int strides = 0;
    Pose pose = Pose::idle;

    bool operator==(const Body&) const = default;

    [[nodiscard]] bool rested() const { return stamina > 0; }
    [[nodiscard]] bool frail() const { return health <= 1; }

    /// Every state's entry action.
    template <Pose Shown>
    void show() {
        pose = Shown;
    }
    /// The exit action of walking.
    void count_stride() { ++strides; }
    void take_off() {
        ++jumps;
        --stamina;
    }
    void rest() { stamina = 2; }
    void wound() { --health; }
    void revive() { health = 3; }
};

/// Heroes, each with a machine.
struct Crowd {
    virtual ~Crowd() = default;
    /// Sends each hero its event.
    virtual void send(std::span<const Event> events) = 0;
    /// Sends every hero the same event, as its own type and not as a variant.
    virtual void broadcast(const Event& event) = 0;
    [[nodiscard]] virtual std::vector<Body> bodies() const = 0;
};

/// `Hero` has `send`, for a variant and for each event, and `body()`.
template <class Hero>
class CrowdOf final : public Crowd {
public:
    explicit CrowdOf(std::size_t size) : heroes_(size) {}

    void send(std::span<const Event> events) override {
        for (auto event = events.begin(); Hero& hero : heroes_) hero.send(*event++);
    }

    void broadcast(const Event& event) override {
        std::visit(
            [this](const auto& held) {
                for (Hero& hero : heroes_) hero.send(held);
            },
            event);
    }

    [[nodiscard]] std::vector<Body> bodies() const override {
        std::vector<Body> all;
        all.reserve(heroes_.size());
        for (const Hero& hero : heroes_) all.push_back(hero.body());
        return all;
    }

private:
    std::vector<Hero> heroes_;
};

[[nodiscard]] std::unique_ptr<Crowd> msm_back_crowd(std::size_t size);
[[nodiscard]] std::unique_ptr<Crowd> msm_backmp11_crowd(std::size_t size);

} // namespace bench::hero
