#include "probe.hpp"

#include <stdexcept>

namespace gr::test {
namespace {

struct Tasks : StackTest {
    /// Writes into the diary when a task's frame is destroyed.
    struct Guard {
        Diary& diary;
        ~Guard() { diary.add("unwound"); }
    };

    Task say_after(int ticks, std::string word) {
        co_await wait(ticks * step);
        diary.add(format("{}@{}", word, stack->ticks()));
    }

    Probe& level = push<A>();
};

TEST_F(Tasks, WaitForTimeAConditionATweenAndAnotherTask) {
    bool open = false;
    float door = 0;
    const Job other = level.start([&] { return say_after(30, "other"); });
    level.start([&]() -> Task {
        co_await say_after(2, "time");
        co_await until([&] { return open; });
        diary.add(format("condition@{}", stack->ticks()));
        co_await level.tween(door, 1, 5 * step);
        diary.add(format("tween{}@{}", door, stack->ticks()));
        co_await other;
        co_await other; // over already
        diary.add(format("joined@{}", stack->ticks()));
    });
    tick(9);
    open = true;
    tick(30);
    EXPECT_EQ(diary.take(), "time@2 condition@10 tween1@15 other@30 joined@30");
}

TEST_F(Tasks, GiveValuesAndDoNotGrowTheCallStack) {
    long sum = 0;
    level.start([&]() -> Task {
        const auto one = []() -> TaskOf<int> { co_return 1; };
        for (int i = 0; i < 200'000; ++i) sum += co_await one();
    });
    EXPECT_EQ(sum, 200'000);
}

TEST_F(Tasks, ARaceEndsItsLosersAndAJoinWaitsForAll) {
    float slow = 0;
    level.start([&]() -> Task {
        const auto loser = [&]() -> Task {
            const Guard guard{diary};
            co_await say_after(9, "never");
        };
        diary.add(format("{} won", co_await race(loser, say_after(3, "quick"), level.tween(slow, 60, 1s))));
        diary.add(format("{} won", co_await race(wait(step), wait(step))));
        diary.add(format("{} won", co_await race(wait(1s), until([] { return true; }), say_after(1, "unbegun"))));
        co_await join(say_after(4, "late"), say_after(2, "early"));
        co_await join();
        diary.add("all");
    });
    tick(60);
    EXPECT_EQ(diary.take(), "quick@3 unwound 1 won 0 won 1 won early@6 late@8 all");
    EXPECT_LE(slow, 3.01F);
}

TEST_F(Tasks, EndAfterLeaveAndBeforeTheDestructor) {
    level.start([&]() -> Task {
        const Guard guard{diary};
        co_await wait(1h);
    });
    stack->close();
    EXPECT_EQ(diary.take(), "A.leave unwound A.release");
}

TEST_F(Tasks, ALambdasCapturesLastAsLongAsItsTask) {
    Signal<std::string> heard;
    const Job listener = level.on(heard, [this, tail = std::string(40, '!')](const std::string& word) -> Task {
        co_await wait(5 * step);
        diary.add(word.substr(39) + tail.substr(39));
    });
    level.after(0s, [this, word = std::string(40, 'b')]() -> Task {
        co_await wait(5 * step);
        diary.add(word.substr(39));
    });
    heard.emit(std::string(40, 'a'));
    listener.cancel();
    tick(6);
    EXPECT_EQ(diary.take(), "a! b");
}

TEST_F(Tasks, ATaskThatCancelsItselfStopsWhereItNextWaits) {
    Job self;
    self = level.start([&]() -> Task {
        const Guard guard{diary};
        co_await next_tick();
        self.cancel();
        diary.add("goes on");
        co_await say_after(1, "never");
    });
    tick(5);
    EXPECT_EQ(diary.take(), "goes on unwound");
}

TEST_F(Tasks, OneStartedInTheConstructorRunsRightAfterEnter) {
    stack->push<B>(opaque, [](Probe& b) { b.start([&b]() -> Task { co_return b.note("task"); }); });
    EXPECT_EQ(diary.take(), "B.load A.pause B.enter B.task");
}

TEST_F(Tasks, AnExceptionReachesTheAwaiterAndThenTheCallerOfTick) {
    const auto thrower = []() -> Task {
        co_await next_tick();
        throw std::runtime_error("oops");
    };
    level.start([&]() -> Task {
        try {
            co_await join(thrower, wait(1h));
        } catch (const std::runtime_error& error) {
            diary.add(error.what());
        }
        co_await thrower();
    });
    tick();
    EXPECT_EQ(diary.take(), "oops");
    EXPECT_THROW(tick(), std::runtime_error);
    EXPECT_TRUE(stack->close());
}

} // namespace
} // namespace gr::test
