#include <greenroom/input/input.hpp>

#include <algorithm>
#include <utility>

namespace gr {

using Kind = InputEvent::Kind;

bool Input::any(const std::vector<Control>& controls, const Action& action) const {
    return std::ranges::any_of(controls, [&](Control control) { return devices_->bindings.does(control, action); });
}

bool Input::released(const Action& action) const {
    // A control that was let go and is down again does not hide its own release.
    const auto still_holds = [&](Control control) {
        return devices_->bindings.does(control, action) && !std::ranges::contains(released_, control);
    };
    return any(released_, action) && std::ranges::none_of(held_, still_holds);
}

float Input::axis(const Action& negative, const Action& positive) const {
    return static_cast<float>(held(positive)) - static_cast<float>(held(negative));
}

bool Input::receive(const InputEvent& event, Devices::Receiver handler) {
    if (event.kind == Kind::pointer || event.kind == Kind::text) return handler(event);
    if (event.kind == Kind::press) {
        const bool consumed = handler(event);
        known_.emplace_back(event.control, event.pad, event.press,
                            consumed ? Press::Stage::consumed : Press::Stage::waiting, true, true);
        return consumed;
    }

    const auto press = std::ranges::find(known_, event.press, &Press::id);
    if (press == known_.end()) return false;
    if (event.kind != Kind::repeat) return std::exchange(press->owed_release, false) && handler(event);
    if (!press->repeats) return false;
    const bool consumed = handler(event) || press->stage == Press::Stage::consumed;
    if (!consumed) repeats_waiting_.push_back(event.control);
    return consumed;
}

void Input::begin_tick(Devices::Receiver handler) {
    pointer_ = devices_->pointer();
    repeated_.clear();
    std::swap(repeated_, repeats_waiting_);
    take_presses();

    held_.clear();
    for (const Devices::Held& held : devices_->held()) {
        if (held.muted) continue;
        held_.push_back(held.control);
        if (!std::ranges::contains(known_, held.press, &Press::id))
            known_.emplace_back(held.control, held.pad, held.press, Press::Stage::seen);
    }
    take_releases(handler);
}

void Input::take_presses() {
    pressed_.clear();
    bool deferring = false; // from the first control that comes twice, so that the order holds
    for (Press& press : known_) {
        if (press.stage != Press::Stage::waiting && press.stage != Press::Stage::deferred) continue;
        deferring = deferring || std::ranges::contains(pressed_, press.control);
        press.stage = deferring ? Press::Stage::deferred : Press::Stage::seen;
        if (!deferring) pressed_.push_back(press.control);
    }
}

void Input::take_releases(Devices::Receiver handler) {
    released_.clear();
    const auto is_over = [this](const Press& press) {
        return press.stage != Press::Stage::deferred && !devices_->is_held(press.id);
    };
    for (const Press& press : known_) {
        if (!is_over(press)) continue;
        const auto on_another_pad = [&](const Devices::Held& held) {
            return held.control == press.control && held.pad != press.pad;
        };
        if (press.stage == Press::Stage::seen && std::ranges::none_of(devices_->held(), on_another_pad))
            released_.push_back(press.control);
        if (press.owed_release) handler(devices_->event(Kind::cancel, {press.control, press.pad, press.id}));
    }
    std::erase_if(known_, is_over);
}

void Input::cover() {
    for (auto* controls : {&pressed_, &repeated_, &repeats_waiting_, &held_, &released_}) controls->clear();
    for (Press& press : known_) {
        press.repeats = false;
        // It was meant for the moment after its twin, which may be what covered the scene.
        if (press.stage == Press::Stage::deferred) press.stage = Press::Stage::consumed;
    }
}

} // namespace gr
