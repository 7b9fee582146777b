#include <greenroom/core/rng.hpp>
#include <greenroom/input/input.hpp>
#include <greenroom/input/prompt.hpp>

#include <gtest/gtest.h>

#include <array>
#include <string>

namespace gr {
namespace {

constexpr Action jump{"jump", Key::space, Key::j, Pad::south};
constexpr Action left{"left", Key::left, Pad::stick_left};
constexpr Action right{"right", Key::right, Pad::stick_right};

/// One scene's input, fed by one set of devices.
struct Player : testing::Test {
    bool handle(const InputEvent& event) {
        heard += "prucmwtt"[std::to_underlying(event.kind)];
        return consuming;
    }
    bool receive(const InputEvent& event) {
        return on_top && input.receive(event, [this](const InputEvent& own) { return handle(own); });
    }
    void send(const Event& event) {
        devices.apply(event, [this](const InputEvent& meaning) { return receive(meaning); });
    }
    void down(Control control, PadId pad = 0) { send(ControlChanged{control, true, pad}); }
    void up(Control control, PadId pad = 0) { send(ControlChanged{control, false, pad}); }
    void tap(Control control) {
        down(control);
        up(control);
    }
    void cover(bool covered) {
        on_top = !covered;
        if (covered) input.cover();
    }

    /// Runs a tick, and spells what it says of `jump`: pressed, held, released.
    std::string tick() {
        devices.advance(Seconds(1.0 / 60), [this](const InputEvent& repeat) { return receive(repeat); });
        input.begin_tick([this](const InputEvent& missed) { return handle(missed); });
        return std::string(input.pressed(jump) ? "P" : "") + (input.held(jump) ? "H" : "") +
               (input.released(jump) ? "R" : "");
    }

