#include "hardware.hpp"

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/hash.hpp>

#include <span>
#include <utility>

namespace gr::detail {
namespace {

PadStyle style_of(SDL_Gamepad* pad) {
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS: return PadStyle::playstation;
    case SDL_GAMEPAD_BUTTON_LABEL_B: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

std::uint64_t identity_of(SDL_Gamepad* pad) {
    const char* const serial = SDL_GetGamepadSerial(pad);
    return Hasher()
        .add(SDL_GetGamepadVendor(pad))
        .add(SDL_GetGamepadProduct(pad))
        .add(serial != nullptr ? serial : "")
        .value();
}

} // namespace

static_assert(std::to_underlying(Key::right_gui) == SDL_SCANCODE_RGUI);
static_assert(std::to_underlying(Mouse::forward) == SDL_BUTTON_X2 - SDL_BUTTON_LEFT);
static_assert(std::to_underlying(Pad::right) == SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
static_assert(std::to_underlying(Axis::right_trigger) == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);

Hardware::Hardware(std::deque<Event>& events) : events_(&events) {
    int count = 0;
    const Owned<SDL_JoystickID, SDL_free> ids(SDL_GetGamepads(&count));
    for (const SDL_JoystickID id : std::span(ids.get(), count)) connect(id);
}

void Hardware::connect(SDL_JoystickID id) {
    if (pads_.contains(id)) return;
    if (SDL_Gamepad* const pad = SDL_OpenGamepad(id)) {
        pads_[id].reset(pad);
        events_->emplace_back(PadChanged{id, true, identity_of(pad), style_of(pad)});
    }
}

void Hardware::rumble(const Rumble& rumble) {
    const auto pad = pads_.find(rumble.pad);
    if (pad == pads_.end()) return;
    const auto speed = static_cast<Uint16>(clamp_to_int(rumble.strength * SDL_MAX_UINT16, 0, SDL_MAX_UINT16));
    SDL_RumbleGamepad(pad->second.get(), speed, speed, clamp_to_int(rumble.duration.count() * 1000, 1, SDL_MAX_UINT16));
}

void Hardware::handle_key(const SDL_KeyboardEvent& key) {
    if (key.repeat || key.scancode == SDL_SCANCODE_UNKNOWN) return;
    events_->emplace_back(ControlChanged{static_cast<Key>(key.scancode), key.down});

    // The game cannot read the clipboard, so a paste reaches it as typing does. Ctrl with Alt is how AltGr arrives.
    const bool pasting = key.down && key.key == SDLK_V && (key.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0 &&
                         (key.mod & SDL_KMOD_ALT) == 0;
    if (pasting && SDL_TextInputActive(SDL_GetWindowFromID(key.windowID))) {
        const Owned<char, SDL_free> text(SDL_GetClipboardText());
        events_->emplace_back(TextEntered{text.get()});
    }
}

void Hardware::move_pointer(Vec2 to) {
    if (std::exchange(pointer_, to) != to) events_->emplace_back(PointerMoved{to});
}

/// Under an X11 window manager that grabs clicks, SDL reports a very short one, such as a tap on a touchpad, twice.
bool Hardware::is_echo(const SDL_MouseButtonEvent& event) {
    constexpr Uint64 quicker_than_a_finger = SDL_MS_TO_NS(25);
    const SDL_MouseButtonEvent last = std::exchange(last_button_, event);
    if (event.button != last.button)
        in_echo_ = false;
    else if (event.down)
        in_echo_ = event.x == last.x && event.y == last.y && event.timestamp - last.timestamp < quicker_than_a_finger;
    return in_echo_;
}

void Hardware::handle(const SDL_Event& event, const Rect& picture, Vec2i logical_size) {
    const auto to_logical = [&](Vec2 point) {
        return (point - picture.corner()) * Vec2(logical_size) / picture.size();
    };
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: handle_key(event.key); break;
    case SDL_EVENT_TEXT_EDITING: events_->emplace_back(TextEntered{event.edit.text, true}); break;
    case SDL_EVENT_TEXT_INPUT: events_->emplace_back(TextEntered{event.text.text}); break;
    case SDL_EVENT_MOUSE_MOTION: move_pointer(to_logical({event.motion.x, event.motion.y})); break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_X2 || is_echo(event.button))
            break;
        move_pointer(to_logical({event.button.x, event.button.y})); // a resize moves the picture under it
        events_->emplace_back(
            ControlChanged{static_cast<Mouse>(event.button.button - SDL_BUTTON_LEFT), event.button.down});
        break;
    case SDL_EVENT_MOUSE_WHEEL: events_->emplace_back(WheelTurned{{event.wheel.x, -event.wheel.y}}); break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (pads_.contains(event.gaxis.which)) {
            const float value = std::max(static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
            events_->emplace_back(AxisMoved{event.gaxis.which, static_cast<Axis>(event.gaxis.axis), value});
        }
        break;
    case SDL_EVENT_GAMEPAD_ADDED: connect(event.gdevice.which); break;
    case SDL_EVENT_GAMEPAD_REMOVED:
        if (pads_.erase(event.gdevice.which) != 0) events_->emplace_back(PadChanged{event.gdevice.which, false});
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (event.gbutton.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT && pads_.contains(event.gbutton.which))
            events_->emplace_back(
                ControlChanged{static_cast<Pad>(event.gbutton.button), event.gbutton.down, event.gbutton.which});
        break;
    default: break;
    }
}

} // namespace gr::detail
