#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/event.hpp>
#include <greenroom/core/time.hpp>

#include <cstdint>
#include <variant>
#include <vector>

namespace gr {

namespace stimulus {

/// The game is to run one tick.
struct TickDue {
    Seconds length{}; ///< counts only if the step is variable
};

/// An event that came while a scene was loading. It counts once the load is over, and no scene hears it.
struct Missed {
    Event event; ///< still changes what is held, and can interrupt the game
};

/// The oldest writes to the data folder have ended, each in this way.
struct WritesEnded {
    std::vector<Result<>> results; ///< oldest first
};

/// The player called off a load.
struct LoadCancelled {
    /// How many earlier loads, or parts of one, had ended since the last stimulus.
    std::uint32_t after = 0;
};

/// Assets were saved in an editor. It cannot be repeated, so it only explains why a replay differs.
struct FilesReloaded {};

} // namespace stimulus

/// All that moves a game on. The same start and the same stimuli give the same game, on any machine at any speed.
using Stimulus = std::variant<Event, stimulus::TickDue, stimulus::Missed, stimulus::WritesEnded,
                              stimulus::LoadCancelled, stimulus::FilesReloaded>;

} // namespace gr
