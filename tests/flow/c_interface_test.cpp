#include "probe.hpp"

#include <greenroom/flow.h>

#include <cmath>
#include <deque>
#include <limits>
#include <map>

namespace gr::test {
namespace {

struct CInterface : testing::Test {
    struct User {
        Diary* diary;
        std::string name;
        std::map<std::string, std::function<int()>> reactions;

        int hear(const std::string& what, const std::string& detail = {}) {
            diary->add(name + '.' + what + detail);
            return reactions.contains(what) ? reactions[what]() : 0;
        }
    };

    const gr_scene* scene(const char* name, decltype(User::reactions) reactions = {}, unsigned flags = 0) {
        static constexpr auto of = [](void* user) -> User& { return *static_cast<User*>(user); };
        return &scenes.emplace_back(
            gr_scene{name, &users.emplace_back(&diary, name, std::move(reactions)), flags,
                     [](gr_stack*, void* user) { return of(user).hear("load"); },
                     [](gr_stack*, void* user) { of(user).hear("enter"); },
                     [](gr_stack*, void* user) { of(user).hear("pause"); },
                     [](gr_stack*, void* user) { of(user).hear("resume"); },
                     [](gr_stack*, void* user) { of(user).hear("leave"); },
                     [](gr_stack*, void* user, const void*) { return of(user).hear("event"); },
                     [](gr_stack*, void* user, double seconds) { of(user).hear("update", format("({:.3})", seconds)); },
                     [](gr_stack*, void* user, double alpha) { of(user).hear("draw", format("({:.3})", alpha)); },
                     [](void* user) { of(user).hear("release"); },
                     [](gr_stack*, void* user, int error) { of(user).hear("failed", format("({})", error)); }});
    }
    void push(const gr_scene* given) {
        EXPECT_EQ(gr_stack_push(stack, given), 0);
        diary.take();
    }
    ~CInterface() override { gr_stack_destroy(stack); }

