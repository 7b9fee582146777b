#include "probe.hpp"

#include <greenroom/flow/fixed_step.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace gr::test {
namespace {

TEST(FixedStep, TenSecondsAreSixHundredTicksAtAnyRate) {
    for (int rate = 8; rate <= 500; ++rate) {
        FixedStep fixed;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) ticks += fixed.advance(Seconds(1.0 / rate)).count;
        EXPECT_EQ(ticks, 600) << rate;
    }
}

TEST(FixedStep, P6ASlowFrameCatchesUpByEightTicksAndOwesNoMore) {
    FixedStep fixed;
    EXPECT_EQ(fixed.advance(5s).count, 8);
    EXPECT_EQ(fixed.advance(Seconds(1e308)).count, 8);
    EXPECT_EQ(fixed.advance(step / 4).count, 0);
    EXPECT_NEAR(fixed.alpha(), 0.25, 1e-9);
    EXPECT_THROW(std::ignore = fixed.advance(-1s), Bug);
}

TEST(FixedStep, AVariableStepIsOneTickAFrame) {
    FixedStep variable(0s);
    const auto [count, each] = variable.advance(23ms);
    EXPECT_EQ(count, 1);
    EXPECT_EQ(each, 23ms);
    EXPECT_EQ(variable.alpha(), 1);
}

using Time = StackTest;

TEST_F(Time, P1ATimerKeepsWhatIsLeftThroughAPause) {
    Probe& level = push<A>();
    const Job timer = level.after(1s, [] {});
    tick(24);
    push<B>();
    tick(600);
    stack->close();
    tick(35);
    EXPECT_TRUE(timer.active());
    tick();
    EXPECT_FALSE(timer.active());
}

TEST_F(Time, P2ATweenFreezesUnderAnOverlayWhoseOwnTweensRun) {
    float door = 0;
    float curtain = 0;
    push<A>().tween(door, 100, 1s);
    tick(15);
    push<B>(overlay).tween(curtain, 1, 500ms, ease::out_back);
    tick(40);
    EXPECT_NEAR(door, 25, 1e-3);
    EXPECT_EQ(curtain, 1);
    stack->close();
    tick(15);
    EXPECT_NEAR(door, 50, 1e-3);
}

TEST_F(Time, P7WhatTheGameOwnsOutlivesScenes) {
    float music = 1;
    push<A>();
    stack->clock().tween(music, 0, 1s);
    tick(30);
    stack->set<B>(Transition{.cover = 10 * step});
    tick(30);
    EXPECT_EQ(music, 0);
}

TEST_F(Time, WhatIsDueInOneTickRunsOldestFirst) {
    Probe& level = push<A>();
    level.after(30ms, [&] { diary.add("first"); });
    level.start([&]() -> Task {
        co_await next_tick();
        co_await next_tick();
        diary.add("second");
    });
    level.after(20ms, [&] { diary.add("third"); });
    level.after(1ms, [&] { diary.add("sooner"); });
    level.on_tick = [&](Probe&) { diary.add("|"); };
    tick(2);
    EXPECT_EQ(diary.take(), "sooner | first second third |");
}

TEST_F(Time, EveryDoesNotDriftAndCatchesUpWithinATick) {
    Probe& level = push<A>();
    std::array<int, 3> counts{};
    level.every(70ms, [&] { ++counts[0]; });
    level.every(5ms, [&] { ++counts[1]; });
    level.every(0s, [&] { ++counts[2]; });
    tick(4200);
    EXPECT_EQ(counts, (std::array{1000, 14000, 4200}));
}

TEST_F(Time, AJobCanCancelItselfOrAnotherThatIsDue) {
    Probe& level = push<A>();
    Job first;
    Job second;
    first = level.every(0s, [&, word = std::string(40, 'x')] {
        first.cancel();
        second.cancel();
        diary.add(word.substr(39)); // the closure is still whole
    });
    second = level.after(0s, [&] { diary.add("second"); });
    tick(3);
    EXPECT_EQ(diary.take(), "x");
    stack.reset();
    first.cancel();
    EXPECT_FALSE(first.active());
}

TEST_F(Time, TheTimeScaleSlowsOneSceneOnly) {
    Probe& level = push<A>();
    Probe& hud = push<B>(live_overlay);
    level.set_time_scale(0.5);
    const Job timer = level.after(1s, [] {});
    tick(119);
    EXPECT_TRUE(timer.active());
    tick();
    EXPECT_FALSE(timer.active());
    EXPECT_NEAR(hud.now().count(), 2, 1e-9);
    EXPECT_NEAR((level.now() - level.now(0.5)) / step, 0.25, 1e-9);
    EXPECT_THROW(level.set_time_scale(-1), Bug);
}

TEST_F(Time, ANewTweenTakesAValueOver) {
    Vec2 at;
    Probe& level = push<A>();
    level.tween(at, {100, 0}, 10s);
    level.tween(at, {0, 5}, 100ms);
    tick(60);
    EXPECT_EQ(at, (Vec2{0, 5}));
}

TEST_F(Time, ManyTimersSurviveTheSweepingOfCancelledOnes) {
    Probe& level = push<A>();
    Rng rng(1);
    int on_time = 0;
    for (int i = 0; i < 3000; ++i) {
        const int due = rng.between(1, 50);
        const Job job =
            level.after(due * step, [&, due] { on_time += static_cast<int>(std::cmp_equal(stack->ticks(), due)); });
        if (i % 3 != 0) job.cancel();
    }
    tick(50);
    EXPECT_EQ(on_time, 1000);
}

TEST_F(Time, ASignalCanGainListenersOrDieWhileItIsEmitted) {
    Probe& level = push<A>();
    auto signal = std::make_unique<Signal<std::string>>();
    level.on(*signal, [&](const std::string& word) {
        diary.add(word);
        for (int i = 0; i < 20; ++i) level.on(*signal, [&](const std::string&) { diary.add("late"); });
    });
    const Job last = level.on(*signal, [&](const std::string&) { signal.reset(); });
    signal->emit("once");
    EXPECT_EQ(diary.take(), "once");
    EXPECT_FALSE(last.active());
}

TEST(Ease, EveryCurveRunsFromZeroToOneWithoutAJump) {
    using namespace ease;
    for (const Ease curve :
         {&linear,     &in_quad,    &in_cubic,    &in_quint,    &in_back,    &out_sine,  &out_elastic,
          &out_bounce, out_quad,    out_cubic,    out_quint,    out_back,    in_sine,    in_elastic,
          in_bounce,   in_out_quad, in_out_cubic, in_out_quint, in_out_back, in_out_sine}) {
        EXPECT_NEAR(curve(0), 0, 1e-6);
        EXPECT_NEAR(curve(1), 1, 1e-6);
        for (int i = 0; i < 1000; ++i)
            EXPECT_NEAR(curve(static_cast<float>(i) / 1000), curve(static_cast<float>(i + 1) / 1000), 0.03);
    }
    for (int i = 0; i <= 100; ++i)
        EXPECT_NEAR(out_sine(static_cast<float>(i) / 100), std::sin(i * std::numbers::pi / 200), 0.0002);
    EXPECT_GT(out_elastic(0.15F), 1.2F);
}

} // namespace
} // namespace gr::test
