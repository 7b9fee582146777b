#include <greenroom/fsm/machine.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace {

using namespace gr::fsm;
using namespace gr::literals;

struct Log {
    std::string text;
    std::function<void()> meddle;
    int count = 0;
    gr::Seconds pace = 1s;
};

template <char Letter>
void write(Log& log) {
    log.text += Letter;
}

std::string bug_from(const std::function<void()>& work) {
    try {
        work();
    } catch (const gr::Bug& bug) {
        return bug.what();
    }
    return "no bug";
}

struct A {};
struct B {};
struct C {};
struct D {};
struct Parent {};
struct Next {};
struct Back {};
struct Say {
    std::string text;
};

constexpr auto relay = chart<Log>(on<Say>().then([](Log& log, const Say& say) { log.text += say.text; }),
                                  state<A>(on_exit(write<'a'>), on<Next>().go<B>().then([](Log& log, Sender<Say> say) {
                                      for (int number = 0; number < log.count; ++number) say({std::to_string(number)});
                                      log.text += '>';
                                  })),
                                  state<B>(on_entry(write<'B'>), on_exit(write<'b'>), go<C>()),
                                  state<C>(on_entry(write<'C'>), on<Back>().then([](Log& log) { log.meddle(); })));

TEST(Machine, AnActionsEventsWaitForTheStepAndItsAutomaticOnes) {
    Log log{.count = 12};
    Machine<relay> machine(log);
    EXPECT_TRUE(machine.send(log, Next{}));
    EXPECT_EQ(log.text, "a>BbC01234567891011");
}

TEST(Machine, AnActionThatCallsItsOwnMachineIsToldOfSender) {
    Log log;
    Machine<relay> machine(log);
    machine.send(log, Next{});
    log.meddle = [&] { machine.send(log, Next{}); };
    EXPECT_TRUE(bug_from([&] { machine.send(log, Back{}); }).contains("Sender"));
    EXPECT_TRUE(machine.send(log, Say{"it still works"}));
}

TEST(Machine, AVariantMayHoldEventsThatTheChartDoesNotKnow) {
    Log log;
    Machine<relay> machine(log);
    EXPECT_FALSE(machine.send(log, std::variant<int, Say>(3)));
    EXPECT_TRUE(machine.send(log, std::variant<int, Say>(Say{"hello"})));
    EXPECT_EQ(log.text, "hello");
}

TEST(Machine, CopiesGoTheirOwnWays) {
    Log log;
    Machine<relay> machine(log);
    const Machine<relay> copy = machine;
    machine.send(log, Next{});
    EXPECT_TRUE(machine.is<C>() && copy.is<A>());
    EXPECT_LE(sizeof(machine), 4U);
}

constexpr auto loops = chart<Log>(state<A>(on<Next>().go<C>(), on<Back>().then([](Sender<Back> again) { again(); })),
                                  state<B>(when([](const Log& log) { return log.count == 0; }).go<A>(), go<C>()),
                                  state<C>(on_entry([](Log& log) { --log.count; }), go<D>()), state<D>(go<B>()));

TEST(Machine, AnEndlessChainNamesItsCycle) {
    Log log;
    Machine<loops> machine(log);
    EXPECT_EQ(bug_from([&] { machine.send(log, Back{}); }), "a state machine never comes to rest: A > A");
    EXPECT_EQ(bug_from([&] { machine.send(log, Next{}); }), "a state machine never comes to rest: B > C > D > B");
}

TEST(Machine, ALongChainThatEndsIsFine) {
    Log log{.count = 3000};
    Machine<loops> machine(log);
    machine.send(log, Next{});
    EXPECT_TRUE(machine.is<A>() && log.count == 0);
}

constexpr auto metronome = chart<Log>(state<A>(after(&Log::pace).go<A>().then([](Log& log) { ++log.count; })));

