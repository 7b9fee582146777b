#pragma once

#include <greenroom/core/time.hpp>

namespace gr {

/// Turns frames of any length into ticks of one length: ten seconds are 600 ticks at any display rate.
class FixedStep {
public:
    /// What one frame has to run.
    struct Ticks {
        int count = 0;  ///< can be 0, on a display that is faster than the step
        Seconds each{}; ///< the step's length, or the frame's if the step is variable
    };

    FixedStep() = default;
    /// With a length of zero the step is variable: each frame is one tick, as long as the frame.
    /// A slow frame catches up by `most_per_frame` ticks and drops the rest, so the game slows and never spirals.
    explicit FixedStep(Seconds length, int most_per_frame = 8);

    /// The ticks that fall due in a frame that took this long.
    [[nodiscard]] Ticks advance(Seconds elapsed);

    /// How far the next tick has come, from 0 to 1. Always 1 with a variable step.
    [[nodiscard]] double alpha() const;

    /// Of one tick: 1/60 s by default, and zero if the step is variable.
    [[nodiscard]] constexpr Seconds length() const { return length_; }
    /// How many ticks a slow frame may catch up by.
    [[nodiscard]] int most_per_frame() const { return most_per_frame_; }
    /// Each frame is one tick, as long as the frame.
    [[nodiscard]] bool variable() const { return length_ == Seconds::zero(); }

private:
    Seconds length_{1.0 / 60};
    int most_per_frame_ = 8;
    double owed_ticks_ = 0;
};

} // namespace gr
