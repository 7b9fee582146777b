#pragma once

#include <greenroom/game/scene.hpp>
#include <greenroom/lua/detail/binding.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace gr::lua {

/// For all of a game's scripts together. A script that passes one is stopped, and cannot catch that.
struct Limits {
    /// Garbage counts until it is collected.
    std::size_t bytes = std::size_t{64} << 20;
    /// In one tick, and again in one call of `scene.draw`. The work of built-in functions counts too.
    std::int64_t instructions = 10'000'000;
    /// Real time for those instructions. It is the last resort against the few that can be slow, such as comparing
    /// huge strings.
    Seconds time{5};
};

/// What a game adds to Lua. Share one on the stack before any script runs: `game.stack().share<gr::lua::Api>()`.
class Api {
public:
    /// Makes a lambda a function of the table `game`: `add("heal(hearts)", "Help for the editor.", lambda)`.
    ///
    /// It takes the script's `gr::Scene&`, and then any of bool, numbers, std::string, Data and optionals of those. It
    /// returns one of those, nothing, a Result, or a task for the script to wait for. Only one that takes its scene as
    /// const can be called while drawing.
    template <class F>
    void add(std::string_view declaration, std::string help, F function) {
        add(declaration, std::move(help), detail::bind(std::function(std::move(function))));
    }

    /// Lets scripts ask for a T by its name, with these arguments: `add_scene<Shop, int>()`, `gr.push("Shop", 3)`.
    template <class T, class... Args>
    void add_scene() {
        scenes_.push_back(detail::bind_scene<T, Args...>());
    }

    /// A `---@meta` file that describes all that scripts can call to the Lua language server.
    [[nodiscard]] std::string annotations() const;

    /// What `add` has added, oldest first.
    [[nodiscard]] const std::deque<detail::GameFunction>& functions() const { return functions_; }
    /// What `add_scene` has added, oldest first.
    [[nodiscard]] const std::deque<detail::GameScene>& scenes() const { return scenes_; }

    /// Change them before any script runs.
    Limits limits;

private:
    void add(std::string_view declaration, std::string help, detail::Binding binding);

    std::deque<detail::GameFunction> functions_;
    std::deque<detail::GameScene> scenes_;
};

} // namespace gr::lua