    Diary diary;
    std::deque<User> users;
    std::deque<gr_scene> scenes;
    gr_stack* stack = gr_stack_create();
};

TEST_F(CInterface, AnEmptyStackRefusesOnlyWhatNeedsAScene) {
    EXPECT_EQ(gr_stack_pop(stack), GR_E_EMPTY);
    EXPECT_EQ(gr_stack_replace(stack, scene("A")), GR_E_EMPTY);
    EXPECT_EQ(gr_stack_pop_to(stack, "A"), GR_E_NOT_FOUND);
    EXPECT_EQ(gr_stack_frame(stack, 1), 0);
    EXPECT_EQ(gr_stack_dispatch(stack, nullptr), 0);
    EXPECT_EQ(gr_stack_current(stack), nullptr);
    EXPECT_EQ(gr_stack_set(stack, scene("B")), 0);
    EXPECT_EQ(diary.take(), "A.release B.load B.enter");
}

TEST_F(CInterface, BadArgumentsAreRefused) {
    EXPECT_EQ(gr_stack_push(stack, nullptr), GR_E_ARG);
    EXPECT_EQ(gr_stack_push(nullptr, scene("A")), GR_E_ARG);
    EXPECT_EQ(diary.take(), "A.release");
    EXPECT_EQ(gr_stack_pop_to(stack, nullptr), GR_E_ARG);
    for (const double time : {-1.0, std::nan(""), std::numeric_limits<double>::infinity()}) {
        EXPECT_EQ(gr_stack_frame(stack, time), GR_E_ARG);
        EXPECT_EQ(gr_stack_set_step(stack, time, 1), GR_E_ARG);
    }
    EXPECT_EQ(gr_stack_set_step(stack, 0.1, 0), GR_E_ARG);

    double seconds = 0;
    int most = 0;
    gr_stack_get_step(stack, &seconds, &most);
    EXPECT_EQ(seconds, 1.0 / 60);
    EXPECT_EQ(most, 8);
}

TEST_F(CInterface, TheSceneAndItsNameAreCopiedAndCallbacksMayBeNull) {
    std::string name = "Title";
    const gr_scene bare{.name = name.c_str()};
    push(&bare);
    name = "other";
    push(&scenes.emplace_back());
    EXPECT_EQ(gr_stack_frame(stack, 1), 0);
    EXPECT_EQ(gr_stack_dispatch(stack, "x"), 0);
    EXPECT_EQ(gr_stack_pop_to(stack, "Title"), 0);
    EXPECT_EQ(gr_stack_pop_to(stack, "Title"), 0);
    EXPECT_EQ(std::string(gr_stack_current(stack)->name), "Title");
}

TEST_F(CInterface, ASceneCountsFromItsEnterThroughItsLeave) {
    const auto count = [&] {
        diary.add(format("{}{}", gr_stack_current(stack)->name, gr_stack_count(stack)));
        return 0;
    };
    push(scene("A", {{"pause", count}}));
    gr_stack_push(stack, scene("B", {{"load", count}, {"enter", count}, {"leave", count}, {"release", count}}));
    gr_stack_pop(stack);
    EXPECT_EQ(diary.take(), "B.load A1 A.pause A1 B.enter B2 B.leave B2 B.release A1 A.resume");
}

TEST_F(CInterface, AFailedLoadIsReturnedOrToldToTheAsker) {
    const auto failing = [&] { return scene("B", {{"load", [] { return 1; }}}); };
    push(scene("A", {{"event", [&] { return 40 + gr_stack_push(stack, failing()); }}}));
    EXPECT_EQ(gr_stack_replace(stack, failing()), GR_E_LOAD);
    EXPECT_EQ(diary.take(), "B.load B.release");
    EXPECT_EQ(gr_stack_dispatch(stack, nullptr), 40);
    EXPECT_EQ(diary.take(), "A.event B.load B.release A.failed(-3)");
}

TEST_F(CInterface, ARequestFromLeaveLapsesAndItsSceneIsOnlyReleased) {
    push(scene("A"));
    push(scene("B", {{"leave", [&] { return gr_stack_push(stack, scene("C")); }}}));
    gr_stack_pop(stack);
    EXPECT_EQ(diary.take(), "B.leave B.release A.resume C.release");
    push(scene("B", {{"leave", [&] { return gr_stack_push(stack, scene("C")); }}}));
    gr_stack_destroy(stack);
    stack = nullptr;
    EXPECT_EQ(diary.take(), "B.leave B.release A.leave A.release C.release");
}

TEST_F(CInterface, CallbacksCannotDriveTheStackAndDrawingCannotChangeIt) {
    const auto report = [&](int code) {
        diary.add(format("{}", code));
        return 0;
    };
    push(
        scene("A", {{"update", [&] { return report(gr_stack_frame(stack, 0)) + report(gr_stack_dispatch(stack, "")); }},
                    {"draw", [&] { return report(gr_stack_push(stack, scene("B"))) + report(gr_stack_pop(stack)); }}}));
    gr_stack_frame(stack, 0.025);
    EXPECT_EQ(diary.take(), "A.update(0.0167) -7 -7 A.draw(0.5) B.release -7 -7");
}

TEST_F(CInterface, AFrameRunsTheDueTicksFromTheBottomUpAndDrawsOnce) {
    push(scene("A"));
    push(scene("B", {}, GR_RUN_BELOW | GR_DRAW_BELOW));
    gr_stack_set_step(stack, 0.1, 2);
    gr_stack_frame(stack, 9);
    EXPECT_EQ(diary.take(), "A.update(0.1) B.update(0.1) A.update(0.1) B.update(0.1) A.draw(0) B.draw(0)");
    gr_stack_set_step(stack, 0, 1);
    gr_stack_frame(stack, 0.7);
    EXPECT_EQ(diary.take(), "A.update(0.7) B.update(0.7) A.draw(1) B.draw(1)");
}

TEST_F(CInterface, TheLimitsHaveTheirOwnErrors) {
    const gr_scene bare{};
    for (int i = 0; i < 256; ++i) push(&bare);
    EXPECT_EQ(gr_stack_push(stack, scene("A")), GR_E_DEPTH);
    EXPECT_EQ(diary.take(), "A.release");

    std::function<int()> again = [&] {
        return gr_stack_replace(stack, scene("L", {{"enter", again}, {"failed", again}}));
    };
    EXPECT_EQ(again(), 0);
    EXPECT_TRUE(diary.take().ends_with("L.enter L.release L.failed(-6) L.release"));
    EXPECT_EQ(gr_stack_count(stack), 256);
}

TEST_F(CInterface, NoExceptionGetsOut) {
    const auto thrower = []() -> int { throw 1; };
    EXPECT_EQ(gr_stack_push(stack, scene("A", {{"load", thrower}})), GR_E_LOAD);
    push(scene("B", {{"enter", thrower}, {"update", thrower}, {"leave", thrower}, {"release", thrower}}));
    EXPECT_EQ(gr_stack_frame(stack, 1), 0);
    EXPECT_EQ(gr_stack_pop(stack), 0);
    EXPECT_EQ(gr_stack_count(stack), 0);
}

TEST_F(CInterface, ACallbackMayDestroyItsStack) {
    push(scene("A", {{"update", [&] {
                          gr_stack_destroy(std::exchange(stack, nullptr));
                          return 0;
                      }}}));
    gr_stack_frame(stack, 1);
    EXPECT_EQ(diary.take(), "A.update(0.0167) A.leave A.release");
}

} // namespace
} // namespace gr::test
