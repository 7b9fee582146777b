#pragma once

#include <greenroom/core/event.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace gr {

/// Players count from 0. The keyboard and the mouse are player 0's, along with the first gamepad.
using PlayerId = int;

/// Which player has which gamepad, and where its sticks are.
class Pads {
public:
    /// One player's gamepad. The seat stays when the pad is unplugged, so that the others keep their numbers.
    struct Seat {
        std::optional<PadId> pad;    ///< nothing while it is unplugged
        std::uint64_t identity = 0;  ///< by which a pad that comes back is known
        PadStyle style{};            ///< for naming its buttons
        std::array<float, 6> axes{}; ///< by Axis, from -1 to 1, with no dead zone
    };

    /// A pad that comes back gets its old seat; a new one gets the first that is empty.
    void apply(const PadChanged& change);
    /// Keeps the value within -1 and 1, and takes one that is not a number as 0.
    void apply(const AxisMoved& moved);
    /// Puts every stick and trigger at rest, as when the window loses the focus.
    void centre_sticks();

    /// The player with that pad. One that was never announced is connected now.
    PlayerId player_of(PadId pad);
    /// By player.
    [[nodiscard]] std::span<const Seat> seats() const { return seats_; }

    /// How far a stick's direction or a trigger is pushed, from 0 to 1.
    [[nodiscard]] float travel(Pad control, PlayerId player) const;
    /// The same, counted from the edge of the dead zone.
    [[nodiscard]] float strength(Pad control, PlayerId player) const;

    /// The controls that are sticks' directions and triggers.
    static constexpr std::array analog{Pad::stick_left,   Pad::stick_right,  Pad::stick_up, Pad::stick_down,
                                       Pad::aim_left,     Pad::aim_right,    Pad::aim_up,   Pad::aim_down,
                                       Pad::left_trigger, Pad::right_trigger};
    /// The axis that one of `analog` lies along. Opposite directions share one.
    [[nodiscard]] static Axis axis_of(Pad control);

    /// The part of a stick's or a trigger's travel that counts as none.
    float dead_zone = 0.2F;

private:
    std::vector<Seat> seats_;
};

} // namespace gr
