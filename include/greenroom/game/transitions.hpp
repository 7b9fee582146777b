#pragma once

#include <greenroom/draw/canvas.hpp>
#include <greenroom/flow/request.hpp>

#include <functional>

namespace gr {

/// One frame of a transition.
struct TransitionView {
    /// The old scenes.
    const Frame& before;
    /// What is on the stack now: the old scenes while it covers, the new ones while it reveals.
    const Frame& now;
    /// False in the first half, before the stack has changed.
    bool revealing;
    /// How far this half has come, from 0 to 1.
    float progress;
};

/// Draws the whole screen, in place of the scenes, on each frame of a transition.
using TransitionLook = std::function<void(Canvas&, const TransitionView&)>;

/// A transition of your own. Either half may take no time.
[[nodiscard]] Transition transition(Seconds cover, Seconds reveal, TransitionLook look);

/// The way in which something moves.
enum class Direction { left, right, up, down };

/// Out to a colour, and in again.
[[nodiscard]] Transition fade(Seconds duration = Seconds(0.3), Color color = black);
/// The old scenes dissolve into the new.
[[nodiscard]] Transition cross_fade(Seconds duration = Seconds(0.3));
/// The new scenes push the old ones out.
[[nodiscard]] Transition slide(Seconds duration = Seconds(0.3), Direction direction = Direction::left);
/// An edge crosses the screen, with the new scenes behind it.
[[nodiscard]] Transition wipe(Seconds duration = Seconds(0.3), Direction direction = Direction::right);

} // namespace gr
