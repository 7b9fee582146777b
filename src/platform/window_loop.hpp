#pragma once

#include "handover.hpp"
#include "session.hpp"

#include <greenroom/platform/audio_device.hpp>
#include <greenroom/platform/window.hpp>

#include <chrono>
#include <vector>

namespace gr::detail {

/// Plays a session in a window, at the display's pace.
class WindowLoop {
public:
    /// Opens the window and runs until the session ends.
    [[nodiscard]] static playtest::Ending play(Session& session, const Options& options, const SdlHooks& hooks);

    WindowLoop(Session& session, Window window, bool threaded);
    ~WindowLoop();
    WindowLoop(const WindowLoop&) = delete;
    WindowLoop& operator=(const WindowLoop&) = delete;

private:
    using Time = std::chrono::steady_clock;

    /// How often it looks for files that were saved in an editor; half as often at rest.
    static constexpr std::chrono::milliseconds reload_interval{400};

    /// Collects the window's events until the next frame is due.
    void take_events();
    /// One frame. `repaint` shows it even if it is like the one before.
    void turn(bool repaint);
    /// The logic's part of it: the events, the ticks that are due, and what they draw.
    bool make(Frame& frame);
    void advance();
    /// Gives the game the size of picture that the window has room for.
    void fit_picture();
    void measure_window();
    /// The display's part, which must not touch the game.
    Result<> show(const Frame& frame, bool fresh);
    [[nodiscard]] bool reload();
    void play_sounds();
    void plan_next(bool lively, bool visible);

    Session* session_;
    Game* game_;
    Window window_;
    Handover handover_;
    std::vector<Event> events_;
    /// As of `measure_window`.
    Vec2i logical_size_;
    Vec2i picture_size_;
    std::optional<AudioDevice> speakers_;
    /// The speakers are for the game as it was after this many rewinds.
    std::optional<int> rewinds_heard_;
    /// Whether the frame under way, or else the last, is drawn.
    bool draws_ = false;
    bool announced_ = false;

    Time::time_point last_frame_ = Time::now();
    Time::time_point next_frame_ = last_frame_;
    Time::time_point next_reload_ = last_frame_ + reload_interval;
    Time::time_point still_since_ = last_frame_;
    /// While there is nothing to see, the next frame waits until this, or for an event.
    std::optional<Time::time_point> rest_until_;
};

} // namespace gr::detail
