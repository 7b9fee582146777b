#include "probe.hpp"

namespace gr::test {
namespace {

using Cause = Failure::Cause;

TEST_F(StackTest, EachRequestCallsBackInItsOrder) {
    stack->push<A>();
    EXPECT_EQ(diary.take(), "A.load A.enter");
    stack->push<B>();
    EXPECT_EQ(diary.take(), "B.load A.pause B.enter");
    stack->replace<C>();
    EXPECT_EQ(diary.take(), "C.load B.leave B.release C.enter");
    stack->close();
    EXPECT_EQ(diary.take(), "C.leave C.release A.resume");
    push<B>();
    push<C>();
    stack->pop_to<A>();
    EXPECT_EQ(diary.take(), "C.leave C.release B.leave B.release A.resume");
    push<B>();
    stack->set<C>();
    EXPECT_EQ(diary.take(), "C.load B.leave B.release A.leave A.release C.enter");
    stack->clear();
    EXPECT_TRUE(stack->finished());
}

TEST_F(StackTest, S1TwoCollisionsInOneStepSwitchOnceAfterIt) {
    std::string lapsed;
    stack->on_trace = [&](const flow::TraceEntry& entry) {
        if (entry.kind == flow::TraceEntry::Kind::lapsed)
            lapsed += format("{} {} by {}", entry.request, entry.scene, entry.asker);
    };
    during_tick(push<A>(), [](Probe& level) {
        level.replace<B>();
        level.replace<B>();
        level.note("step ends");
    });
    EXPECT_EQ(diary.take(), "A.step ends B.load A.leave A.release B.enter");
    EXPECT_EQ(lapsed, "replace B by A");
}

TEST_F(StackTest, S2NoHandlerRunsOnASceneThatHasLeft) {
    Signal<> died;
    Probe& level = push<A>();
    level.on(died, [&] { level.replace<B>(); });
    level.on(died, [&] { level.note("second handler"); });
    level.after(step, [&] { level.note("timer"); });
    died.emit(); // from outside, so the first handler's request takes effect as soon as it returns
    tick(3);
    EXPECT_EQ(diary.take(), "B.load A.leave A.release B.enter");
}

TEST_F(StackTest, S4TwoPushesInOneTickBothApplyInOrder) {
    during_tick(push<A>(), [](Probe& a) {
        a.push<B>();
        a.push<C>();
    });
    EXPECT_EQ(stack->names(), "A>B>C");
}

TEST_F(StackTest, S6OnlyTheNewListenerRunsAfterARestart) {
    Signal<int> scored;
    int total = 0;
    const Probe::Script listen = [&](Probe& scene) { scene.on(scored, [&](int points) { total += points; }); };
    push<A>(opaque, listen);
    stack->replace<A>(opaque, listen);
    scored.emit(5);
    EXPECT_EQ(total, 5);
}

TEST_F(StackTest, S7EnterFindsTheNewSceneAndItsData) {
    push<A>(opaque, [](Probe& level) { level.share<std::string>("old player"); });
    bool saw_old = true;
    stack->replace<A>(opaque, [&](Probe& level) {
        saw_old = level.find_shared<std::string>() != nullptr;
        level.share<std::string>("new player");
        level.on_enter = [](Probe& self) { self.note(self.stack().find<A>()->shared<std::string>()); };
    });
    EXPECT_FALSE(saw_old);
    EXPECT_TRUE(diary.take().ends_with("A.enter A.new player"));
}

TEST_F(StackTest, S8TwoScenesOfOneTypeKeepTheirOwnState) {
    push<A>().share<char>('a');
    push<A>().share<char>('b');
    stack->close();
    EXPECT_EQ(stack->top()->shared<char>(), 'a');
    EXPECT_THROW(std::ignore = stack->top()->shared<double>(), Bug);
}

TEST_F(StackTest, ClosingThreeTimesClosesOnce) {
    push<A>();
    during_tick(push<B>(), [](Probe& b) {
        for (int i = 0; i < 3; ++i) b.close();
    });
    EXPECT_EQ(stack->names(), "A");
}

TEST_F(StackTest, WhatFollowsACloseInOneCallbackPassesToTheUncoveredScene) {
    push<A>();
    during_tick(push<B>(), [](Probe& menu) {
        menu.close();
        menu.replace<C>();
    });
    EXPECT_EQ(stack->names(), "C");

    Probe& menu = push<B>();
    menu.after(0s, [&] { menu.close(); });
    during_tick(menu, [](Probe& same) { same.replace<A>(); }); // another callback
    EXPECT_EQ(stack->names(), "C");
}

TEST_F(StackTest, ASceneThatRunsBelowTakesThoseAboveItAlong) {
    Probe& level = push<A>();
    push<B>(live_overlay);
    during_tick(level, [](Probe& a) { a.replace<C>(); });
    EXPECT_EQ(diary.take(), "C.load B.leave B.release A.leave A.release C.enter");
}

TEST_F(StackTest, RunningAndDrawingChainDownward) {
    std::string drawn;
    const auto draw = [&] {
        stack->draw(0.5,
                    [&](const flow::Scene& scene, double alpha) { drawn += format("{}{} ", scene.name(), alpha); });
        return std::exchange(drawn, {});
    };
    push<A>();
    push<B>(live_overlay);
    EXPECT_EQ(draw(), "A0.5 B0.5 ");
    stack->push<C>(overlay);
    EXPECT_EQ(diary.take(), "C.load B.pause A.pause C.enter");
    EXPECT_EQ(draw(), "A1 B1 C0.5 ");
    stack->replace<C>(opaque);
    EXPECT_EQ(diary.take(), "C.load C.leave C.release C.enter");
    EXPECT_EQ(draw(), "C0.5 ");
    stack->close();
    EXPECT_EQ(diary.take(), "C.leave C.release A.resume B.resume");
    EXPECT_EQ(draw(), "A1 B1 "); // no step backwards before their next tick
    tick();
    EXPECT_EQ(draw(), "A0.5 B0.5 ");
}

TEST_F(StackTest, P5ASceneRunsWhenEveryCauseIsLifted) {
    Probe& level = push<A>();
    for (const auto& [first, second] : {std::pair("focus", "cutscene"), std::pair("cutscene", "focus")}) {
        level.hold("focus");
        level.hold("cutscene");
        level.hold("focus");
        level.lift(first);
        tick();
        EXPECT_EQ(diary.take(), "A.pause");
        level.lift(second);
        EXPECT_EQ(diary.take(), "A.resume");
    }
    EXPECT_EQ(level.now(), 0s);
}

TEST_F(StackTest, ThePhaseIsReadOffTheStack) {
    push<A>({.phase = Phase::title});
    EXPECT_EQ(stack->phase(), Phase::title);
    push<B>({.phase = Phase::playing});
    push<C>(live_overlay);
    EXPECT_EQ(stack->phase(), Phase::playing);
    push<C>(overlay);
    EXPECT_EQ(stack->phase(), Phase::paused);
    push<C>({.phase = Phase::game_over});
    EXPECT_EQ(stack->phase(), Phase::game_over);
}

TEST_F(StackTest, RefusalsNameTheirCause) {
    EXPECT_EQ(stack->close().error().message, "close was refused: the stack is empty");
    push<A>();
    EXPECT_EQ(stack->pop_to<B>().error().message, "pop_to B was refused: the stack is A");
    while (stack->scenes().size() < 256) push<A>();
    EXPECT_EQ(stack->push<B>().error().message, "push B was refused: the stack already holds 256 scenes");
    stack->draw(1, [&](const flow::Scene&, double) { EXPECT_EQ(stack->close().error().cause, Cause::busy); });
    EXPECT_EQ(diary.take(), "");
}

struct Restless : flow::Scene {
    using Scene::Scene;
    void enter() override {
        ++shared<int>();
        replace<Restless>();
    }
    bool failed(const Failure& /*failure*/) override {
        replace<Restless>();
        return false;
    }
};

TEST_F(StackTest, AnEndlessChainIsRefusedAndTheStackGoesOn) {
    const int& entered = stack->share<int>(0);
    stack->on_failure = [&](const Failure& failure) { diary.add(failure.message); };
    stack->push<Restless>();
    EXPECT_EQ(entered, 1000);
    EXPECT_EQ(diary.take(), "replace Restless was refused: the stack has changed 1000 times with no tick between");
    EXPECT_TRUE(stack->set<A>());
}

TEST_F(StackTest, ANestedStackLivesInsideItsScene) {
    flow::Stack* tabs = nullptr;
    stack->push<A>(opaque, [&](Probe& outer) {
        tabs = &outer.nest(std::make_unique<flow::Stack>());
        tabs->push<B>();
    });
    EXPECT_EQ(diary.take(), "A.load A.enter B.load B.enter");
    tick(2);
    stack->push<C>();
    EXPECT_EQ(diary.take(), "C.load B.pause A.pause C.enter");
    tick(10);
    stack->close();
    EXPECT_EQ(diary.take(), "C.leave C.release A.resume B.resume");
    EXPECT_EQ(tabs->top()->now(), 2 * step);

    Signal<> done; // an inner scene that closes the outer one is not destroyed in mid-callback
    Probe& inner = *tabs->find<B>();
    inner.on(done, [&] {
        tabs->owner()->close();
        inner.note("still here");
    });
    done.emit();
    EXPECT_EQ(diary.take(), "B.still here B.leave B.release A.leave A.release");
}

TEST_F(StackTest, AMenuDoesNotChangeALevelButTheSeedAndARestartDo) {
    const auto level_number = [this](std::uint64_t seed, int menus, int restarts) {
        start_afresh(seed);
        for (int i = 0; i < menus; ++i) push<B>().random().next();
        for (int i = 0; i < restarts; ++i) push<A>().random().next();
        return push<A>().random().next();
    };
    EXPECT_EQ(level_number(1, 0, 0), level_number(1, 3, 0));
    EXPECT_NE(level_number(1, 0, 0), level_number(2, 0, 0));
    EXPECT_NE(level_number(1, 0, 0), level_number(1, 0, 1));
}

TEST_F(StackTest, OnlyARequestConstructsAScene) { EXPECT_THROW(A scene(*stack), Bug); }

} // namespace
} // namespace gr::test
