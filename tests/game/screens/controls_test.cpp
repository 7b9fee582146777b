#include "game/small_game.hpp"

#include <algorithm>

namespace gr::test {
namespace {

constexpr Action dash{"dash", Key::x, Key::c, Pad::west};
constexpr Action shoot{"shoot", Mouse::left};

struct Controls : testing::Test {
    static Config config() {
        Config config = starting<Level>();
        config.size = {640, 360};
        config.actions = {jump, dash, shoot};
        return config;
    }
    Controls() { game.stack().push<ControlsScene>().value(); }

    [[nodiscard]] std::string of(const Action& action) const {
        std::string names;
        for (const Control control : game.context().bindings().controls(action))
            names += (names.empty() ? "" : " ") + name_of(control);
        return names;
    }
    [[nodiscard]] std::string status() const { return game.value("controls.status").text(); }

    Game game{config()};
};

TEST_F(Controls, AKeyReplacesTheKeysAndAButtonTheButtons) {
    play(game, "choose \"Jump\"\ntap K");
    EXPECT_EQ(of(jump), "K pad:south");
    play(game, "choose \"Jump\"\ntap pad:north");
    EXPECT_EQ(of(jump), "K pad:north");
    EXPECT_EQ(game.context().settings().list("controls.jump", {}), (std::vector<std::string>{"K", "pad:north"}));
    play(game, "choose \"Back\"\ntap Space\ntap K\nwait 1\nexpect jump 1/0/1");
}

TEST_F(Controls, TheCapturedKeyDoesNothingElse) {
    play(game, "choose \"Jump\"\ndown Down\nwait 60\nup Down\nexpect focus Jump");
    play(game, "choose \"Jump\"\ntap Return\nchoose \"Dash\"\ntap Z");
    EXPECT_EQ(of(jump) + ", " + of(dash), "Return pad:south, Z pad:west");
}

TEST_F(Controls, M2BackDuringACaptureOnlyEndsTheCapture) {
    for (const char* way : {"tap Escape", "tap pad:east", "tap mouse:left", "window blur\nwindow focus"}) {
        play(game, format("choose \"Jump\"\n{}\nwait 90\ntap K\nexpect stack Level>Controls", way));
        EXPECT_EQ(of(jump), "Space pad:south") << way;
    }
    play(game, "tap Escape\nexpect stack Level");
}

TEST_F(Controls, BackBecomesTheControlIfItIsHeld) {
    play(game, "choose \"Jump\"\ndown pad:east\nwait 61\nup pad:east\nexpect stack Level>Controls");
    EXPECT_EQ(of(jump), "Space pad:east");
}

TEST_F(Controls, AConflictIsSettledAndExplained) {
    play(game, "choose \"Jump\"\ntap X");
    EXPECT_EQ(of(dash), "C pad:west");
    EXPECT_EQ(status(), "{control} was taken from {other}.");
    play(game, "choose \"Jump\"\ntap C");
    EXPECT_EQ(of(dash), "X pad:west");
    EXPECT_TRUE(status().ends_with("now has {now}."));
    play(game, "choose \"Shoot\"\ntap pad:west");
    EXPECT_EQ(of(dash), "X");
    EXPECT_TRUE(status().ends_with("now has none."));
}

TEST_F(Controls, M4TheLastControlOfAMenuActionCannotBeTakenOrCleared) {
    play(game, "choose \"Menu up\"\ntap S\nchoose \"Menu left\"\ntap Down");
    EXPECT_TRUE(status().contains("cannot be taken"));
    play(game, "choose \"Menu left\"\ntap pad:south\ntap Delete");
    EXPECT_TRUE(status().contains("cannot be left without"));
    EXPECT_EQ(of(menu::down), "Down pad:dpdown " + name_of(Pad::stick_down));
    EXPECT_TRUE(std::ranges::equal(game.context().bindings().controls(menu::left), menu::left.defaults()));
    EXPECT_TRUE(game.context().bindings().does(Pad::south, menu::confirm));
}

TEST_F(Controls, AGamepadAloneRebindsClearsResetsAndLeaves) {
    play(game, "tap pad:south\ntap pad:north\ntap pad:dpdown\ntap pad:west");
    EXPECT_EQ(of(jump) + ", " + of(dash), "Space pad:north, X C");
    play(game, "tap pad:dpup\ntap pad:dpup\nexpect focus Reset\ntap pad:south\ntap pad:east\nexpect stack Level");
    EXPECT_EQ(of(jump) + ", " + of(dash), "Space pad:south, X C pad:west");
}

TEST_F(Controls, NoRunOfPressesLeavesAMenuActionWithoutAKeyOrAButton) {
    constexpr auto controls =
        std::to_array<Control>({Key::enter, Key::space, Key::up, Key::down, Key::w, Key::s, Key::del, Key::k,
                                Pad::south, Pad::up, Pad::down, Pad::west, Pad::stick_up, Mouse::right});
    Rng rng(4);
    for (int press = 0; press < 2000; ++press) {
        if (game.form() == nullptr) game.stack().push<ControlsScene>().value();
        const Control control = controls.at(rng.below(controls.size()));
        for (const bool down : {true, false}) game.handle(ControlChanged{control, down});
        for (const Action& action : menu::all) {
            for (const Device device : {Device::keyboard, Device::pad})
                ASSERT_TRUE(
                    std::ranges::contains(game.context().bindings().controls(action), device, &Control::device));
        }
    }
}

} // namespace
} // namespace gr::test
