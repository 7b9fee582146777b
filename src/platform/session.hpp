#pragma once

#include "options.hpp"

#include <greenroom/platform/window.hpp>

#include <memory>

namespace gr::detail {

/// One run of a game, with or without a window, until it ends or its script or ticks run out.
class Session {
public:
    using Ending = std::expected<void, playtest::Stop>;

    Session(Game& game, const Options& options, std::optional<playtest::Script> script);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] Ending run();

private:
    void run_headless();
    Result<> run_in_window();
    /// Passes on the window's events until the deadline.
    void take_events(std::chrono::steady_clock::time_point deadline);
    /// Lets the script have its turn. False if the run is over.
    bool going();
    /// Runs the ticks of one frame, with the script between them.
    void frame(Seconds elapsed);
    Result<Bitmap> capture(const Frame& frame);

    Game* game_;
    const Options* options_;
    std::optional<playtest::Player> player_;
    std::optional<Window> window_;
    /// For screenshots without a window. Made for the first.
    std::unique_ptr<Renderer> offscreen_;
    std::optional<Ending> ending_;
};

} // namespace gr::detail
