#pragma once

#include <greenroom/core/hash.hpp>
#include <greenroom/core/time.hpp>

namespace gr {

class Input;

/// One step of a scene's time.
struct Tick {
    /// The game's step, times the scene's time scale.
    Seconds elapsed;
    /// What the player did since the last tick. A scene that runs under another sees nothing pressed.
    const Input& input;
    /// What is added here is the `world` part of the game's hash. `World::step` adds its bodies; add those of a
    /// simulation of your own.
    Hasher& world;

    /// `elapsed` in seconds, for `position += velocity * tick.dt()`.
    [[nodiscard]] float dt() const { return static_cast<float>(elapsed.count()); }
};

} // namespace gr
