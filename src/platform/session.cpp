#include "session.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/draw/atlas.hpp>
#include <greenroom/platform/audio_device.hpp>

#include <iostream>

namespace gr::detail {
namespace {

using Time = std::chrono::steady_clock;
using playtest::Exit;
using playtest::Stop;

/// How often a game that cannot be seen still gets a frame. Within the catch-up limit, so it loses no time.
constexpr Seconds unseen_interval{0.1};
/// How often it looks for files that were saved in an editor.
constexpr std::chrono::milliseconds reload_interval{400};

void log_notices(Renderer& renderer, Game& game) {
    for (const std::string& notice : renderer.take_notices()) game.context().log().warn("{}", notice);
}

} // namespace

Session::Session(Game& game, const Options& options, std::optional<playtest::Script> script)
    : game_(&game), options_(&options) {
    if (!script) return;
    player_.emplace(game, std::move(*script),
                    playtest::Outputs{.print = [](std::string_view line) { std::cout << line << '\n'
                                                                                     << std::flush; },
                                      .capture = [this](const Frame& frame) { return capture(frame); }});
}

Session::~Session() { game_->connect_window({}); }

Session::Ending Session::run() {
    if (options_->headless || game_->start_error()) {
        run_headless();
    } else if (const Result<> ran = run_in_window(); !ran) {
        return std::unexpected(Stop{Exit::bad_input, ran.error().message});
    }
    return *ending_;
}

bool Session::going() {
    if (ending_) return false;
    if (game_->start_error()) {
        ending_ = std::unexpected(Stop{Exit::bad_input, game_->start_error()->message});
    } else if (const auto playing = player_ ? player_->advance() : !game_->finished(); playing != true) {
        ending_ = playing.transform([](bool) {});
    } else if (options_->ticks && game_->stack().ticks() >= *options_->ticks && !game_->stack().loading()) {
        if (player_) game_->context().log().warn("--ticks ended the run before the end of its script");
        ending_ = Ending();
    }
    return !ending_;
}

void Session::frame(Seconds elapsed) {
    game_->frame(elapsed, [this] { return going(); });
}

void Session::run_headless() {
    const Config& config = game_->config();
    if (options_->size) game_->set_picture_size(letterbox(config.size, *options_->size, config.whole_steps).size());
    if (going() && !player_ && !options_->ticks)
        game_->context().log().info("with neither --script nor --ticks, this runs until the game ends by itself");

    for (Frame unseen; going();) {
        if (options_->fps) {
            frame(Seconds(1 / *options_->fps));
            game_->draw(unseen);
        } else {
            game_->tick();
        }
    }
}

Result<> Session::run_in_window() {
    const Config& config = game_->config();
    auto opened = Window::open({.title = config.name,
                                .icon = options_->icon,
                                .logical_size = game_->context().size(),
                                .size = options_->size,
                                .resizable = config.resizable,
                                .whole_steps = config.whole_steps,
                                .display = game_->context().preferences().display,
                                .backend = options_->backend});
    if (!opened) return fail("{}. To run without a window, pass --headless.", opened.error().message);
    Window& window = window_.emplace(std::move(*opened));
    game_->set_picture_size(window.picture_size());
    game_->connect_window([&window](const WindowCommand& command) { window.perform(command); });

    Result<AudioDevice> speakers = AudioDevice::open();
    if (!speakers) game_->context().log().info("playing without sound: {}", speakers.error().message);

    Frame drawn;
    Frame shown;
    bool announced = false;
    Time::time_point previous = Time::now();
    Time::time_point deadline = previous;
    Time::time_point next_reload = previous + reload_interval;
    while (going()) {
        const Time::time_point now = Time::now();
        if (now >= next_reload) {
            next_reload = now + reload_interval;
            if (game_->reload_changed_files()) shown = {}; // the same quads may now show other pixels
        }
        frame(now - std::exchange(previous, now));
        const auto sound_commands = game_->context().audio().take_commands();
        if (speakers) speakers->apply(sound_commands);
        if (game_->finished()) continue;
        if (game_->stack().top() != nullptr && !std::exchange(announced, true))
            game_->context().log().info("drawing with {}", window.renderer().description());

        if (window.visible()) {
            window.set_logical_size(game_->context().size());
            game_->set_picture_size(window.picture_size());
            game_->draw(drawn);
            if (window.needs_showing() || drawn != shown) {
                if (Result<> done = window.show(drawn); !done) return done;
                std::swap(drawn, shown);
                log_notices(window.renderer(), *game_);
            }
            window.renderer().upload_ahead(game_->context().assets().shared<Atlas>());
        }

        // Where showing waits for the display, the deadline has already passed.
        const Seconds interval = window.visible() ? window.refresh_interval() : unseen_interval;
        deadline = std::max(deadline + std::chrono::duration_cast<Time::duration>(interval), Time::now());
        take_events(deadline);
    }
    return {};
}

void Session::take_events(Time::time_point deadline) {
    while (const auto event = window_->next_event(std::max<Seconds>(deadline - Time::now(), {}))) {
        const bool closing = *event == Event(WindowChange::close);
        // A script is the only player, so that it plays the same with a window as without.
        if (!player_ || closing) game_->handle(*event);
        if (closing) ending_ = Ending();
    }
}

Result<Bitmap> Session::capture(const Frame& frame) {
    if (!window_ && !offscreen_) {
        auto made = Renderer::offscreen(options_->backend);
        if (!made) return fail(made.error());
        offscreen_ = std::move(*made);
    }
    Renderer& renderer = window_ ? window_->renderer() : *offscreen_;
    Result<Bitmap> picture = renderer.capture(frame);
    log_notices(renderer, *game_);
    return picture;
}

} // namespace gr::detail
