#pragma once

#include "options.hpp"

#include <greenroom/platform/audio_device.hpp>
#include <greenroom/platform/window.hpp>
#include <greenroom/playtest/inspector.hpp>
#include <greenroom/playtest/player.hpp>

#include <chrono>
#include <memory>

namespace gr::detail {

/// Drives a run, with or without a window, until it ends or its script or ticks run out.
class Session {
public:
    /// The inspector may be null.
    Session(playtest::Run& run, const Options& options, std::optional<playtest::Script> script,
            std::unique_ptr<playtest::Inspector> inspector);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] playtest::Ending play();

private:
    using Time = std::chrono::steady_clock;

    void play_headless();
    Result<> play_in_window();
    Result<> open_window();
    /// Runs the ticks that are due, and shows and sounds what came of them.
    Result<> present();
    void play_sounds();
    Result<> show();
    /// Passes on the window's events until the deadline.
    void take_events(Time::time_point deadline);
    void handle(const Event& event);
    /// Lets the script have its turn. False if the run is over.
    bool going();
    /// Runs the ticks of one frame, with the script between them.
    void frame(Seconds elapsed);
    void fit_picture();
    Result<Bitmap> capture();

    playtest::Run* run_;
    Game* game_;
    const Options* options_;
    std::unique_ptr<playtest::Inspector> inspector_;
    std::optional<playtest::Player> player_;
    std::optional<playtest::Ending> ending_;
    /// For screenshots without a window. Made for the first.
    std::unique_ptr<Renderer> offscreen_;

    std::optional<Window> window_;
    std::optional<AudioDevice> speakers_;
    /// The speakers are for the game as it was after this many rewinds.
    std::optional<int> rewinds_heard_;
    Frame drawn_;
    Frame shown_;
    bool announced_ = false;
    Time::time_point last_frame_;
    Time::time_point next_reload_;
};

} // namespace gr::detail
