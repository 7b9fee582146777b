#include <greenroom/core/error.hpp>
#include <greenroom/flow/fixed_step.hpp>

#include <algorithm>
#include <cmath>

namespace gr {
namespace {

/// A sum of frame times can fall short of a tick by rounding alone. Such a tick runs, and the shortfall is carried.
constexpr double tolerance_ticks = 1e-5;

} // namespace

FixedStep::FixedStep(Seconds length, int most_per_frame) : length_(length), most_per_frame_(most_per_frame) {
    require(is_duration(length), "a step must be finite and not negative");
    require(most_per_frame >= 1, "a frame must be allowed at least one tick");
}

FixedStep::Ticks FixedStep::advance(Seconds elapsed) {
    require(is_duration(elapsed), "a frame's time must be finite and not negative");
    if (variable()) return {1, elapsed};

    owed_ticks_ += elapsed / length_;
    const double due = std::floor(owed_ticks_ + tolerance_ticks);
    owed_ticks_ = due > most_per_frame_ ? 0 : owed_ticks_ - due;
    return {static_cast<int>(std::clamp<double>(due, 0, most_per_frame_)), length_};
}

double FixedStep::alpha() const { return variable() ? 1 : std::max(owed_ticks_, 0.0); }

} // namespace gr
