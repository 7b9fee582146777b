#include <greenroom/input/pads.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gr {
namespace {

constexpr int stick_directions = 8;

int index_of(Pad control) { return std::to_underlying(control) - std::to_underlying(Pads::analog.front()); }

} // namespace

void Pads::apply(const PadChanged& change) {
    auto seat = std::ranges::find(seats_, change.pad, &Seat::pad);
    if (!change.connected) {
        if (seat != seats_.end()) *seat = {std::nullopt, seat->identity, seat->style};
        return;
    }
    const auto was_its_own = [&](const Seat& other) { return !other.pad && other.identity == change.identity; };
    if (seat == seats_.end()) seat = std::ranges::find_if(seats_, was_its_own);
    if (seat == seats_.end()) seat = std::ranges::find_if(seats_, [](const Seat& other) { return !other.pad; });
    if (seat == seats_.end()) seat = seats_.emplace(seats_.end());
    *seat = {change.pad, change.identity, change.style};
}

void Pads::apply(const AxisMoved& moved) {
    const PlayerId player = player_of(moved.pad);
    seats_[player].axes.at(std::to_underlying(moved.axis)) =
        std::isnan(moved.value) ? 0 : std::clamp(moved.value, -1.0F, 1.0F);
}

void Pads::centre_sticks() {
    for (Seat& seat : seats_) seat.axes = {};
}

PlayerId Pads::player_of(PadId pad) {
    if (!std::ranges::contains(seats_, pad, &Seat::pad)) apply(PadChanged{pad, true});
    return static_cast<PlayerId>(std::ranges::find(seats_, pad, &Seat::pad) - seats_.begin());
}

Axis Pads::axis_of(Pad control) {
    const int index = index_of(control);
    return static_cast<Axis>(index < stick_directions ? index / 2 : index - stick_directions / 2);
}

float Pads::travel(Pad control, PlayerId player) const {
    const float value = seats_.at(player).axes.at(std::to_underlying(axis_of(control)));
    const bool negative = index_of(control) < stick_directions && index_of(control) % 2 == 0;
    return std::max(negative ? -value : value, 0.0F);
}

float Pads::strength(Pad control, PlayerId player) const {
    // A stick's dead zone is round, so that it keeps its direction.
    const auto& axes = seats_.at(player).axes;
    const int axis = std::to_underlying(axis_of(control));
    const float reach = length({axes.at(axis), index_of(control) < stick_directions ? axes.at(axis ^ 1) : 0});
    if (reach <= dead_zone) return 0;
    return travel(control, player) / reach * std::min((reach - dead_zone) / (1 - dead_zone), 1.0F);
}

} // namespace gr
