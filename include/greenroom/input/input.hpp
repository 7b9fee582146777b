#pragma once

#include <greenroom/input/devices.hpp>

#include <optional>
#include <vector>

namespace gr {

/// What one scene sees of the player in one tick.
class Input {
public:
    /// The devices must outlive it.
    explicit Input(const Devices& devices) : devices_(&devices) {}

    /// Each question is about one player, or by default about anyone.
    using Who = std::optional<PlayerId>;

    /// True in exactly one tick for each press, however short it was.
    [[nodiscard]] bool pressed(const Action& action, Who who = {}) const { return any(pressed_, action, who); }
    /// Pressed, or repeating.
    [[nodiscard]] bool repeated(const Action& action, Who who = {}) const {
        return pressed(action, who) || any(repeated_, action, who);
    }
    /// Whether any of its controls is down now.
    [[nodiscard]] bool held(const Action& action, Who who = {}) const { return any(held_, action, who); }
    /// Its last control was let go: since the previous tick, or while the scene was covered.
    [[nodiscard]] bool released(const Action& action, Who who = {}) const;
    /// 1 while a key or button of it is held; for a stick or trigger, from 0 at the dead zone's edge to 1.
    [[nodiscard]] float strength(const Action& action, Who who = {}) const;
    /// From -1 to 1.
    [[nodiscard]] float axis(const Action& negative, const Action& positive, Who who = {}) const {
        return strength(positive, who) - strength(negative, who);
    }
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
    /// A control on one player's device.
    struct Source {
        Control control;
        PlayerId player;

        bool operator==(const Source&) const = default;
    };

    struct Push {
        Source source;
        float strength;
    };

    struct Press {
        enum class Stage {
            /// For the next tick.
            waiting,
            /// For a later tick, since its control was pressed twice in one.
            deferred,
            seen,
            consumed,
        };

        Source source;
        PressId id;
        Stage stage;
        /// The handler got the press, and has yet to hear of its end.
        bool owed_release = false;
        bool repeats = false;
    };

    [[nodiscard]] bool matches(const Source& source, const Action& action, Who who) const;
    [[nodiscard]] bool any(const std::vector<Source>& sources, const Action& action, Who who) const;
    void take_held();
    void take_presses();
    void take_releases(Devices::Receiver handler);

    const Devices* devices_;
    /// The presses that the scene knows of, oldest first, until it knows of their end too.
    std::vector<Press> known_;
    std::vector<Source> pressed_;
    std::vector<Source> repeated_;
    std::vector<Source> repeats_waiting_;
    std::vector<Source> held_;
    std::vector<Source> released_;
    /// The sticks and triggers that are outside their dead zones.
    std::vector<Push> pushed_;
    Vec2 pointer_;
};

} // namespace gr
