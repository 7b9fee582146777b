#include <greenroom/core/overloaded.hpp>
#include <greenroom/input/devices.hpp>

#include <algorithm>

namespace gr {

using Kind = InputEvent::Kind;

void Devices::apply(const Event& raw, Receiver receiver) {
    std::visit(Overloaded{
                   [&](const ControlChanged& change) { apply(change, receiver); },
                   [&](const PointerMoved& moved) {
                       pointer_ = moved.to;
                       receiver(event(Kind::pointer));
                   },
                   [&](const TextEntered& entered) {
                       InputEvent typed = event(Kind::text);
                       typed.text = entered.text;
                       receiver(typed);
                   },
                   [&](const PadChanged& change) {
                       const auto on_that_pad = [&](const Held& held) {
                           return held.control.device == Device::pad && held.pad == change.pad;
                       };
                       if (!change.connected) let_go(Kind::cancel, on_that_pad, receiver);
                   },
                   [&](WindowChange change) {
                       if (change == WindowChange::blur || change == WindowChange::minimise)
                           let_go(Kind::cancel, [](const Held&) { return true; }, receiver);
                   },
               },
               raw);
}

void Devices::apply(const ControlChanged& change, Receiver receiver) {
    const auto same = [&](const Held& held) { return held.control == change.control && held.pad == change.pad; };
    if (!change.down) {
        let_go(Kind::release, same, receiver);
    } else if (std::ranges::none_of(held_, same)) {
        until_repeat_ = repeat_delay;
        held_.emplace_back(change.control, change.pad, ++newest_, false);
        held_.back().muted = receiver(event(Kind::press, held_.back()));
    }
}

void Devices::let_go(Kind kind, FunctionRef<bool(const Held&)> which, Receiver receiver) {
    for (auto held = held_.begin(); (held = std::find_if(held, held_.end(), which)) != held_.end();) {
        const InputEvent released = event(kind, *held);
        held = held_.erase(held);
        receiver(released);
    }
}

void Devices::advance(Seconds elapsed, Receiver receiver) {
    if (!is_held(newest_) || held_.back().control.device == Device::mouse) return;
    until_repeat_ -= elapsed;
    if (until_repeat_ > time_tolerance) return;
    until_repeat_ = repeat_period;
    receiver(event(Kind::repeat, held_.back()));
}

bool Devices::is_held(PressId press) const { return std::ranges::contains(held_, press, &Held::press); }

InputEvent Devices::event(Kind kind, const Held& about) const {
    return {kind, about.control, about.pad, about.press, pointer_, {}, &bindings};
}

} // namespace gr