    Devices devices;
    Input input{devices};
    bool on_top = true;
    bool consuming = false;
    /// A letter for each event: press, repeat, up, cancel, move, text.
    std::string heard;
};

TEST_F(Player, I4ATapBetweenTwoTicksIsOnePressAndOneRelease) {
    tap(Key::space);
    EXPECT_EQ(tick(), "PR");
    EXPECT_EQ(tick(), "");
    EXPECT_EQ(heard, "pu");
}

TEST_F(Player, TwoTapsInOneTickAreTwoPresses) {
    tap(Key::space);
    down(Key::space);
    down(Key::space); // the system's repeat
    EXPECT_EQ(tick(), "PHR");
    EXPECT_EQ(tick(), "PH");
    EXPECT_EQ(tick(), "H");
}

TEST_F(Player, I5LosingFocusReleasesWhatWasHeld) {
    down(Key::space);
    EXPECT_EQ(tick(), "PH");
    send(WindowChange::blur);
    send(WindowChange::focus);
    EXPECT_EQ(tick(), "R");
    up(Key::space);
    EXPECT_EQ(tick(), "");
    EXPECT_EQ(heard, "pc");
}

TEST_F(Player, I6AnActionIsHeldWhileAnyOfItsControlsIs) {
    down(Key::space);
    down(Key::j);
    EXPECT_EQ(tick(), "PH");
    up(Key::space);
    EXPECT_EQ(tick(), "H");
    up(Key::j);
    EXPECT_EQ(tick(), "R");
}

TEST_F(Player, UnpluggingAPadReleasesOnlyItsOwnButtons) {
    down(Pad::south, 1);
    down(Pad::south, 2);
    down(Key::left);
    send(PadChanged{1, false});
    EXPECT_EQ(tick(), "PH");
    send(PadChanged{2, false});
    tick();
    EXPECT_FALSE(input.held(jump));
    EXPECT_EQ(input.axis(left, right), -1);
}

TEST_F(Player, I7APadThatComesBackIsTheSamePlayers) {
    send(PadChanged{.pad = 1, .connected = true, .identity = 100});
    send(PadChanged{.pad = 2, .connected = true, .identity = 200});
    send(PadChanged{1, false});
    send(PadChanged{2, false});
    send(PadChanged{.pad = 3, .connected = true, .identity = 200});
    down(Pad::south, 3);
    EXPECT_EQ(tick(), "PH");
    EXPECT_TRUE(input.pressed(jump, 1));
    EXPECT_FALSE(input.held(jump, 0));

    send(PadChanged{.pad = 4, .connected = true, .identity = 300}); // another pad, in place of a flat one
    EXPECT_EQ(devices.pads.player_of(4), 0);
}

TEST_F(Player, AStickHasADeadZoneAndIsAButtonPastHalfWay) {
    const auto move = [this](float x) {
        send(AxisMoved{1, Axis::stick_x, x});
        tick();
        return input.axis(left, right);
    };
    EXPECT_EQ(move(0.19F), 0);
    EXPECT_NEAR(move(-0.4F), -0.25, 1e-6);
    EXPECT_FALSE(input.held(left));
    EXPECT_NEAR(move(-0.6F), -0.5, 1e-6);
    EXPECT_TRUE(input.pressed(left));
    move(-0.45F);
    move(-0.55F);
    EXPECT_TRUE(input.held(left) && !input.pressed(left));
    EXPECT_EQ(move(1), 1);
    EXPECT_TRUE(input.released(left) && input.pressed(right));

    send(AxisMoved{1, Axis::stick_y, 1});
    EXPECT_NEAR(move(1), 0.7071, 1e-4);
    send(WindowChange::blur);
    tick();
    EXPECT_EQ(input.axis(left, right), 0);
}

TEST_F(Player, APromptNamesTheControlOnTheDeviceInHand) {
    send(PadChanged{.pad = 1, .connected = true, .style = PadStyle::playstation});
    EXPECT_EQ(prompt(devices, jump), "Space");
    down(Pad::north, 1);
    EXPECT_EQ(prompt(devices, jump), "Cross");
    down(Pad::north, 2);
    EXPECT_EQ(prompt(devices, jump), "A");
    down(Mouse::left);
    EXPECT_EQ(prompt(devices, left), "Left");
}

TEST_F(Player, AConsumedControlIsMuteUntilItIsReleased) {
    consuming = true;
    down(Key::space);
    consuming = false;
    for (int i = 0; i < 60; ++i) {
        EXPECT_EQ(tick(), "");
        EXPECT_FALSE(input.repeated(jump));
    }
    up(Key::space);
    down(Key::space);
    EXPECT_EQ(tick(), "PH");
}

TEST_F(Player, APressMadeWhileCoveredIsHeldButNeitherPressedNorRepeated) {
    cover(true);
    down(Key::space);
    cover(false);
    for (int i = 0; i < 60; ++i) EXPECT_EQ(tick(), "H");
    up(Key::space);
    EXPECT_EQ(tick(), "R");
    EXPECT_EQ(heard, "");
}

TEST_F(Player, AReleaseMissedWhileCoveredComesOnResume) {
    down(Key::space);
    tick();
    cover(true);
    EXPECT_FALSE(input.held(jump));
    up(Key::space);
    tap(Key::space);
    cover(false);
    EXPECT_EQ(tick(), "R");
    EXPECT_EQ(tick(), "");
    EXPECT_EQ(heard, "pc");
}

TEST_F(Player, APressJustBeforeAPauseIsNotLost) {
    down(Key::space);
    cover(true);
    cover(false);
    EXPECT_EQ(tick(), "PH");
}

TEST_F(Player, RepeatsComeInGameTime) {
    down(Key::space);
    std::string ticks;
    for (int i = 1; i <= 40; ++i) {
        tick();
        if (input.repeated(jump)) ticks += format("{} ", i);
    }
    EXPECT_EQ(ticks, "1 24 30 36 ");
}

TEST_F(Player, BindingsReplaceTheDefaultsOfOneAction) {
    devices.bindings.bind(jump, {Mouse::left});
    tap(Key::space);
    EXPECT_EQ(tick(), "");
    tap(Mouse::left);
    EXPECT_EQ(tick(), "PR");
    devices.bindings.reset(jump);
    EXPECT_TRUE(devices.bindings.does(Key::j, jump));
}

TEST_F(Player, EveryPressIsDeliveredOnceWhateverTheTiming) {
    Rng rng(4);
    constexpr std::array actions{left, right};
    std::array<int, 2> made{};
    std::array<int, 2> seen{};
    std::array<bool, 2> is_down{};
    for (int i = 0; i < 5000; ++i) {
        const int which = rng.below(2);
        if (i < 4000 && rng.chance(0.6F)) {
            is_down.at(which) = !is_down.at(which);
            made.at(which) += static_cast<int>(is_down.at(which));
            send(ControlChanged{actions.at(which).defaults()[0], is_down.at(which)});
            continue;
        }
        tick();
        for (const int each : {0, 1}) {
            seen.at(each) += static_cast<int>(input.pressed(actions.at(each)));
            ASSERT_EQ(input.held(actions.at(each)), is_down.at(each));
        }
    }
    EXPECT_EQ(seen, made);
}

} // namespace
} // namespace gr
