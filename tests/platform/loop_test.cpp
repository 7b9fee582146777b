// The whole of gr::run in a window of SDL's dummy driver, which needs no display.
#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/greenroom.hpp>
#include <greenroom/platform/sdl_hooks.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace gr {
namespace {

using namespace literals;

constexpr Action jump{"jump", Key::space};
constexpr Action pause_game{"pause", Key::escape};

struct Pause : MenuScene {
    explicit Pause(Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
    }
};

struct Level : Scene {
    std::vector<SpriteInstance> dust{50};
    int jumps = 0;
    int ticks = 0;

    explicit Level(Context& game) : Scene(game) {
        pause_with<Pause>(pause_game);
        expose("jumps", [this] { return jumps; });
        expose("ticks", [this] { return ticks; });
    }
    void update(const Tick& tick) override {
        ++ticks;
        for (SpriteInstance& mote : dust) mote.at = {random().between(0.0F, 64.0F), random().between(0.0F, 36.0F)};
        if (!tick.input.pressed(jump)) return;
        ++jumps;
        game().set_size({64, 32});
        game().send(CopyText{"jumped"});
    }
    void draw(Canvas& canvas) const override { canvas.squares(dust); }
};

void push(SDL_Event event) { SDL_PushEvent(&event); }
void press(SDL_Scancode key) { push({.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = key, .down = true}}); }
void close_window() { push({.type = SDL_EVENT_QUIT}); }

/// The parameter is whether the game has a thread of its own.
class Loop : public testing::TestWithParam<bool> {
protected:
    /// SDL forgets some hints when its video stops, but not the environment.
    Loop() {
        for (const char* driver : {SDL_HINT_VIDEO_DRIVER, SDL_HINT_AUDIO_DRIVER})
            SDL_SetEnvironmentVariable(SDL_GetEnvironment(), driver, "dummy", true);
    }

    int play(std::vector<std::string> words = {}) {
        words.insert(words.begin(), {"loop", "--size", "128x72", "--renderer", "software"});
        if (words.back() != "--headless") {
            words.insert(words.end(), {"--data-dir", to_utf8(folder / "data")});
            if (GetParam()) words.emplace_back("--threads");
        }
        std::vector<char*> argv;
        argv.reserve(words.size());
        for (std::string& word : words) argv.push_back(word.data());
        return run<Level>(static_cast<int>(argv.size()), argv.data(), config, hooks);
    }

    test::TempFolder folder;
    Config config{.size = {64, 36}};
    SdlHooks hooks;
};

TEST_P(Loop, PlaysAsItDoesWithoutAWindow) {
    const std::string shot = to_utf8(folder / "shot.png");
    const auto script = [&](std::string_view last) {
        return to_utf8(folder.write("script", format("wait 3\ntap Space\nwait 3\ntap Escape\nwait 2\nchoose Resume\n"
                                                     "wait 3\nexpect jumps 1\n{} \"{}\"",
                                                     last, shot)));
    };
    const std::string replay = to_utf8(folder / "run.replay");
    std::string copied;
    hooks.release = [&] {
        copied = std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
    };
    ASSERT_EQ(play({"--script", script("screenshot"), "--record", replay}), 0);
    EXPECT_EQ(copied, "jumped");
    EXPECT_EQ(read_image(to_path(shot)).value().size, (Vec2i{128, 64}));
    EXPECT_EQ(play({"--replay", replay, "--headless"}), 0); // which checks the state of every tick
    EXPECT_EQ(play({"--script", script("compare"), "--headless"}), 0);
    EXPECT_EQ(play({"--replay", replay}), 0);
}

TEST_P(Loop, TheGameRunsOnAnotherThreadOnlyIfAsked) {
    std::thread::id drawn_on;
    std::thread::id shown_on;
    hooks.draw_surface = [&](const SurfacePass&) {
        shown_on = std::this_thread::get_id();
        close_window();
    };
    config.draw = [&](const Context&, Canvas&) { drawn_on = std::this_thread::get_id(); };
    ASSERT_EQ(play(), 0);
    EXPECT_EQ(shown_on, std::this_thread::get_id());
    EXPECT_EQ(drawn_on != shown_on, GetParam());
}

