#pragma once

#include <greenroom/lua/scene.hpp>

namespace gr::lua::detail {

/// An error of a Lua scene's that the player has yet to deal with. The scene owns it, and its dialog refers to it.
struct Trouble {
    /// The script is not running, so the player has to choose between these two.
    [[nodiscard]] bool stopped() const { return !scene.machine_; }
    void retry() const;
    void leave() const { scene.close(); }

    lua::Scene& scene;
    /// Null until it is up, and after it has gone.
    gr::Scene* dialog = nullptr;
};

/// Closes the scenes above this one, short of the dialogs of errors that lie right on it.
void uncover(const gr::Scene& scene);

/// Shows the error in a dialog on the next tick. That waits for no scene, and takes no request, so it also works from
/// `leave`.
void show_error(Context& game, const Error& error, std::weak_ptr<Trouble> trouble = {});

} // namespace gr::lua::detail
