#pragma once

#include <greenroom/playtest/run.hpp>

#include <memory>
#include <optional>

namespace gr::playtest {

/// A panel over a running game, which F1 opens. It reads the game and paces it, and never changes it.
///
/// It is abstract so that a program that never calls `inspect` links none of it.
class Inspector {
public:
    virtual ~Inspector() = default;

    /// Returns true if the event is the inspector's, and so not for the game.
    virtual bool handle(const Event& event) = 0;
    /// How much of a frame's time the game is to get: nothing while it is paused.
    [[nodiscard]] virtual std::optional<Seconds> pace(Seconds elapsed) const = 0;
    /// For the plot: how long the work of a frame took.
    virtual void note_frame(Seconds work) = 0;
    /// Draws over the game's frame, if it is open.
    virtual void draw_over(Frame& frame) = 0;
};

/// The run must be rewindable, and outlive the inspector.
[[nodiscard]] std::unique_ptr<Inspector> inspect(Run& run);

} // namespace gr::playtest
