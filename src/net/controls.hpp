// From the players' devices to moves, and from moves back to input.
#pragma once

#include "terms.hpp"

#include <greenroom/input/input.hpp>
#include <greenroom/net/lineup.hpp>

#include <bitset>
#include <span>

namespace gr::net {

inline constexpr std::size_t most_actions = 32;

/// Turns what one player does at this machine into moves.
class MoveWriter {
public:
    /// Without a seat of its own, every device here is this player's.
    MoveWriter(const Lineup& lineup, const Devices& devices, std::optional<PlayerId> seat);

    void note(const InputEvent& event);
    void forget() {
        waiting_.clear();
        held_.reset();
    }
    /// The moves of one tick. Those that do not fit wait for the next. A scene that is not `in_front` holds nothing.
    [[nodiscard]] Moves take(bool in_front);

private:
    [[nodiscard]] bool does(Control control, PlayerId owner, std::size_t action) const;

    const Lineup* lineup_;
    const Devices* devices_;
    std::optional<PlayerId> seat_;
    std::vector<std::uint8_t> waiting_;
    /// As the moves so far have it.
    std::bitset<most_actions> held_;
};

/// Gives each player an imaginary gamepad with a button for each action, and works it by their moves. So presses,
/// repeats and releases follow the rules of all input.
class MoveReader {
public:
    explicit MoveReader(const Lineup& lineup);
    MoveReader(const MoveReader&) = delete;
    MoveReader& operator=(const MoveReader&) = delete;

    /// One tick, with the moves by seat. Who goes first changes from tick to tick.
    const Input& play(std::span<const Moves> moves, Seconds elapsed, Devices::Receiver handler);

private:
    std::size_t actions_;
    std::size_t ticks_ = 0;
    Devices devices_;
    Input input_{devices_};
};

} // namespace gr::net
