#pragma once

#include <greenroom/input/devices.hpp>

#include <vector>

namespace gr {

/// What one scene sees of the player in one tick.
class Input {
public:
    explicit Input(const Devices& devices) : devices_(&devices) {}

    /// True in exactly one tick for each press, however short it was.
    [[nodiscard]] bool pressed(const Action& action) const { return any(pressed_, action); }
    /// Pressed, or repeating.
    [[nodiscard]] bool repeated(const Action& action) const { return pressed(action) || any(repeated_, action); }
    /// Whether any of its controls is down now.
    [[nodiscard]] bool held(const Action& action) const { return any(held_, action); }
    /// Its last control was let go: since the previous tick, or while the scene was covered.
    [[nodiscard]] bool released(const Action& action) const;
    /// -1, 0 or 1.
    [[nodiscard]] float axis(const Action& negative, const Action& positive) const;
    /// In logical pixels.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }

    /// Offers an event to the scene's handler, unless it follows from a press that the scene never got. A press that
    /// the handler does not consume is kept for the next tick. Returns whether it was consumed.
    bool receive(const InputEvent& event, Devices::Receiver handler);
    /// Starts a tick of the top scene. The handler hears of the releases that it missed.
    void begin_tick(Devices::Receiver handler);
    /// The scene is not on top: it sees nothing until `begin_tick`, and what it holds no longer repeats.
    void cover();

private:
    struct Press {
        enum class Stage {
            /// For the next tick.
            waiting,
            /// For a later tick, since its control was pressed twice in one.
            deferred,
            seen,
            consumed,
        };

        Control control;
        PadId pad;
        PressId id;
        Stage stage;
        /// The handler got the press, and has yet to hear of its end.
        bool owed_release = false;
        bool repeats = false;
    };

    [[nodiscard]] bool any(const std::vector<Control>& controls, const Action& action) const;
    void take_presses();
    void take_releases(Devices::Receiver handler);

    const Devices* devices_;
    /// The presses that the scene knows of, oldest first, until it knows of their end too.
    std::vector<Press> known_;
    std::vector<Control> pressed_;
    std::vector<Control> repeated_;
    std::vector<Control> repeats_waiting_;
    std::vector<Control> held_;
    std::vector<Control> released_;
    Vec2 pointer_;
};

} // namespace gr
