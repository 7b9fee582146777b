#include "hands.hpp"

#include <algorithm>

namespace gr::playtest {

void Hands::note(const Event& event) {
    const auto* const change = std::get_if<PadChanged>(&event);
    if (change == nullptr) return;
    std::erase_if(pads_, [&](const PadChanged& known) { return known.pad == change->pad; });
    if (change->connected) pads_.push_back(*change);
}

std::vector<Event> Hands::take_over(const Devices& devices) const {
    std::vector<Event> events{WindowChange::restore, WindowChange::focus};
    const auto seats = devices.pads.seats();
    for (const Devices::Held& held : devices.held()) {
        const PadId pad = held.control.device == Device::pad ? seats[held.player].pad.value_or(0) : 0;
        events.emplace_back(ControlChanged{held.control, false, pad});
    }
    for (const Pads::Seat& seat : seats)
        if (seat.pad && !std::ranges::contains(pads_, *seat.pad, &PadChanged::pad))
            events.emplace_back(PadChanged{*seat.pad, false});
    // Connecting one again also centres its sticks.
    events.append_range(pads_);
    return events;
}

} // namespace gr::playtest