TEST_P(Loop, ABugInATickEndsTheRun) {
    config.update = [](Context&, Seconds) { require(false, "on purpose"); };
    EXPECT_EQ(play(), 3);
}

TEST_P(Loop, AHookSeesEventsFirstAndCanKeepThem) {
    int seen = 0;
    hooks.opened = [](SDL_Window*) {
        std::ranges::for_each(std::array{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SPACE}, press);
    };
    hooks.event = [&](const SDL_Event& event) {
        seen += event.type == SDL_EVENT_KEY_DOWN ? 1 : 0;
        return event.type == SDL_EVENT_KEY_DOWN && event.key.scancode == SDL_SCANCODE_ESCAPE;
    };
    std::string stack;
    int jumps = 0;
    config.update = [&](Context& game, Seconds) {
        stack = game.stack().names();
        jumps = static_cast<const Level&>(*game.stack().scenes().front()).jumps;
    };
    ASSERT_EQ(play({"--ticks", "3"}), 0);
    EXPECT_EQ(seen, 2);
    EXPECT_EQ(stack, "Level");
    EXPECT_EQ(jumps, 1);
}

TEST_P(Loop, NoHookRunsWithoutAWindow) {
    int calls = 0;
    hooks = {.opened = [&](SDL_Window*) { ++calls; },
             .draw_surface = [&](const SurfacePass&) { ++calls; },
             .release = [&] { ++calls; }};
    const Path script = folder.write("script", format("wait 2\nscreenshot \"{}\"", to_utf8(folder / "shot.png")));
    ASSERT_EQ(play({"--script", to_utf8(script), "--headless"}), 0);
    EXPECT_EQ(calls, 0);
}

/// As Windows does in a drag: the wait for events does not return, and SDL tells its watchers when a frame is due.
TEST_P(Loop, GoesOnWhileTheWindowIsDragged) {
    int ticks = 0;
    int shown = 0;
    int shown_in_drag = 0;
    config.update = [&](Context&, Seconds) { ++ticks; };
    hooks.draw_surface = [&](const SurfacePass&) { ++shown; };
    hooks.opened = [](SDL_Window*) { push({.type = SDL_EVENT_USER}); };
    hooks.event = [&](const SDL_Event& event) {
        if (event.type != SDL_EVENT_USER) return false;
        for (int beat = 0; beat < 5; ++beat) {
            SDL_Delay(20);
            push({.window = {.type = SDL_EVENT_WINDOW_EXPOSED, .data1 = 1}});
        }
        shown_in_drag = shown;
        EXPECT_GE(ticks, 4);
        close_window();
        return true;
    };
    ASSERT_EQ(play(), 0);
    EXPECT_GE(shown_in_drag, 4);
}

/// A slow machine draws fewer frames still.
TEST_P(Loop, AStillMenuRestsAndAKeyWakesIt) {
    std::uint64_t frames_at_rest = 0;
    std::string stack;
    hooks.opened = [](SDL_Window*) { press(SDL_SCANCODE_ESCAPE); };
    config.draw = [&](const Context& game, Canvas&) {
        if (game.stack().ticks() > 80 && game.stack().ticks() < 110) ++frames_at_rest;
    };
    config.update = [&](Context& game, Seconds) {
        if (game.stack().ticks() == 110) press(SDL_SCANCODE_RETURN);
        stack = game.stack().names();
    };
    ASSERT_EQ(play({"--ticks", "125"}), 0);
    EXPECT_LE(frames_at_rest, 10U);
    EXPECT_EQ(stack, "Level");
}

INSTANTIATE_TEST_SUITE_P(, Loop, testing::Bool(), [](const auto& test) { return test.param ? "threads" : "single"; });

} // namespace
} // namespace gr
