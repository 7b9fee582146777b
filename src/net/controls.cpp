#include "controls.hpp"

#include <algorithm>

namespace gr::net {
namespace {

enum class Change {
    press,
    /// It was pressed while the scene could not hear, and is still down.
    hold,
    release,
};
constexpr int changes = 3;

/// More than anyone presses during a stall that they would wait out.
constexpr std::size_t most_waiting = 64;

std::uint8_t code_of(std::size_t action, Change change) {
    return static_cast<std::uint8_t>(1 + action * changes + std::to_underlying(change));
}

/// Beyond those of any real gamepad.
Control button_for(std::size_t action) { return static_cast<Pad>(256 + action); }

} // namespace

MoveWriter::MoveWriter(const Lineup& lineup, const Devices& devices, std::optional<PlayerId> seat)
    : lineup_(&lineup), devices_(&devices), seat_(seat) {
    waiting_.reserve(most_waiting + most_actions);
}

bool MoveWriter::does(Control control, PlayerId owner, std::size_t action) const {
    const Bindings& bindings = devices_->bindings;
    if (seat_ && control.device != Device::pad && !lineup_->keys.empty())
        return *seat_ < std::ssize(lineup_->keys) && bindings.does(control, lineup_->keys[*seat_][action]);
    return owner == seat_.value_or(owner) && bindings.does(control, lineup_->actions[action]);
}

void MoveWriter::note(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::press) return;
    for (std::size_t action = 0; action < lineup_->actions.size() && waiting_.size() < most_waiting; ++action) {
        if (!does(event.control, event.player, action)) continue;
        if (held_[action]) waiting_.push_back(code_of(action, Change::release));
        waiting_.push_back(code_of(action, Change::press));
        held_[action] = true;
    }
}

Moves MoveWriter::take(bool in_front) {
    for (std::size_t action = 0; action < lineup_->actions.size(); ++action) {
        const bool held = in_front && std::ranges::any_of(devices_->held(), [&](const Devices::Held& each) {
                              return !each.muted && does(each.control, each.player, action);
                          });
        if (held != held_[action]) waiting_.push_back(code_of(action, held ? Change::hold : Change::release));
        held_[action] = held;
    }
    const auto taken = waiting_.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting_), sizeof(Moves));
    Moves moves = 0;
    for (auto code = taken; code != waiting_.begin();) moves = moves << 8 | *--code;
    waiting_.erase(waiting_.begin(), taken);
    return moves;
}

MoveReader::MoveReader(const Lineup& lineup) : actions_(lineup.actions.size()) {
    for (std::size_t action = 0; action < actions_; ++action)
        devices_.bindings.bind(lineup.actions[action], {button_for(action)});
    for (PadId pad = 0; pad < most_players; ++pad) devices_.pads.apply(PadChanged{pad, true});
}

const Input& MoveReader::play(std::span<const Moves> moves, Seconds elapsed, Devices::Receiver handler) {
    const auto deliver = [&](const InputEvent& event) { return input_.receive(event, handler); };
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        const std::size_t seat = (ticks_ + turn) % moves.size();
        for (Moves rest = moves[seat]; rest != 0; rest >>= 8) {
            const std::size_t code = (rest & 0xff) - 1;
            if (code / changes >= actions_) continue;
            const auto change = static_cast<Change>(code % changes);
            const Event raw =
                ControlChanged{button_for(code / changes), change != Change::release, static_cast<PadId>(seat)};
            devices_.apply(raw, [&](const InputEvent& event) { return change != Change::hold && deliver(event); });
        }
    }
    ++ticks_;
    devices_.advance(elapsed, deliver);
    input_.begin_tick(handler);
    return input_;
}

} // namespace gr::net
