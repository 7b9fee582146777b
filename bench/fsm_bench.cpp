#include "fsm_workload.hpp"
#include "sizes.hpp"
#include "suites.hpp"

#include <greenroom/core/rng.hpp>
#include <greenroom/fsm/machine.hpp>

namespace bench {
namespace {

using namespace gr::fsm;
using namespace hero;

struct Active {};
struct Grounded {};
struct Idle {};
struct Walk {};
struct Airborne {};
struct Jump {};
struct Fall {};
struct Climb {};
struct Hurt {};
struct Dead {};

template <Pose Shown>
constexpr auto shows = on_entry(&Body::show<Shown>);
constexpr auto leaps = on<Leap>().when(&Body::rested).go<Jump>().then(&Body::take_off);

// clang-format off
constexpr auto hero_chart = chart<Body>(
    state<Active>(
        on<Hit>().when(&Body::frail).go<Dead>(),
        on<Hit>().go<Hurt>().then(&Body::wound),
        state<Grounded>(
            leaps, on<Drop>().go<Fall>(), on<Grab>().go<Climb>(),
            state<Idle>(shows<Pose::idle>, on<Move>().go<Walk>()),
            state<Walk>(shows<Pose::walk>, on<Stop>().go<Idle>(), on_exit(&Body::count_stride))),
        state<Airborne>(
            on<Land>().go<Idle>().then(&Body::rest), on<Grab>().go<Climb>(),
            state<Jump>(shows<Pose::jump>, on<Drop>().go<Fall>()),
            state<Fall>(shows<Pose::fall>)),
        state<Climb>(shows<Pose::climb>, leaps, on<Drop>().go<Fall>())),
    state<Hurt>(shows<Pose::hurt>, on<Recover>().go<Idle>()),
    state<Dead>(shows<Pose::dead>, on<Recover>().go<Idle>().then(&Body::revive)));
// clang-format on

class Hero {
public:
    void send(const auto& event) { machine_.send(body_, event); }
    [[nodiscard]] const Body& body() const { return body_; }

private:
    Body body_;
    Machine<hero_chart> machine_{body_};
};

struct Workload {
    const char* name;
    float repeat = 0;        ///< the chance that a hero gets the event that it had before, and not a random one
    bool broadcasts = false; ///< whether all heroes get the same event in every other round
};

constexpr std::array workloads{Workload{"fsm.event"}, Workload{"fsm.event_quiet", 0.95F},
                               Workload{"fsm.event_broadcast", 0, true}};

/// One event for each hero in each round.
std::vector<Event> make_events(std::size_t heroes, float repeat) {
    constexpr std::array<Event, 8> kinds{Move{}, Stop{}, Leap{}, Drop{}, Land{}, Grab{}, Hit{}, Recover{}};
    gr::Rng rng(heroes);
    std::vector<Event> events(2'000'000);
    for (std::size_t i = 0; i < events.size(); ++i)
        events[i] = i >= heroes && rng.chance(repeat) ? events[i - heroes] : rng.pick(kinds);
    return events;
}

/// Only the broadcasts are timed, if there are any; the rounds between them scatter the heroes over the states.
double nanoseconds_an_event(Crowd& crowd, std::span<const Event> events, std::size_t heroes, bool broadcasts) {
    const auto rounds = events | std::views::chunk(heroes);
    double total = 0;
    if (broadcasts) {
        for (const auto round : rounds) {
            crowd.send(round);
            total += nanoseconds(Clock::wall, [&] { crowd.broadcast(round.back()); });
        }
    } else {
        total = nanoseconds(Clock::cpu, [&] {
            for (const auto round : rounds) crowd.send(round);
        });
    }
    return total / static_cast<double>(events.size());
}

void compare(Runner& runner, const Workload& workload, std::size_t heroes) {
    const std::string name = sized(workload.name, static_cast<long>(heroes), 10'000);
    if (!runner.wants(name)) return;
    const std::vector<Event> events = make_events(heroes, workload.repeat);
    const auto sample_of = [&](Crowd& crowd) -> Sample {
        return [&] { return nanoseconds_an_event(crowd, events, heroes, workload.broadcasts); };
    };

    CrowdOf<Hero> ours(heroes);
    const auto back = msm_back_crowd(heroes);
    const auto backmp11 = msm_backmp11_crowd(heroes);
    runner.measure({.name = name,
                    .unit = "ns/event",
                    .ours = sample_of(ours),
                    .peers = {{"Boost.MSM back", sample_of(*back)}, {"Boost.MSM backmp11", sample_of(*backmp11)}}});
    gr::require(ours.bodies() == back->bodies() && ours.bodies() == backmp11->bodies(),
                "the state machines ended in different states");
}

void run(Runner& runner) {
    for (const Workload& workload : workloads)
        for (const std::size_t heroes : {1'000, 10'000, 100'000}) compare(runner, workload, heroes);
}

} // namespace

Suite fsm_suite() {
    Suite suite{.name = "fsm", .run = run};
    for (const Workload& workload : workloads) suite.benchmarks.emplace_back(workload.name);
    return suite;
}

} // namespace bench
