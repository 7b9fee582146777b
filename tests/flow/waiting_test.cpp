// Requests that take time: loads, transitions and awaited results.
#include "probe.hpp"

#include <stdexcept>

namespace gr::test {
namespace {

struct Waiting : StackTest {
    Result<float> progress = 0.0F;
    const Probe::Script slow = [this](Probe& scene) { scene.on_poll = [this] { return progress; }; };
    const Transition fade{.cover = 3 * step, .reveal = 3 * step};
};

TEST_F(Waiting, ALoadTakesNoGameTimeAndHoldsUpTheQueue) {
    Probe& level = push<A>();
    during_tick(level, [&](Probe& a) {
        a.push<B>(opaque, slow);
        a.push<C>();
    });
    tick(50);
    EXPECT_EQ(stack->ticks(), 1U);
    EXPECT_EQ(stack->listener(), nullptr);
    EXPECT_EQ(diary.take(), "B.load");

    progress = 1.0F;
    stack->poll();
    EXPECT_EQ(stack->names(), "A>B>C");
    EXPECT_EQ(level.now(), step);
}

TEST_F(Waiting, T7ProgressNeverFalls) {
    stack->push<A>(opaque, slow);
    for (const auto& [reported, shown] : {std::pair(0.5F, 0.5F), std::pair(0.25F, 0.5F), std::pair(0.75F, 0.75F)}) {
        progress = reported;
        stack->poll();
        EXPECT_EQ(stack->loading(), shown);
    }
}

TEST_F(Waiting, AFailedLoadLeavesTheStackAsItWasAndTellsTheAsker) {
    Probe& level = push<A>();
    level.replace<B>(fade, opaque, [&](Probe& b) {
        slow(b);
        b.push<C>();
        b.start([&]() -> Task { co_return b.note("task"); });
    });
    progress = fail("b.png is missing");
    stack->poll();
    EXPECT_EQ(diary.take(), "B.load B.release A.failed(b.png is missing)");
    EXPECT_TRUE(stack->settled());

    level.push<B>(opaque, [](Probe&) { throw std::runtime_error("no level 9"); });
    EXPECT_EQ(diary.take(), "B.load A.failed(no level 9)");
    EXPECT_THROW(level.push<B>(opaque, [](Probe&) { require(false, "a bug"); }), Bug);
}

TEST_F(Waiting, ALoadCanBeCalledOff) {
    push<A>().push<B>(opaque, slow);
    stack->cancel_load();
    EXPECT_EQ(diary.take(), "B.load B.release A.failed(push B was refused: its load was called off)");
}

TEST_F(Waiting, T2QuittingInMidLoadOrMidFadeReleasesEachSceneOnce) {
    for (const auto& [loaded, ticks, expected] :
         {std::tuple(0.0F, 1, "B.load B.release A.leave A.release"),
          std::tuple(1.0F, 1, "B.load B.release A.leave A.release"),
          std::tuple(1.0F, 4, "B.load A.leave A.release B.enter B.leave B.release")}) {
        start_afresh();
        push<A>();
        progress = loaded;
        stack->set<B>(fade, opaque, slow);
        tick(ticks);
        stack.reset();
        EXPECT_EQ(diary.take(), expected);
    }
}

TEST_F(Waiting, T5ATransitionCoversChangesAndRevealsForACloseAsForAPush) {
    Probe& level = push<A>();
    for (const bool closing : {false, true}) {
        const std::string before = stack->names();
        const Seconds time_before = stack->top()->now();
        EXPECT_TRUE(closing ? stack->close(fade) : stack->push<B>(fade));
        tick(2);
        EXPECT_EQ(stack->names(), before);
        EXPECT_EQ(stack->top()->now(), time_before);
        EXPECT_EQ(stack->listener(), nullptr);
        tick();
        EXPECT_EQ(stack->names(), closing ? "A" : "A>B");
        EXPECT_EQ(stack->listener(), stack->top());
        tick(2);
        EXPECT_FALSE(stack->settled());
        tick();
        EXPECT_TRUE(stack->settled());
    }
    EXPECT_NEAR(level.now() / step, 3, 1e-9); // it ran during the second reveal only
}

TEST_F(Waiting, T1ADialogReopenedInMidAnimationWorks) {
    Probe& level = push<A>();
    push<B>().close(fade);
    tick();
    level.push<B>(); // waits for the cover
    tick(2);
    EXPECT_EQ(diary.take(), "B.leave B.release A.resume B.load A.pause B.enter");
    stack->dispatch([](flow::Scene& top) { top.close(); });
    EXPECT_EQ(stack->names(), "A");
}

TEST_F(Waiting, AFurtherRequestEndsTheRevealUnlessItIsPartOfTheSameChange) {
    push<A>().set<B>(fade, opaque, [](Probe& b) { b.push<C>(); });
    tick(3);
    EXPECT_EQ(stack->names(), "B>C");
    EXPECT_FALSE(stack->settled());
    tick();
    stack->close();
    EXPECT_TRUE(stack->settled());
}

TEST_F(Waiting, AHoldDoesNotStopATransition) {
    Probe& level = push<A>();
    level.replace<B>(fade);
    level.hold("focus");
    tick(6);
    EXPECT_EQ(stack->names(), "B");
    EXPECT_TRUE(stack->settled());
}

Task ask(Probe& opener) {
    const std::optional<int> answer = co_await opener.open<B>();
    opener.note(answer ? format("got({})", *answer) : "got()");
}

TEST_F(Waiting, T9EachWayOfClosingADialogHasOneOutcome) {
    Probe& level = push<A>();
    const auto outcome_of = [&](const auto& close) {
        level.start([&] { return ask(level); });
        diary.take();
        close(*stack->find<B>());
        return diary.take();
    };
    EXPECT_EQ(outcome_of([](B& b) { b.close_with(7); }), "B.leave B.release A.resume A.got(7)");
    EXPECT_EQ(outcome_of([](B& b) { b.close(); }), "B.leave B.release A.resume A.got()");
    EXPECT_EQ(outcome_of([](B& b) { b.replace<C>(); }), "C.load B.leave B.release C.enter A.got()");
    stack->close();
    EXPECT_EQ(outcome_of([&](B&) { level.close(); }), "B.leave B.release A.leave A.release");
}

TEST_F(Waiting, T8ADialogOpensFromAnothersResultWithNoTickBetween) {
    Probe& level = push<A>();
    level.start([&]() -> Task {
        co_await ask(level);
        co_await ask(level);
    });
    stack->find<B>()->close_with(1, fade);
    tick(3);
    EXPECT_EQ(diary.take(), "B.load A.pause B.enter B.leave B.release A.resume A.got(1) B.load A.pause B.enter");
    stack->find<B>()->close_with(2);
    EXPECT_TRUE(diary.take().ends_with("A.got(2)"));
    EXPECT_EQ(level.now(), 0s);
}

TEST_F(Waiting, OnePartOfARaceMayCloseTheDialogThatAnotherAwaits) {
    Probe& level = push<A>();
    flow::Stack& phone = level.nest(std::make_unique<flow::Stack>());
    level.start([&]() -> Task {
        const auto time_out = [&, word = std::string(40, '!')]() -> Task {
            co_await wait(step);
            phone.close();
            level.note(word.substr(39));
            co_await wait(1h);
        };
        level.note(format("won({})", co_await race(phone.open<B>(), time_out)));
    });
    tick();
    EXPECT_EQ(diary.take(), "B.load B.enter B.leave B.release A.! A.won(0)");

    stack->draw(1, [&](const flow::Scene&, double) { EXPECT_EQ(phone.push<B>().error().cause, Failure::Cause::busy); });
}

TEST_F(Waiting, OpeningASceneThatFailsGivesNothing) {
    Probe& level = push<A>();
    progress = fail("gone");
    level.start([&]() -> Task { level.note(co_await level.open<B>(opaque, slow) ? "some" : "none"); });
    EXPECT_EQ(diary.take(), "B.load B.release A.failed(gone) A.none");
}

TEST_F(StackTest, AStalledSceneStandsStillButIsNotPaused) {
    A& scene = push<A>();
    int ticks = 0;
    scene.every({}, [&] { ++ticks; });
    scene.stall(true);
    tick(3);
    EXPECT_EQ(ticks, 0);
    EXPECT_EQ(stack->listener(), &scene);
    stack->draw(0.5, [](const flow::Scene&, double alpha) { EXPECT_EQ(alpha, 1); });

    scene.stall(false);
    tick();
    EXPECT_EQ(ticks, 1);
    EXPECT_EQ(scene.now(), step);
    EXPECT_EQ(diary.take(), "");
}

} // namespace
} // namespace gr::test
