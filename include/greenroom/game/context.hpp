#pragma once

#include <greenroom/assets/assets.hpp>
#include <greenroom/audio/audio.hpp>
#include <greenroom/core/log.hpp>
#include <greenroom/core/window_command.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/flow/stack.hpp>
#include <greenroom/input/input_event.hpp>
#include <greenroom/ui/theme.hpp>

#include <optional>
#include <span>
#include <string>

namespace gr {

class Devices;
class Game;
class Scene;
class Stack;

namespace detail {
struct Services;
} // namespace detail

/// What every scene has in common: its way to the game. It outlives the scene.
class Context {
public:
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// The game's outermost stack. Data shared on it is the game's own.
    [[nodiscard]] Stack& stack() const;
    /// For timers, tweens and tasks that must outlive scenes.
    [[nodiscard]] Clock& clock() const;
    [[nodiscard]] Assets& assets() const;
    /// Music, volumes, and sounds that must outlive scenes.
    [[nodiscard]] Audio& audio() const;
    [[nodiscard]] Log& log() const;
    [[nodiscard]] Bindings& bindings() const;
    [[nodiscard]] ui::Theme& theme() const;
    [[nodiscard]] Typesetter& typesetter() const;

    /// The logical size of the screen.
    [[nodiscard]] const Vec2i& size() const;
    void set_size(Vec2i size) const;

    /// The game's own actions, as in its Config.
    [[nodiscard]] std::span<const Action> actions() const;
    /// The keyboard, mouse and gamepads: who has which, and the dead zone.
    [[nodiscard]] Devices& devices() const;
    /// What to press for the action on the device in the player's hands: "Space", "A" or "Cross".
    [[nodiscard]] std::string prompt(const Action& action) const;
    /// Shakes a player's gamepad, unless the keyboard is what is in use. The strength is from 0 to 1.
    void rumble(float strength, Seconds duration, PlayerId player = 0) const;
    /// Asks something of the window. Without one, nothing happens.
    void send(const WindowCommand& command) const;

    /// Ends the game, by emptying its stack.
    void quit(std::optional<Transition> transition = {}) const;

private:
    friend Stack;
    friend Scene;
    Context(detail::Services& services, Stack& home) : services_(&services), home_(&home) {}

    detail::Services* services_;
    /// The stack that scenes made with this context go on.
    Stack* home_;
};

/// A stack of gr::Scene: it gives them input, and draws them with their transitions.
class Stack final : public flow::Stack {
public:
    /// The game makes the outermost one, and `Scene::nest` the others.
    Stack(detail::Services& services, std::uint64_t seed);
    ~Stack() override;

    /// Draws the visible scenes, in whatever transition is under way.
    void draw(Canvas& canvas) const;
    /// The same, scaled into an area: a half of a split screen, or a phone in the hero's hand.
    void draw(Canvas& canvas, const Rect& area) const;

    [[nodiscard]] Context& context() { return context_; }

private:
    friend Game;
    friend gr::Scene;

    /// Returns whether a scene consumed it.
    bool deliver(const InputEvent& event);
    void draw_scenes(Canvas& canvas, float alpha) const;
    void draw_into(Frame& frame, FunctionRef<void(Canvas&)> paint) const;
    void covered() override;
    void changed() override;

    Context context_;
    /// The picture of the scenes that a transition took away, until it is over.
    mutable Frame before_;
    /// Only to keep their memory from frame to frame.
    mutable Frame now_;
    mutable Frame inset_;
};

} // namespace gr
