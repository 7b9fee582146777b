#pragma once

#include "options.hpp"

#include <greenroom/playtest/inspector.hpp>
#include <greenroom/playtest/player.hpp>

#include <functional>
#include <memory>

namespace gr::detail {

/// A run with its script and its inspector, until it ends or its script or ticks run out.
class Session {
public:
    /// The inspector may be null.
    Session(playtest::Run& run, const Options& options, std::optional<playtest::Script> script,
            std::unique_ptr<playtest::Inspector> inspector);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Plays all of it, as fast as it can. With a window, WindowLoop drives it by the calls that follow.
    [[nodiscard]] playtest::Ending play_headless();

    /// An event of the window's, which counts only if there is no script.
    void handle_real(const Event& event);
    /// Lets the script have its turn. False if the run is over.
    bool going();
    /// Runs the ticks of one frame, with the script between them.
    void frame(Seconds elapsed);
    /// `work` tells the inspector how long the frame has taken.
    void draw(Frame& frame, FunctionRef<Seconds()> work);
    /// The picture as of the last tick.
    [[nodiscard]] Result<Bitmap> capture(Renderer& renderer);
    void log_notices(Renderer& renderer);

    /// Only the first ending counts.
    void end(playtest::Ending ending);
    [[nodiscard]] const std::optional<playtest::Ending>& ending() const { return ending_; }
    [[nodiscard]] playtest::Run& run() const { return *run_; }

    /// For the script, where there is a window.
    std::function<Result<Bitmap>()> take_screenshot;

private:
    void handle(const Event& event);
    void fit_picture();
    Result<Bitmap> capture_offscreen();

    playtest::Run* run_;
    Game* game_;
    const Options* options_;
    std::unique_ptr<playtest::Inspector> inspector_;
    std::optional<playtest::Player> player_;
    std::optional<playtest::Ending> ending_;
    /// For screenshots without a window. Made for the first.
    std::unique_ptr<Renderer> offscreen_;
};

} // namespace gr::detail
