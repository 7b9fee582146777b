#pragma once

#include <greenroom/core/event.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/input/input_event.hpp>

#include <span>
#include <vector>

namespace gr {

/// The truth about the keyboard, mouse and gamepads, built from raw events alone.
class Devices {
public:
    /// Returns true to consume the event: a consumed press is mute until it is released.
    using Receiver = FunctionRef<bool(const InputEvent&)>;

    /// A control that is down.
    struct Held {
        Control control; ///< a stick or a trigger is down from half its travel
        PlayerId player; ///< whose device it is on
        PressId press;   ///< the one that put it down
        bool muted;      ///< that press was consumed, so no scene sees it as held
    };

    static constexpr Seconds repeat_delay{0.4};  ///< from a press to its first repeat
    static constexpr Seconds repeat_period{0.1}; ///< between the later ones

    /// Takes in a raw event, and tells the receiver what it means.
    void apply(const Event& raw, Receiver receiver);
    /// Lets game time pass, and tells the receiver of a repeat if one is due.
    void advance(Seconds elapsed, Receiver receiver);

    /// Oldest first.
    [[nodiscard]] std::span<const Held> held() const { return held_; }
    /// False once it is released or cancelled, even if its control is down again.
    [[nodiscard]] bool is_held(PressId press) const;
    /// Where it last moved to, in logical pixels.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }
    /// Makes an event with the pointer, the modifier keys and the bindings as they are now.
    [[nodiscard]] InputEvent event(InputEvent::Kind kind, const Held& about = {}) const;

    /// The last press was on a gamepad.
    [[nodiscard]] bool pad_in_hand() const { return pad_in_hand_; }
    /// That of the gamepad that was pressed or connected last.
    [[nodiscard]] PadStyle pad_style() const { return pad_style_; }

    Bindings bindings; ///< for all the players
    Pads pads;         ///< kept up to date by `apply`

private:
    void apply(const ControlChanged& change, Receiver receiver);
    void apply(const AxisMoved& moved, Receiver receiver);
    void apply(const PadChanged& change, Receiver receiver);
    void let_go(InputEvent::Kind kind, FunctionRef<bool(const Held&)> which, Receiver receiver);

    std::vector<Held> held_;
    Vec2 pointer_;
    PressId newest_ = 0;
    Seconds until_repeat_{};
    bool pad_in_hand_ = false;
    PadStyle pad_style_{};
};

} // namespace gr
