#pragma once

#include <greenroom/assets/assets.hpp>
#include <greenroom/audio/audio.hpp>
#include <greenroom/core/log.hpp>
#include <greenroom/core/window_command.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/flow/stack.hpp>
#include <greenroom/game/preferences.hpp>
#include <greenroom/input/input_event.hpp>
#include <greenroom/save/data_folder.hpp>
#include <greenroom/ui/strings.hpp>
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
    /// The cache of files. A scene's own `load` also waits for a file, and holds it.
    [[nodiscard]] Assets& assets() const;
    /// Music, volumes, and sounds that must outlive scenes.
    [[nodiscard]] Audio& audio() const;
    /// For the game's author. The player sees none of it.
    [[nodiscard]] Log& log() const;
    /// A change counts at once, and `apply_preferences` stores it.
    [[nodiscard]] Bindings& bindings() const;
    /// The look of every form that has none of its own.
    [[nodiscard]] ui::Theme& theme() const;
    /// For measuring text outside `draw`.
    [[nodiscard]] Typesetter& typesetter() const;

    /// The translations. The language is chosen in `preferences`.
    [[nodiscard]] const Strings& strings() const;

    /// Shows a short message over whatever is on the screen, for a moment.
    void notify(const Text& text) const;

    /// Change these or the bindings, then call `apply_preferences`, which also stores both.
    [[nodiscard]] Preferences& preferences() const;
    /// Puts them into effect, and stores what has changed. It is a bug to name a language that the game lacks.
    void apply_preferences() const;
    /// The settings file, for keys of the game's own.
    [[nodiscard]] Settings& settings() const;

    /// Writes a save with a thumbnail of the game, and shows "Saved" once it is safe on the disk.
    template <class T>
    WriteId save(std::string_view slot, T data, std::string summary = {}) const {
        return announce(saves().write(slot, std::move(data), {std::move(summary), thumbnail()}));
    }
    /// Reads a save. The player is told if its last good copy had to stand in, or why there is nothing.
    template <class T>
    [[nodiscard]] std::optional<T> restore(std::string_view slot) const {
        Result<Loaded<T>> loaded = saves().read<T>(slot);
        if (!loaded) tell_of_unreadable(loaded.error());
        if (loaded && loaded->recovered) tell_of_recovery(*loaded->recovered);
        return loaded ? std::optional(std::move(loaded->data)) : std::nullopt;
    }
    /// For listing slots, and for writing with no notice. Any write that fails is shown to the player.
    [[nodiscard]] Saves& saves() const;
    /// Tells how each write ended, between ticks.
    [[nodiscard]] Signal<WriteOutcome>& written() const;
    /// A small PNG of the game without the menus over it. Empty if the run has no renderer.
    [[nodiscard]] std::string thumbnail() const;

    /// The logical size of the screen.
    [[nodiscard]] const Vec2i& size() const;
    /// Changes it from the next frame on. It is a bug if a side is less than 1.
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

    /// Does something to the outside world, such as unlocking an achievement. Replays and the explorer leave it undone.
    void tell_outside(FunctionRef<void()> deed) const;
    /// Learns something from the outside world, such as the date or what came over a network. A recording keeps the
    /// answer, and its replay gets that without asking. The explorer gets an empty one.
    [[nodiscard]] std::string ask_outside(FunctionRef<std::string()> question) const;

    /// Ends the game, by emptying its stack.
    void quit(std::optional<Transition> transition = {}) const;

private:
    friend Stack;
    friend Scene;
    Context(detail::Services& services, Stack& home) : services_(&services), home_(&home) {}
    WriteId announce(WriteId write) const;
    void tell_of_recovery(const Error& damage) const;
    void tell_of_unreadable(const Error& error) const;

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

    /// The one that this stack's scenes are constructed with.
    [[nodiscard]] Context& context() { return context_; }

private:
    friend Context;
    friend Game;
    friend gr::Scene;

    /// Returns whether a scene consumed it.
    bool deliver(const InputEvent& event);
    void draw_scenes(Canvas& canvas, float alpha) const;
    /// Draws the highest scene that is `playing`, or failing that the lowest.
    void draw_play(Canvas& canvas) const;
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
