#pragma once

#include <greenroom/core/file.hpp>
#include <greenroom/flow/fixed_step.hpp>
#include <greenroom/game/context.hpp>

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gr {

/// A command-line option of the game's own. A bool takes no value. A Path is made absolute, and must exist unless the
/// option is local.
struct Option {
    /// As typed: "--level".
    std::string name;
    /// Its line in `--help`.
    std::string help;
    /// The variable that it sets, which must outlive the game. What that holds is the default.
    std::variant<bool*, int*, std::string*, Path*> value;
    /// A replay neither holds it nor sets it. For a place to write to, or an address on a network.
    bool local = false;
};

/// What a game says about itself. Every field has a default.
struct Config {
    /// The window's title, and the name of the player's data folder. By default, the program's.
    std::string name;
    /// The logical size: what the game lays out for, and the resolution of its world.
    Vec2i size{640, 360};
    /// The player can drag the window to another size. The logical size stays.
    bool resizable = true;
    /// Scale the picture by whole steps only.
    bool whole_steps = false;
    /// What shows where no scene has drawn.
    Color background = black;
    /// The length of a tick. By default, there are 60 in a second.
    FixedStep step;
    /// The look of menus, dialogs and notices.
    ui::Theme theme;
    /// A theme among the assets, in place of `theme`.
    Path theme_file;
    /// The actions that the player can rebind. Their names are what the controls screen shows, and the keys that
    /// their bindings are stored under.
    std::vector<Action> actions;
    /// Read from the command line along with the framework's, before `start` runs.
    std::vector<Option> options;

    /// Runs once, before the first scene. If it puts a scene on the stack, the game starts with that one.
    std::function<void(Context&)> start;
    /// Runs on every tick before the scenes do, whatever is on the stack.
    std::function<void(Context&, Seconds elapsed)> update;
    /// Draws over the scenes and their transitions.
    std::function<void(const Context&, Canvas&)> draw;
    /// Replaces the overlay of a slow load. `shown` is how long it has been up.
    std::function<void(Canvas&, float progress, Seconds shown)> draw_loading;

    /// Set by `run<First>` and `starting_with<First>`.
    void (*first_scene)(Stack&) = nullptr;
};

/// The config, made to start with a First unless its own `start` chooses another scene.
template <class First>
[[nodiscard]] Config starting_with(Config config = {}) {
    config.first_scene = [](Stack& stack) { stack.push<First>(); };
    return config;
}

} // namespace gr
