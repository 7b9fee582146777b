// A steady frame of either game allocates nothing, with all that the main loop does: recording, sound, the watch on
// files and the software renderer.
#include "../../games/platformer/config.hpp"
#include "../../games/snake/menus.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

#include <greenroom/platform/window.hpp>
#include <greenroom/playtest/player.hpp>
#include <greenroom/playtest/run.hpp>

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

namespace gr {
namespace {

class Steady : public testing::Test {
protected:
    void begin(Config config, std::string_view game, std::string_view commands) {
        SDL_SetEnvironmentVariable(SDL_GetEnvironment(), SDL_HINT_VIDEO_DRIVER, "dummy", true);
        window_ =
            Window::open({.logical_size = config.size, .size = config.size, .backend = Backend::software}).value();
        const auto launch = [game] { return Launch{.assets = to_path(GAMES) / game / "assets", .audible = true}; };
        run_ =
            playtest::Run::begin(std::move(config), {.launch = launch, .keep_in = folder_.path(), .rewindable = true})
                .value();
        play(commands);
    }

    void play(std::string_view commands) {
        const auto played = playtest::play(run_->game(), commands);
        ASSERT_TRUE(played) << played.error().message;
    }

    /// Each key is held for a third of a second. The first rounds bring every buffer to its size.
    long allocations_in_a_round(std::initializer_list<Key> keys) {
        long before = 0;
        for (int round = 0; round < 3; ++round) {
            before = test::allocations();
            for (const Key key : keys) hold(key);
        }
        return test::allocations() - before;
    }

    [[nodiscard]] std::string value(std::string_view name) const { return run_->game().value(name).text(); }

private:
    void hold(Key key) {
        run_->handle(ControlChanged{key, true});
        for (int frame = 0; frame < 16; ++frame) {
            run_->frame(Seconds(1.0 / 48), [] { return true; });
            run_->take_sounds([](std::span<const SoundCommand>) {});
            run_->draw(frames_.at(frame % 2));
        }
        run_->handle(ControlChanged{key, false});
        EXPECT_FALSE(run_->game().reload_changed_files());
        EXPECT_TRUE(window_->show(frames_[1]));
    }

    test::TempFolder folder_;
    std::optional<playtest::Run> run_;
    std::optional<Window> window_;
    std::array<Frame, 2> frames_;
};

TEST_F(Steady, APlatformerThatRunsAndJumpsOrIsPausedAllocatesNothing) {
    Path level = "meadow.tmx";
    begin(platformer_config(level), "platformer", "until Level");
    EXPECT_EQ(allocations_in_a_round({Key::right, Key::space, Key::left}), 0);
    EXPECT_EQ(value("hero.jumps"), "3");

    play("tap Escape\nexpect stack Level>Pause");
    EXPECT_EQ(allocations_in_a_round({Key::z}), 0);
}

TEST_F(Steady, ASnakeThatGoesRoundOrIsPausedAllocatesNothing) {
    begin(starting_with<snake::Title>({.size = {400, 240}}), "snake", "choose \"New game\"\nuntil Board");
    EXPECT_EQ(allocations_in_a_round({Key::up, Key::right, Key::down, Key::left}), 0);
    EXPECT_GT(std::stoi(value("steps")), 12);

    play("tap Escape\nexpect stack Board>Pause");
    EXPECT_EQ(allocations_in_a_round({Key::z}), 0);
}

} // namespace
} // namespace gr
