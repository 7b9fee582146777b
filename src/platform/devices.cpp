#include "devices.hpp"

#include <span>
#include <utility>

namespace gr::detail {

static_assert(std::to_underlying(Key::right_gui) == SDL_SCANCODE_RGUI);
static_assert(std::to_underlying(Mouse::forward) == SDL_BUTTON_X2 - SDL_BUTTON_LEFT);
static_assert(std::to_underlying(Pad::right) == SDL_GAMEPAD_BUTTON_DPAD_RIGHT);

Devices::Devices(std::deque<Event>& events) : events_(&events) {
    int count = 0;
    const Owned<SDL_JoystickID, SDL_free> ids(SDL_GetGamepads(&count));
    for (const SDL_JoystickID id : std::span(ids.get(), count)) connect(id);
}

void Devices::connect(SDL_JoystickID id) {
    if (pads_.contains(id)) return;
    if (SDL_Gamepad* const pad = SDL_OpenGamepad(id)) {
        pads_[id].reset(pad);
        events_->emplace_back(PadChanged{id, true});
    }
}

void Devices::move_pointer(Vec2 to) {
    if (std::exchange(pointer_, to) != to) events_->emplace_back(PointerMoved{to});
}

/// Under an X11 window manager that grabs clicks, SDL reports a very short one, such as a tap on a touchpad, twice.
bool Devices::is_echo(const SDL_MouseButtonEvent& event) {
    constexpr Uint64 quicker_than_a_finger = SDL_MS_TO_NS(25);
    const SDL_MouseButtonEvent last = std::exchange(last_button_, event);
    if (event.button != last.button)
        in_echo_ = false;
    else if (event.down)
        in_echo_ = event.x == last.x && event.y == last.y && event.timestamp - last.timestamp < quicker_than_a_finger;
    return in_echo_;
}

void Devices::handle(const SDL_Event& event, const Rect& picture, Vec2i logical_size) {
    const auto to_logical = [&](Vec2 point) {
        return (point - picture.corner()) * Vec2(logical_size) / picture.size();
    };
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        if (!event.key.repeat && event.key.scancode != SDL_SCANCODE_UNKNOWN)
            events_->emplace_back(ControlChanged{static_cast<Key>(event.key.scancode), event.key.down});
        break;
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