TEST(Machine, ARepeatedDelayDoesNotDriftAtAnyTickRate) {
    for (const int rate : {1, 7, 60, 120, 144}) {
        Log log{.pace = 70ms};
        Machine<metronome> machine(log);
        for (int tick = 0; tick < 70 * rate; ++tick) machine.update(log, gr::Seconds(1.0 / rate));
        EXPECT_EQ(log.count, 1000) << rate << " ticks a second";
    }
}

TEST(Machine, ADelayThatShrinksFiresOnce) {
    Log log{.pace = 10s};
    Machine<metronome> machine(log);
    machine.update(log, 9s);
    EXPECT_EQ(machine.time_in<A>(), 9s);
    log.pace = 1s;
    machine.update(log, 10ms);
    EXPECT_EQ(log.count, 1);
    EXPECT_THROW(machine.update(log, -1s), gr::Bug);
}

struct Inner {};
struct Peek {};

constexpr auto nested = chart<Log>(
    state<Parent>(on<Back>().go<D>(), state<A>(on<Next>().go<C>()),
                  state<Inner>(state<B>(), state<C>("see", after(2s).go<A>()))),
    state<D>(on<Back>().resume<Parent>(), on<Peek>().resume<Parent>(History::shallow), on<Next>().go<Parent>()));

Machine<nested> left_from_c(Log& log) {
    Machine<nested> machine(log);
    machine.send(log, Next{});
    machine.send(log, Back{});
    return machine;
}

TEST(Machine, HistoryIsDeepShallowOrNotUsed) {
    const auto after_event = [](auto event) {
        Log log;
        auto machine = left_from_c(log);
        machine.send(log, event);
        return machine.name();
    };
    EXPECT_EQ(after_event(Back{}), "see");
    EXPECT_EQ(after_event(Peek{}), "B");
    EXPECT_EQ(after_event(Next{}), "A");
}

TEST(Machine, SavesByName) {
    Log log;
    auto machine = left_from_c(log);
    machine.send(log, Back{});
    machine.update(log, 1.5s);
    const Saved saved{.state = "see", .seconds = {{"see", 1.5}}, .history = {{"Parent", "see"}}};
    EXPECT_TRUE(machine.save() == saved);

    auto restored = Machine<nested>::restore(saved);
    ASSERT_TRUE(restored);
    restored->update(log, 0.5s);
    EXPECT_TRUE(restored->is<A>());
    EXPECT_EQ(Machine<nested>::restore({.state = "Inner"})->name(), "B");
}

TEST(Machine, RefusesASaveThatDoesNotFit) {
    const auto error = [](const Saved& saved) { return Machine<nested>::restore(saved).error_or(gr::Error{}).message; };
    EXPECT_EQ(error({}), "there is no state called ''");
    EXPECT_EQ(error({.state = "A", .history = {{"Parent", "Z"}}}), "there is no state called 'Z'");
    EXPECT_EQ(error({.state = "A", .history = {{"Parent", "D"}}}), "state 'D' is not inside 'Parent'");
    EXPECT_EQ(error({.state = "see", .seconds = {{"see", std::numeric_limits<double>::infinity()}}}),
              "state 'see' cannot have been active for inf seconds");
}

constexpr auto drawn = chart<Log>(
    on<Say>().when("a<b; \"c\"\n", &Log::count),
    state<Parent>(state<A>("end: {", after(250ms).go<B>()), state<B>(after(&Log::pace).unless(&Log::count).go<C>())),
    state<C>(on<Back>().resume<Parent>(), go<A>()));

TEST(Mermaid, DrawsTheChartAndKeepsTextAsText) {
    EXPECT_EQ(to_mermaid(Machine<drawn>::outline), R"(stateDiagram-v2
    [*] --> s1
    state "Parent" as s1 {
        [*] --> s2
        state "end#58; #123;" as s2
        state "B" as s3
    }
    state "C" as s4
    state "any state" as s0
    s0 --> s0: Say [a#60;b#59; #34;c#34;#10;] (stays)
    s2 --> s3: after 0.25 s
    s3 --> s4: after a time [guard]
    s4 --> s1: Back (deep history)
    s4 --> s2
)");
}

} // namespace
