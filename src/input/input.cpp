#include <greenroom/input/input.hpp>

#include <algorithm>
#include <utility>

namespace gr {

using Kind = InputEvent::Kind;

bool Input::matches(const Source& source, const Action& action, Who who) const {
    return (!who || source.player == *who) && devices_->bindings.does(source.control, action);
}

bool Input::any(const std::vector<Source>& sources, const Action& action, Who who) const {
    return std::ranges::any_of(sources, [&](const Source& source) { return matches(source, action, who); });
}

bool Input::released(const Action& action, Who who) const {
    // A control that was let go and is down again does not hide its own release.
    const auto still_holds = [&](const Source& source) {
        return matches(source, action, who) && !std::ranges::contains(released_, source);
    };
    return any(released_, action, who) && std::ranges::none_of(held_, still_holds);
}

float Input::strength(const Action& action, Who who) const {
    for (const Source& source : held_)
        if (matches(source, action, who) && !std::ranges::contains(pushed_, source, &Push::source)) return 1;
    float strongest = 0;
    for (const auto& [source, strength] : pushed_)
        if (matches(source, action, who)) strongest = std::max(strongest, strength);
    return strongest;
}

bool Input::receive(const InputEvent& event, Devices::Receiver handler) {
    if (event.press == 0) return handler(event);
    if (event.kind == Kind::press) {
        const bool consumed = handler(event);
        known_.emplace_back(Source{event.control, event.player}, event.press,
                            consumed ? Press::Stage::consumed : Press::Stage::waiting, true, true);
        return consumed;
    }

    const auto press = std::ranges::find(known_, event.press, &Press::id);
    if (press == known_.end()) return false;
    if (event.kind != Kind::repeat) return std::exchange(press->owed_release, false) && handler(event);
    if (!press->repeats) return false;
    const bool consumed = handler(event) || press->stage == Press::Stage::consumed;
    if (!consumed) repeats_waiting_.push_back(press->source);
    return consumed;
}

void Input::begin_tick(Devices::Receiver handler) {
    pointer_ = devices_->pointer();
    repeated_.clear();
    std::swap(repeated_, repeats_waiting_);
    take_presses();
    take_held();
    take_releases(handler);
}

void Input::take_held() {
    pushed_.clear();
    for (PlayerId player = 0; player < std::ssize(devices_->pads.seats()); ++player) {
        for (const Pad control : Pads::analog)
            if (const float strength = devices_->pads.strength(control, player); strength > 0)
                pushed_.emplace_back(Source{control, player}, strength);
    }

    held_.clear();
    for (const Devices::Held& held : devices_->held()) {
        const Source source{held.control, held.player};
        if (held.muted) {
            std::erase_if(pushed_, [&](const Push& push) { return push.source == source; });
            continue;
        }
        held_.push_back(source);
        if (!std::ranges::contains(known_, held.press, &Press::id))
            known_.emplace_back(source, held.press, Press::Stage::seen);
    }
}

void Input::take_presses() {
    pressed_.clear();
    bool deferring = false; // from the first control that comes twice, so that the order holds
    for (Press& press : known_) {
        if (press.stage != Press::Stage::waiting && press.stage != Press::Stage::deferred) continue;
        deferring = deferring || std::ranges::contains(pressed_, press.source);
        press.stage = deferring ? Press::Stage::deferred : Press::Stage::seen;
        if (!deferring) pressed_.push_back(press.source);
    }
}

void Input::take_releases(Devices::Receiver handler) {
    released_.clear();
    const auto is_over = [this](const Press& press) {
        return press.stage != Press::Stage::deferred && !devices_->is_held(press.id);
    };
    for (const Press& press : known_) {
        if (!is_over(press)) continue;
        if (press.stage == Press::Stage::seen) released_.push_back(press.source);
        if (press.owed_release)
            handler(devices_->event(Kind::cancel, {press.source.control, press.source.player, press.id}));
    }
    std::erase_if(known_, is_over);
}

void Input::cover() {
    for (auto* controls : {&pressed_, &repeated_, &repeats_waiting_, &held_, &released_}) controls->clear();
    pushed_.clear();
    for (Press& press : known_) {
        press.repeats = false;
        // It was meant for the moment after its twin, which may be what covered the scene.
        if (press.stage == Press::Stage::deferred) press.stage = Press::Stage::consumed;
    }
}

} // namespace gr
