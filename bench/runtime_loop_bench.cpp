// The main loop itself, through gr::run in a window, with a pass that marks each frame as it is shown.
//
// frame.worst is the CPU time of the main thread in the longest frame of the platformer from its splash through the
// title, a load, play, the pause menu and a restart, beside twice the median frame of that run. threads.frame is the
// time from frame to frame of a game whose logic and drawing together are too much for one refresh, and threads.latency
// the time from a key to the frame that shows it in a game with little to do.
#include "../games/platformer/config.hpp"
#include "harness.hpp"
#include "love.hpp"
#include "suites.hpp"

#include <greenroom/platform/sdl_hooks.hpp>

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

void play(gr::Config config, const gr::SdlHooks& hooks, std::vector<std::string> words) {
    const GameFolder data({});
    words.insert(words.begin(), {"bench", "--size", "1280x720", "--renderer", "software", "--data-dir", data.path()});
    std::vector<char*> argv(words.size());
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    const int status = gr::run(static_cast<int>(argv.size()), argv.data(), std::move(config), hooks, {"platformer"});
    gr::require(status == 0, "the game failed");
}

double milliseconds_since(std::chrono::nanoseconds& mark, Clock clock) {
    const auto before = std::exchange(mark, now(clock));
    return static_cast<double>((mark - before).count()) / 1e6;
}

void push(SDL_Event event) { SDL_PushEvent(&event); }

void measure_worst_frame(Runner& runner) {
    if (!runner.wants("frame.worst")) return;
    const GameFolder folder({{"script", std::string("until Title\nwait 20\nchoose \"New game\"\nuntil Level\n"
                                                    "down Right\nwait 85\nup Right\ntap Escape\nwait 10\n"
                                                    "choose Restart\nuntil Level\nwait 30")}});
    gr::Path level;
    gr::Config config = platformer_config(level);
    std::string moment;
    config.draw = [&](const gr::Context& game, gr::Canvas&) {
        moment = gr::format("tick {} of {}", game.stack().ticks(), game.stack().names());
    };
    std::vector<std::pair<double, std::string>> frames;
    auto mark = now(Clock::thread_cpu);
    const auto note = [&](const gr::SurfacePass&) {
        frames.emplace_back(milliseconds_since(mark, Clock::thread_cpu), moment);
    };
    play(config, {.draw_surface = note}, {"--script", folder.path() / "script"});

    constexpr int frames_of_startup = 2;
    frames.erase(frames.begin(), frames.begin() + frames_of_startup);
    std::ranges::sort(frames);
    const double twice_median = 2 * frames[frames.size() / 2].first;
    const auto over = std::ranges::count_if(frames, [&](const auto& frame) { return frame.first > twice_median; });
    runner.measure({.name = "frame.worst",
                    .unit = "ms",
                    .ours = [&] { return frames.back().first; },
                    .peers = {{"twice the median frame", [&] { return twice_median; }}},
                    .note = gr::format("at {}; {} of {} frames are over; software rendering", frames.back().second,
                                       over, frames.size()),
                    .samples = 1});
}

/// Motes that each steer by their nearest of many lights. The corner is lit while Space is held.
struct Swarm : gr::Scene {
    static constexpr gr::Action light{"light", gr::Key::space};

    std::vector<gr::SpriteInstance> motes;
    std::vector<gr::Vec2> lights{32};
    bool lit = false;

    Swarm(gr::Context& game, int count) : Scene(game), motes(count) {
        const auto anywhere = [this] { return gr::Vec2{random().unit(), random().unit()} * gr::Vec2{640, 360}; };
        for (gr::SpriteInstance& mote : motes) mote = {.at = anywhere(), .tint = gr::white.faded(0.5F), .scale = 12};
        std::ranges::generate(lights, anywhere);
    }
    void update(const gr::Tick& tick) override {
        lit = tick.input.held(light);
        for (gr::SpriteInstance& mote : motes) {
            const auto distance = [&](gr::Vec2 to) { return gr::length(to - mote.at); };
            const gr::Vec2 way = *std::ranges::min_element(lights, {}, distance) - mote.at;
            mote.at = mote.at + gr::Vec2{way.y, -way.x} * tick.dt();
        }
    }
    void draw(gr::Canvas& canvas) const override {
        canvas.sharpen();
        canvas.squares(motes);
        canvas.fill({0, 0, 8, 8}, lit ? gr::white : gr::black);
    }
};

/// The mean of what `sample` gives, which is asked after each frame until it has given enough.
double mean_over_frames(int motes, bool threads, gr::FunctionRef<std::optional<double>(bool lit)> sample) {
    constexpr int unsettled = 3;
    constexpr int wanted = 20;
    int count = 0;
    double sum = 0;
    const auto pass = [&](const gr::SurfacePass& shown) {
        const std::optional<double> value = sample((*static_cast<Uint32*>(shown.surface->pixels) & 0xff) != 0);
        if (value) ++count;
        if (!value || count <= unsettled || count > unsettled + wanted) return;
        sum += *value;
        if (count == unsettled + wanted) push({.type = SDL_EVENT_QUIT});
    };
    const gr::Config config{.step = gr::FixedStep(gr::Seconds::zero()),
                            .start = [&](gr::Context& game) { game.stack().push<Swarm>(motes); }};
    play(config, {.draw_surface = pass}, threads ? std::vector<std::string>{"--threads"} : std::vector<std::string>());
    return sum / wanted;
}

double frame_time(bool threads) {
    auto mark = now(Clock::wall);
    return mean_over_frames(100'000, threads, [&](bool) { return milliseconds_since(mark, Clock::wall); });
}

/// The key goes down or up just after a frame, which is the worst moment, as soon as the last change has been seen.
double latency(bool threads) {
    auto mark = now(Clock::wall);
    bool held = false;
    return mean_over_frames(100, threads, [&](bool lit) -> std::optional<double> {
        if (lit != held) return std::nullopt;
        held = !held;
        push({.key = {
                  .type = held ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .scancode = SDL_SCANCODE_SPACE, .down = held}});
        return milliseconds_since(mark, Clock::wall);
    });
}

void run(Runner& runner) {
    measure_worst_frame(runner);
    for (const auto& [name, measure] : {std::pair("threads.frame", &frame_time), {"threads.latency", &latency}}) {
        runner.measure({.name = name,
                        .unit = "ms",
                        .ours = [&] { return measure(true); },
                        .peers = {{"without --threads", [&] { return measure(false); }}},
                        .note = "software rendering",
                        .samples = 3});
    }
}

} // namespace

Suite loop_suite() {
    return {.name = "loop",
            .benchmarks = {"frame.worst", "threads.frame", "threads.latency"},
            .run = run,
            .environment = {"SDL_AUDIO_DRIVER=dummy"},
            .needs_display = true};
}

} // namespace bench
