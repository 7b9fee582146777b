#include "dice.hpp"

#include <greenroom/playtest/inspector.hpp>

namespace gr::test {
namespace {

struct Inspecting : Dice {
    void send(const Event& event) {
        if (!inspector->handle(event)) run.handle(event);
    }
    void tap(Control control) {
        for (const bool down : {true, false}) send(ControlChanged{control, down});
    }
    void frames(int count) {
        for (; count > 0; --count) {
            if (const auto paced = inspector->pace(Seconds(1.0 / 60))) run.frame(*paced, [] { return true; });
            inspector->note_frame(2ms);
            run.draw(frame);
            inspector->draw_over(frame);
        }
    }
    [[nodiscard]] std::uint64_t ticks() const { return run.game().stack().ticks(); }

    playtest::Run run = begin({.start = {.seed = 7}, .rewindable = true});
    std::unique_ptr<playtest::Inspector> inspector = playtest::inspect(run);
    Frame frame;
};

TEST_F(Inspecting, ItShowsOverTheGameAndLeavesItsHashAlone) {
    frames(1);
    const Frame plain = frame;
    tap(Key::f1);
    send(ControlChanged{Key::right, true});
    frames(19);
    EXPECT_NE(frame, plain);
    tap(Key::f6);
    tap(Key::space);
    frames(10);
    tap(Key::f1);
    frames(1);
    EXPECT_EQ(frame, plain);
    EXPECT_EQ(run.game().hash(), record("wait 1\ndown Right\nwait 19\ntap Space\nwait 11"));
}

TEST_F(Inspecting, ItPausesStepsSlowsAndRewinds) {
    tap(Key::f2);
    frames(150);
    EXPECT_EQ(ticks(), 150) << "its keys do nothing while it is closed";
    tap(Key::f1);
    tap(Key::f2);
    frames(10);
    tap(Key::f3);
    EXPECT_EQ(ticks(), 151);
    tap(Key::f2);
    tap(Key::f4);
    frames(21);
    EXPECT_EQ(ticks(), 155);

    tap(Key::f5);
    frames(5);
    EXPECT_EQ(ticks(), 35);
    EXPECT_EQ(run.game().hash(), record("wait 35"));
    tap(Key::f1);
    frames(5);
    EXPECT_EQ(ticks(), 40);
}

TEST_F(Inspecting, TheMouseIsItsOwnOverThePanelOnly) {
    tap(Key::f1);
    frames(1);
    EXPECT_FALSE(inspector->handle(PointerMoved{{20, 20}}));
    EXPECT_FALSE(inspector->handle(ControlChanged{Mouse::left, true}));
    EXPECT_TRUE(inspector->handle(PointerMoved{{545, 17}}));
    EXPECT_FALSE(inspector->handle(ControlChanged{Mouse::left, false}));
    tap(Mouse::left); // on Step
    frames(5);
    EXPECT_EQ(ticks(), 2);
}

} // namespace
} // namespace gr::test
