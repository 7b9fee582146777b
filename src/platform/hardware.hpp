#pragma once

#include "sdl.hpp"

#include <greenroom/core/event.hpp>
#include <greenroom/core/window_command.hpp>

#include <deque>
#include <map>
#include <optional>

namespace gr::detail {

/// The keyboard, mouse and gamepads, as one window sees them. Turns SDL's events into ours.
class Hardware {
public:
    /// Starts with a PadChanged for each gamepad that is connected.
    explicit Hardware(std::deque<Event>& events);

    /// `picture` is where the game's `logical_size` lies in the window, in the pointer's units.
    void handle(const SDL_Event& event, const Rect& picture, Vec2i logical_size);
    void rumble(const Rumble& rumble);

private:
    void connect(SDL_JoystickID id);
    void handle_key(const SDL_KeyboardEvent& key);
    void move_pointer(Vec2 to);
    bool is_echo(const SDL_MouseButtonEvent& event);

    std::deque<Event>* events_;
    /// A game runs without it if it does not start.
    Subsystem gamepads_{SDL_INIT_GAMEPAD};
    std::map<SDL_JoystickID, Owned<SDL_Gamepad, SDL_CloseGamepad>> pads_;
    std::optional<Vec2> pointer_;
    SDL_MouseButtonEvent last_button_{};
    bool in_echo_ = false;
};

} // namespace gr::detail
