// replay.speed: ten minutes of restless play in the platformer, read from a file and played back with every tick
// checked, from the start of the game and with all its loads. Only ticks in which a level runs count towards the ten
// minutes. replay.size is that file. replay.recording is what recording to a file adds to a tick, beside a whole frame
// of the same play in a window.
#include "../games/platformer/config.hpp"
#include "harness.hpp"
#include "suites.hpp"

#include <greenroom/platform/window.hpp>
#include <greenroom/playtest/player.hpp>
#include <greenroom/playtest/run.hpp>

#include <random>

namespace bench {
namespace {

using gr::playtest::Plan;
using gr::playtest::Run;

constexpr int ten_minutes = 36'000;

/// A player who heads right, turns back now and then, and jumps all the time: about seven key events a second.
class Restless {
public:
    explicit Restless(Plan plan) : run_(begin(std::move(plan))) {}

    Run begin(Plan plan) {
        plan.launch = [] { return gr::Launch{.assets = PLATFORMER_ASSETS}; };
        return Run::begin(platformer_config(level_), std::move(plan)).value();
    }

    void play(int ticks) {
        for (gr::Game& game = run_.game(); ticks > 0; run_.tick()) {
            if (game.form() != nullptr) {
                gr::require(gr::playtest::play(game, "tap Return").has_value(), "the script failed");
                continue;
            }
            --ticks;
            if (random_.chance(0.08F)) set(gr::Key::space, jumping_ = !jumping_);
            if (!random_.chance(going_back_ ? 0.05F : 0.012F)) continue;
            going_back_ = !going_back_;
            set(gr::Key::left, going_back_);
            set(gr::Key::right, !going_back_);
        }
    }

    [[nodiscard]] Run& run() { return run_; }

private:
    void set(gr::Key key, bool down) { run_.handle(gr::ControlChanged{key, down}); }

    gr::Path level_ = gr::Path(PLATFORMER_ASSETS) / "meadow.tmx";
    Run run_;
    gr::Rng random_{1};
    bool jumping_ = false;
    bool going_back_ = true;
};

void measure_speed(Runner& runner, const gr::Path& file, int ticks) {
    const std::string size = ticks == ten_minutes ? "" : gr::format("/{}", ticks);
    if (!runner.wants("replay.speed" + size) && !runner.wants("replay.size" + size)) return;
    Restless player({.record = file});
    player.play(ticks);
    gr::require(player.run().finish().has_value(), "the recording failed");

    const auto play_back = [&] {
        Run run = player.begin({.replay = gr::playtest::Replay::read(file).value()});
        while (!run.over()) run.tick();
        gr::require(run.finish() && run.game().hash() == player.run().game().hash(), "the replay differs");
    };
    runner.measure({.name = "replay.speed" + size,
                    .unit = "ms",
                    .ours = [&] { return milliseconds(Clock::wall, play_back); },
                    .peers = {{"real time", [&] { return ticks * 1000.0 / 60; }}},
                    .note = "the aim is a ratio of 1200",
                    .samples = ticks > ten_minutes ? 1 : 5});
    runner.measure({.name = "replay.size" + size,
                    .unit = "KB",
                    .ours = [&] { return static_cast<double>(file_size(file)) / 1000; },
                    .peers = {{"the aim", [&] { return 100.0 * ticks / ten_minutes; }}},
                    .samples = 1});
}

void measure_recording(Runner& runner, const gr::Path& file) {
    if (!runner.wants("replay.recording")) return;
    constexpr int ticks = 6000;
    const auto tick_with = [&](Plan plan) {
        Restless player(std::move(plan));
        return nanoseconds(Clock::wall, [&] { player.play(ticks); }) / 1000 / ticks;
    };

    constexpr int frames = 60;
    gr::Window window = gr::Window::open({.size = gr::Vec2i{1280, 720}, .display = {.vsync = false}}).value();
    Restless shown({});
    shown.run().game().set_picture_size(window.picture_size());
    gr::Frame frame;
    const auto show_frames = [&] {
        for (int i = 0; i < frames; ++i) {
            shown.play(1);
            shown.run().draw(frame);
            gr::require(window.show(frame).has_value(), "the frame was not shown");
        }
    };
    runner.measure(
        {.name = "replay.recording",
         .unit = "us/frame",
         .ours = [&] { return tick_with({.record = file, .rewindable = true}) - tick_with({}); },
         .peers = {{"a frame at 1280x720", [&] { return nanoseconds(Clock::wall, show_frames) / 1000 / frames; }}},
         .note = "the aim is a ratio of 50; software rendering"});
}

void run(Runner& runner) {
    const gr::Path file = std::filesystem::temp_directory_path() / gr::format("greenroom-{}", std::random_device()());
    for (const int ticks : {ten_minutes, ten_minutes / 10, ten_minutes * 10}) measure_speed(runner, file, ticks);
    measure_recording(runner, file);
    std::filesystem::remove(file);
}

} // namespace

Suite replay_suite() {
    return {.name = "replay",
            .benchmarks = {"replay.speed", "replay.size", "replay.recording"},
            .run = run,
            .needs_display = true};
}

} // namespace bench
