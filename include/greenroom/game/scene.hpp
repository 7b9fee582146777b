#pragma once

#include <greenroom/game/context.hpp>
#include <greenroom/game/value.hpp>
#include <greenroom/input/input.hpp>
#include <greenroom/input/tick.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gr {

namespace ui {
class Form;
} // namespace ui

/// A screen of a game. A covered scene is not ticked, and that is the pause.
///
/// Its constructor takes a Context& and then the arguments of the request. It is a Clock (`after`, `every`, `tween`,
/// `start`, `on`), makes Requests (`push`, `replace`, `set`, `close`, `pop_to`, `open`) and has SharedData.
class Scene : public flow::Scene {
public:
    /// Only a request can construct a scene. Pass on the context that it gives.
    explicit Scene(Context& game, SceneOptions options = {});

    /// What the constructor gets as its first argument. It is a bug if the stack is not a gr::Stack.
    static Context& context_of(flow::Stack& stack);

    /// What it was constructed with, which outlives it.
    [[nodiscard]] Context& game() const { return *context_; }

    /// Ends the game, also from a nested stack.
    void quit(std::optional<Transition> transition = {}) const { game().quit(std::move(transition)); }

    /// The scene's own sounds: they pause with it, go on in place, and end when it leaves.
    [[nodiscard]] Sounds& sound() { return sounds_; }

    /// The text in the player's language, for drawing.
    [[nodiscard]] const RichText& tr(const Text& text) const { return game().strings().translate(text); }

    /// The widgets that `choose` and `focus` in scripts refer to.
    [[nodiscard]] virtual const ui::Form* active_form() const { return nullptr; }

protected:
    /// Starts loading a file, which the scene holds for as long as it lives. What the constructor asks for is ready by
    /// `prepare` and `enter`, or else the request fails and names the file.
    template <Loadable T>
    Asset<T> load(const Path& file) {
        Asset<T> asset = game().assets().request<T>(file);
        assets_.push_back(asset);
        return asset;
    }

    /// Starts loading a file for a scene to come. This scene neither waits for it nor minds if it fails.
    template <Loadable T>
    void prefetch(const Path& file) {
        prefetched_.push_back(game().assets().request<T>(file));
    }

    /// Lets the player call off a slow load of this scene with Back. The asker's `failed` hears of it.
    void allow_cancel() { cancellable_ = true; }

    /// Opens a T when the player presses the action, leaves the window or loses the gamepad.
    template <class T, class... Args>
    void pause_with(const Action& action, Args... args) {
        pause_action_ = action;
        open_pause_ = [this, ... args = std::move(args)] { push<T>(args...); };
    }

    /// Gives scripts a value by name, and adds it to the game's hash: `expose("score", [this] { return score_; });`
    void expose(std::string name, std::move_only_function<Value() const> value);

    /// A new stack inside this scene, which ticks after it, gets the input that it leaves, and pauses with it.
    /// Draw it from `draw`. Its scenes load without an overlay.
    [[nodiscard]] Stack& nest();

    /// The last part of the load, once the assets are ready and before the stack is touched. An error fails the
    /// request.
    virtual Result<> prepare() { return {}; }
    /// Input as it happens, while this is the top scene. Return true to consume it: `update` then never sees it.
    virtual bool handle(const InputEvent& /*event*/) { return false; }
    /// Once a tick while the scene runs, after the timers and tasks that were due.
    virtual void update(const Tick& /*tick*/) {}
    /// Once a frame while the scene shows, paused or not. It starts with no camera, and can make no requests.
    virtual void draw(Canvas& /*canvas*/) const {}
    /// The player has left the window or lost a gamepad. Return true if that is dealt with, as `pause_with` does;
    /// otherwise the scene is held until they are back.
    virtual bool interrupted();
    /// A file that the scene loaded was saved in an editor, and its Asset now gives the new value. Make again whatever
    /// was made from the old one.
    virtual void reloaded() {}

    /// For a base class that stands between the player and its scenes, as that of a match over a network does.
    ///@{
    virtual bool route_input(const InputEvent& event) { return handle(event); }
    virtual void route_tick(const Tick& tick) { update(tick); }
    ///@}
    /// Tells each value that this scene exposes.
    void read_exposed(FunctionRef<void(std::string_view name, const Reading&)> visit) const;
    /// A replay need not have what its run had, so use this only inside `Context::ask_outside`.
    [[nodiscard]] bool has_window() const;

private:
    friend Stack;
    friend Game;

    struct ExposedValue {
        std::string name;
        std::move_only_function<Value() const> value;
    };

    /// Every scene on a gr::Stack is one of these, and so is every stack inside one.
    static Scene& of(flow::Scene& scene) { return static_cast<Scene&>(scene); }
    static const Scene& of(const flow::Scene& scene) { return static_cast<const Scene&>(scene); }
    static Stack& of(flow::Stack& stack) { return static_cast<Stack&>(stack); }

    Result<float> poll_load() final;
    void tick(Seconds elapsed) final;
    /// The share of its assets that are in, counted from the first. 1 also if one has failed: there is no need to wait.
    [[nodiscard]] float assets_in() const;
    bool receive(const InputEvent& event);

    Context* context_;
    Input input_;
    SceneSounds sounds_;
    Hasher world_;
    /// It is the top scene of its stack, and of each stack around that.
    bool in_front_ = false;
    bool cancellable_ = false;
    bool prepared_ = false;
    std::vector<AnyAsset> assets_;
    std::size_t assets_checked_ = 0;
    std::vector<AnyAsset> prefetched_;
    std::vector<ExposedValue> exposed_;
    std::optional<Action> pause_action_;
    std::function<void()> open_pause_;
};

} // namespace gr
