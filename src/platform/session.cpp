#include "session.hpp"

#include <greenroom/draw/atlas.hpp>

#include <iostream>

namespace gr::detail {
namespace {

using playtest::Ending;

/// How often a game that cannot be seen still gets a frame. Within the catch-up limit, so it loses no time.
constexpr Seconds unseen_interval{0.1};
/// How often it looks for files that were saved in an editor.
constexpr std::chrono::milliseconds reload_interval{400};

void log_notices(Renderer& renderer, Game& game) {
    for (const std::string& notice : renderer.take_notices()) game.context().log().warn("{}", notice);
}

} // namespace

Session::Session(playtest::Run& run, const Options& options, std::optional<playtest::Script> script,
                 std::unique_ptr<playtest::Inspector> inspector)
    : run_(&run), game_(&run.game()), options_(&options), inspector_(std::move(inspector)) {
    if (!script) return;
    player_.emplace(*game_, std::move(*script),
                    playtest::Hooks{.print = [](std::string_view line) { std::cout << line << '\n'
                                                                                   << std::flush; },
                                    .capture = [this] { return capture(); },
                                    .send = [this](const Event& event) { handle(event); }});
}

Session::~Session() { run_->connect_window({}); }

Ending Session::play() {
    if (options_->headless || game_->start_error()) {
        play_headless();
    } else if (const Result<> played = play_in_window(); !played) {
        return playtest::bad_input(played.error());
    }
    return *ending_;
}

bool Session::going() {
    if (ending_) return false;
    const bool live = run_->live();
    if (game_->start_error()) {
        ending_ = playtest::bad_input(*game_->start_error());
    } else if (run_->over()) {
        ending_ = Ending();
    } else if (const auto playing = !live ? true : player_ ? player_->advance() : !game_->finished(); playing != true) {
        ending_ = playing.transform([](bool) {});
    } else if (options_->ticks && game_->stack().ticks() >= *options_->ticks && !game_->stack().loading()) {
        if (player_) game_->context().log().warn("--ticks ended the run before the end of its script");
        ending_ = Ending();
    }
    return !ending_;
}

void Session::frame(Seconds elapsed) {
    // A script counts ticks, and would wait for ever in the inspector's pause.
    const std::optional<Seconds> paced = inspector_ && !player_ ? inspector_->pace(elapsed) : elapsed;
    if (paced) run_->frame(*paced, [this] { return going(); });
}

void Session::handle(const Event& event) {
    if (!inspector_ || !inspector_->handle(event)) run_->handle(event);
}

void Session::play_headless() {
    const bool endless = !player_ && !options_->ticks;
    if (going() && endless && !options_->replay)
        game_->context().log().info("with neither --script nor --ticks, this runs until the game ends by itself");

    // What ended an unfinished run may have been in its drawing.
    const bool draws = run_->replay() != nullptr && run_->replay()->ending() == playtest::Replay::Ending::unfinished;
    for (fit_picture(); going();) {
        if (options_->fps) {
            frame(Seconds(1 / *options_->fps));
        } else {
            run_->tick();
        }
        if (options_->fps || draws) run_->draw(drawn_);
        if (endless && options_->replay && run_->live()) ending_ = Ending(); // there is nobody to hand over to
    }
}

Result<> Session::open_window() {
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
    window_.emplace(std::move(*opened));
    run_->connect_window([this](const WindowCommand& command) { window_->perform(command); });
    fit_picture();
    return {};
}

Result<> Session::play_in_window() {
    if (Result<> opened = open_window(); !opened) return opened;
    Time::time_point deadline = last_frame_ = Time::now();
    next_reload_ = deadline + reload_interval;
    for (take_events(deadline); going(); take_events(deadline)) {
        if (Result<> presented = present(); !presented) return presented;
        // Where showing waits for the display, the deadline has already passed.
        const Seconds interval = window_->visible() ? window_->refresh_interval() : unseen_interval;
        deadline = std::max(deadline + std::chrono::duration_cast<Time::duration>(interval), Time::now());
    }
    return {};
}

Result<> Session::present() {
    const Time::time_point now = Time::now();
    if (now >= next_reload_ && run_->live()) {
        next_reload_ = now + reload_interval;
        if (game_->reload_changed_files()) shown_ = {}; // the same quads may now show other pixels
    }
    const bool was_live = run_->live();
    frame(now - std::exchange(last_frame_, now));
    if (run_->live() != was_live) last_frame_ = Time::now(); // the time that skipping took is not to be caught up
    play_sounds();
    if (game_->finished() || !window_->visible()) return {};
    if (game_->stack().top() != nullptr && !std::exchange(announced_, true))
        game_->context().log().info("drawing with {}", window_->renderer().description());

    fit_picture();
    run_->draw(drawn_);
    if (inspector_) {
        inspector_->note_frame(Time::now() - now);
        inspector_->draw_over(drawn_);
    }
    return show();
}

void Session::play_sounds() {
    if (std::exchange(rewinds_heard_, run_->rewinds()) != run_->rewinds()) {
        speakers_.reset();
        Result<AudioDevice> opened = AudioDevice::open();
        if (opened) speakers_ = std::move(*opened);
        if (!opened) game_->context().log().info("playing without sound: {}", opened.error().message);
    }
    run_->take_sounds([this](std::span<const SoundCommand> commands) {
        if (speakers_) speakers_->apply(commands);
    });
}

Result<> Session::show() {
    if (window_->needs_showing() || drawn_ != shown_) {
        if (Result<> done = window_->show(drawn_); !done) return done;
        std::swap(drawn_, shown_);
        log_notices(window_->renderer(), *game_);
    }
    window_->renderer().upload_ahead(game_->context().assets().shared<Atlas>());
    return {};
}

void Session::take_events(Time::time_point deadline) {
    while (const auto event = window_->next_event(std::max<Seconds>(deadline - Time::now(), {}))) {
        const bool closing = *event == Event(WindowChange::close);
        // A script is the only player, so that it plays the same with a window as without.
        if (!player_ || closing) handle(*event);
        if (closing) ending_ = Ending();
    }
}

void Session::fit_picture() {
    const Vec2i size = game_->context().size();
    if (window_) {
        window_->set_logical_size(size);
        game_->set_picture_size(window_->picture_size());
    } else if (options_->size) {
        game_->set_picture_size(letterbox(size, *options_->size, game_->config().whole_steps).size());
    }
}

Result<Bitmap> Session::capture() {
    fit_picture();
    Frame frame;
    game_->draw(frame, 1);
    if (inspector_) inspector_->draw_over(frame);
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
