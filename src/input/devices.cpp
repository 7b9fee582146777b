#include <greenroom/core/overloaded.hpp>
#include <greenroom/input/devices.hpp>

#include <algorithm>

namespace gr {

using Kind = InputEvent::Kind;

void Devices::apply(const Event& raw, Receiver receiver) {
    std::visit(Overloaded{
                   [&](const ControlChanged& change) { apply(change, receiver); },
                   [&](const AxisMoved& moved) { apply(moved, receiver); },
                   [&](const WheelTurned& turned) {
                       InputEvent scrolled = event(Kind::wheel);
                       scrolled.wheel = turned.by;
                       receiver(scrolled);
                   },
                   [&](const PointerMoved& moved) {
                       pointer_ = moved.to;
                       receiver(event(Kind::pointer));
                   },
                   [&](const TextEntered& entered) {
                       InputEvent typed = event(entered.composing ? Kind::composition : Kind::text);
                       typed.text = entered.text;
                       receiver(typed);
                   },
                   [&](const PadChanged& change) { apply(change, receiver); },
                   [&](WindowChange change) {
                       if (change != WindowChange::blur && change != WindowChange::minimise) return;
                       pads.centre_sticks();
                       let_go(Kind::cancel, [](const Held&) { return true; }, receiver);
                   },
               },
               raw);
}

void Devices::apply(const ControlChanged& change, Receiver receiver) {
    const bool on_pad = change.control.device == Device::pad;
    const PlayerId player = on_pad ? pads.player_of(change.pad) : 0;
    const auto same = [&](const Held& held) { return held.control == change.control && held.player == player; };
    if (!change.down) {
        let_go(Kind::release, same, receiver);
    } else if (std::ranges::none_of(held_, same)) {
        pad_in_hand_ = on_pad;
        if (on_pad) pad_style_ = pads.seats()[player].style;
        until_repeat_ = repeat_delay;
        held_.emplace_back(change.control, player, ++newest_, false);
        held_.back().muted = receiver(event(Kind::press, held_.back()));
    }
}

void Devices::apply(const AxisMoved& moved, Receiver receiver) {
    pads.apply(moved);
    for (const Pad control : Pads::analog) {
        if (Pads::axis_of(control) != moved.axis) continue;
        // It comes up later than it goes down, so a stick held at the threshold does not chatter.
        const float travel = pads.travel(control, pads.player_of(moved.pad));
        if (travel >= 0.5F || travel < 0.35F) apply(ControlChanged{control, travel >= 0.5F, moved.pad}, receiver);
    }
}

void Devices::apply(const PadChanged& change, Receiver receiver) {
    pads.apply(change);
    if (change.connected) pad_style_ = change.style;
    const auto unplugged = [this](const Held& held) {
        return held.control.device == Device::pad && !pads.seats()[held.player].pad;
    };
    let_go(Kind::cancel, unplugged, receiver);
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
    InputEvent made{kind, about.control, about.player, about.press, pointer_, {}, &bindings};
    const auto any_held = [this](auto... keys) {
        return (std::ranges::contains(held_, Control(keys), &Held::control) || ...);
    };
    made.shift = any_held(Key::left_shift, Key::right_shift);
    made.shortcut = any_held(Key::left_ctrl, Key::right_ctrl, Key::left_gui, Key::right_gui);
    return made;
}

} // namespace gr
