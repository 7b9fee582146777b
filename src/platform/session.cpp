#include "session.hpp"

#include <greenroom/platform/window.hpp>

#include <iostream>

namespace gr::detail {

using playtest::Ending;

Session::Session(playtest::Run& run, const Options& options, std::optional<playtest::Script> script,
                 std::unique_ptr<playtest::Inspector> inspector)
    : run_(&run), game_(&run.game()), options_(&options), inspector_(std::move(inspector)) {
    if (!script) return;
    player_.emplace(
        *game_, std::move(*script),
        playtest::Hooks{.print = [](std::string_view line) { std::cout << line << '\n'
                                                                       << std::flush; },
                        .capture = [this] { return take_screenshot ? take_screenshot() : capture_offscreen(); },
                        .send = [this](const Event& event) { handle(event); }});
}

Ending Session::play_headless() {
    const bool endless = !player_ && !options_->ticks;
    if (going() && endless && !options_->replay)
        game_->context().log().info("with neither --script nor --ticks, this runs until the game ends by itself");

    // What ended an unfinished run may have been in its drawing.
    const bool draws = run_->replay() != nullptr && run_->replay()->ending() == playtest::Replay::Ending::unfinished;
    Frame drawn;
    for (fit_picture(); going();) {
        if (options_->fps) {
            frame(Seconds(1 / *options_->fps));
        } else {
            run_->tick();
        }
        if (options_->fps || draws) run_->draw(drawn);
        if (endless && options_->replay && run_->live()) end({}); // there is nobody to hand over to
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

void Session::handle_real(const Event& event) {
    const bool closing = event == Event(WindowChange::close);
    // A script is the only player, so that it plays the same with a window as without.
    if (!player_ || closing) handle(event);
    if (closing) end({});
}

void Session::end(Ending ending) {
    if (!ending_) ending_ = std::move(ending);
}

void Session::draw(Frame& frame, FunctionRef<Seconds()> work) {
    run_->draw(frame);
    if (!inspector_) return;
    inspector_->note_frame(work());
    inspector_->draw_over(frame);
}

void Session::fit_picture() {
    if (options_->size)
        game_->set_picture_size(
            letterbox(game_->context().size(), *options_->size, game_->config().whole_steps).size());
}

Result<Bitmap> Session::capture(Renderer& renderer) {
    Frame frame;
    game_->draw(frame, 1);
    if (inspector_) inspector_->draw_over(frame);
    Result<Bitmap> picture = renderer.capture(frame);
    log_notices(renderer);
    return picture;
}

Result<Bitmap> Session::capture_offscreen() {
    if (!offscreen_) {
        auto made = Renderer::offscreen(options_->backend);
        if (!made) return fail(made.error());
        offscreen_ = std::move(*made);
    }
    fit_picture();
    return capture(*offscreen_);
}

void Session::log_notices(Renderer& renderer) {
    for (const std::string& notice : renderer.take_notices()) game_->context().log().warn("{}", notice);
}

} // namespace gr::detail
