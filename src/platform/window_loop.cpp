#include "window_loop.hpp"

#include "drag_watch.hpp"

#include <greenroom/draw/atlas.hpp>

#include <algorithm>

namespace gr::detail {
namespace {

using namespace std::chrono_literals;

/// How long a menu must stand still, with no event, before it rests.
constexpr auto stillness_before_rest = 1s;

/// Within the catch-up limit, so that a game at rest loses no time.
Seconds rest_interval(const FixedStep& step) {
    const Seconds tick = step.variable() ? FixedStep().length() : step.length();
    return std::min<Seconds>(100ms, tick * step.most_per_frame() * 0.75);
}

} // namespace

playtest::Ending WindowLoop::play(Session& session, const Options& options, const SdlHooks& hooks) {
    const Game& game = session.run().game();
    auto window = Window::open({.title = game.config().name,
                                .icon = options.icon,
                                .logical_size = game.context().size(),
                                .size = options.size,
                                .resizable = game.config().resizable,
                                .whole_steps = game.config().whole_steps,
                                .display = game.context().preferences().display,
                                .backend = options.backend,
                                .hooks = &hooks});
    if (!window) return playtest::bad_input({window.error().message + ". To run without a window, pass --headless."});

    WindowLoop loop(session, std::move(*window), options.threads);
    DragWatch dragging([&loop] { loop.turn(true); });
    while (!session.ending()) {
        dragging.during([&loop] { loop.take_events(); });
        loop.turn(false);
    }
    return *session.ending();
}

WindowLoop::WindowLoop(Session& session, Window window, bool threaded)
    : session_(&session), game_(&session.run().game()), window_(std::move(window)), handover_(threaded) {
    session.run().connect_window(
        [this](const WindowCommand& command) { handover_.on_display([&] { window_.perform(command); }); });
    session.take_screenshot = [this] {
        Result<Bitmap> picture;
        handover_.on_display([&] {
            measure_window();
            picture = session_->capture(window_.renderer());
        });
        return picture;
    };
}

WindowLoop::~WindowLoop() {
    session_->run().connect_window({});
    session_->take_screenshot = nullptr;
}

void WindowLoop::take_events() {
    const auto patience = [this] {
        const Time::time_point deadline = events_.empty() ? rest_until_.value_or(next_frame_) : next_frame_;
        return std::max<Seconds>(deadline - Time::now(), {});
    };
    while (auto event = window_.next_event(patience())) events_.push_back(std::move(*event));
}

void WindowLoop::turn(bool repaint) {
    const bool visible = window_.visible();
    const bool stirred = !events_.empty();
    repaint |= visible && reload(); // the same quads may now show other pixels
    // At rest, drawing is most of the work, so every other frame goes without.
    draws_ = visible && (!rest_until_ || !draws_ || stirred || repaint || window_.needs_showing());
    measure_window();

    std::optional<Result<>> shown;
    const bool changed = handover_.turn([&](Frame& frame) { return make(frame); },
                                        [&](const Frame& frame, bool fresh) {
                                            if (visible) shown = show(frame, fresh || repaint);
                                        });
    if (shown && !*shown) session_->end(playtest::bad_input(shown->error()));
    if (shown && game_->stack().top() != nullptr && !std::exchange(announced_, true))
        game_->context().log().info("drawing with {}", window_.renderer().description());
    play_sounds();
    session_->log_notices(window_.renderer());
    const bool uploading = visible && window_.renderer().upload_ahead(game_->context().assets().shared<Atlas>());
    plan_next(changed || stirred || uploading || window_.needs_showing(), visible);
}

bool WindowLoop::make(Frame& frame) {
    const Time::time_point start = Time::now();
    // The time of a rest passed before the events that ended it, and must not come after them in a lump.
    if (rest_until_) advance();
    for (const Event& event : events_) session_->handle_real(event);
    events_.clear();
    if (!rest_until_) advance();
    if (!draws_ || session_->ending() || game_->finished()) return false;

    fit_picture();
    session_->draw(frame, [start] { return Seconds(Time::now() - start); });
    return true;
}

void WindowLoop::advance() {
    if (!session_->going()) return;
    const bool was_live = session_->run().live();
    const Time::time_point now = Time::now();
    session_->frame(now - std::exchange(last_frame_, now));
    if (session_->run().live() != was_live) last_frame_ = Time::now(); // the time of a skip is not to be caught up
}

void WindowLoop::fit_picture() {
    if (game_->context().size() != logical_size_) handover_.on_display([this] { measure_window(); });
    game_->set_picture_size(picture_size_); // a rewind makes the game anew
}

void WindowLoop::measure_window() {
    logical_size_ = game_->context().size();
    window_.set_logical_size(logical_size_);
    picture_size_ = window_.picture_size();
    game_->set_picture_size(picture_size_);
}

Result<> WindowLoop::show(const Frame& frame, bool fresh) {
    return fresh || window_.needs_showing() ? window_.show(frame) : Result<>();
}

bool WindowLoop::reload() {
    const Time::time_point now = Time::now();
    if (now < next_reload_ || !session_->run().live()) return false;
    next_reload_ = now + reload_interval * (rest_until_ ? 2 : 1);
    return game_->reload_changed_files();
}

void WindowLoop::play_sounds() {
    playtest::Run& run = session_->run();
    if (std::exchange(rewinds_heard_, run.rewinds()) != run.rewinds()) {
        speakers_.reset();
        Result<AudioDevice> opened = AudioDevice::open();
        if (opened) speakers_ = std::move(*opened);
        if (!opened) game_->context().log().info("playing without sound: {}", opened.error().message);
    }
    run.take_sounds([this](std::span<const SoundCommand> commands) {
        if (speakers_) speakers_->apply(commands);
    });
}

void WindowLoop::plan_next(bool lively, bool visible) {
    const Time::time_point now = Time::now();
    const auto after = [](Time::time_point start, Seconds time) {
        return start + std::chrono::duration_cast<Time::duration>(time);
    };
    // Where showing waits for the display, the next frame is due already.
    const Time::time_point begun = rest_until_ ? last_frame_ : next_frame_;
    next_frame_ = std::max(after(begun, window_.refresh_interval()), now);

    if (lively || game_->form() == nullptr || game_->stack().loading()) still_since_ = now;
    rest_until_.reset();
    if (!visible || now - still_since_ >= stillness_before_rest)
        rest_until_ = std::max(after(last_frame_, rest_interval(game_->config().step)), next_frame_);
}

} // namespace gr::detail
