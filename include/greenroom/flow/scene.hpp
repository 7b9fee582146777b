#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/flow/clock.hpp>
#include <greenroom/flow/request.hpp>
#include <greenroom/flow/shared_data.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gr {

/// The overall state of a game, as `Stack::phase` reads it off the scenes.
enum class Phase : unsigned char { none, title, playing, paused, game_over };

/// What a scene means for those below it, and for the game's phase.
struct SceneOptions {
    /// The scene below shows through. Whether the one below that does is for the scene below to say.
    bool draw_below = false;
    /// The scene below goes on running, without input.
    bool run_below = false;
    /// What the game is doing while this is the highest scene to say so.
    Phase phase = Phase::none;
};

namespace flow {

/// What a Stack holds. Games on the whole framework derive from gr::Scene, which adds input, drawing and assets;
/// derive from this one to use the stack in a loop of your own.
///
/// Its constructor and `poll_load` are its load: they run before anything else is touched, and may fail.
class Scene : public Clock, public SharedData, public Requests<Scene, void> {
public:
    /// Only a request can construct a scene.
    explicit Scene(Stack& stack, SceneOptions options = {});
    ~Scene() override;

    /// What the constructor gets as its first argument.
    static Stack& context_of(Stack& stack) { return stack; }

    /// Closes this scene with a result for the task that opened it. The scene declares `using Reply = ...`.
    template <class Self>
    void close_with(this Self& self, typename Self::Reply reply, std::optional<Transition> transition = {}) {
        Request request{Request::Kind::close};
        request.more().reply = std::move(reply);
        self.Scene::submit(std::move(request).with(std::move(transition)));
    }

    /// Keeps the scene from running until every cause is lifted. Holding twice for one cause is holding once.
    void hold(std::string_view cause);
    /// Ends the hold for that cause, if there is one.
    void lift(std::string_view cause);
    /// Some cause has yet to be lifted. Being covered is not being held.
    [[nodiscard]] bool held() const;

    /// The scene's own random stream. It follows from the seed, the scene's name and how many scenes of that name
    /// have used theirs, so a visit to a menu changes no level.
    [[nodiscard]] Rng& random();
    /// Nothing until the stream is first used.
    [[nodiscard]] std::optional<std::uint64_t> random_state() const;

    /// As `scene_name_of` gives it for the type that was asked for.
    [[nodiscard]] std::string_view name() const { return name_; }
    /// They are fixed once the load is over.
    [[nodiscard]] const SceneOptions& options() const { return options_; }
    /// Whether it gets ticks.
    [[nodiscard]] bool running() const { return running_; }
    /// The stack that it is on.
    [[nodiscard]] Stack& stack() const { return *stack_; }
    /// The stacks inside it, oldest first.
    [[nodiscard]] std::span<const std::unique_ptr<Stack>> nested() const;

protected:
    /// How much of the load is done, from 0 to 1. Asked again on every frame until it gives 1 or an error.
    virtual Result<float> poll_load() { return 1.0F; }

    /// It has loaded, and is now on top. The scenes that it replaces have left, and those it covers have paused.
    virtual void enter() {}
    /// It stays on the stack, and stops running.
    virtual void pause() {}
    /// It runs again after a `pause`: it was uncovered, or its last hold was lifted.
    virtual void resume() {}
    /// Its timers, tweens, tasks and subscriptions end right after this, before any destructor.
    virtual void leave() {}
    /// One tick, after the timers and tasks that were due. The time is scaled.
    virtual void tick(Seconds /*elapsed*/) {}
    /// A request of this scene's changed nothing. Return true if that is dealt with; if not, the stack reports it.
    virtual bool failed(const Failure& /*failure*/) { return false; }

    /// For a scene that learns its options from its files. It is a bug to call this once the load is over.
    void set_options(SceneOptions options);

    /// While it is stalled, ticks pass the scene by. Unlike a held one it is not paused, and still gets input.
    void stall(bool stalled) { stalled_ = stalled; }

    /// Takes a new, empty stack inside this scene. It starts when the scene enters, ticks after it, pauses with it and
    /// is emptied before it leaves.
    Stack& nest(std::unique_ptr<Stack> inner);

private:
    friend Stack;
    friend Requests;
    /// What few scenes use.
    struct SceneExtras;

    void submit(Request&& request);
    void call(FunctionRef<void()> callback) final;
    [[nodiscard]] const SharedData* data_below() const final;
    SceneExtras& more();
    void for_each_nested(FunctionRef<void(Stack&)> visit) const {
        if (extras_) [[unlikely]]
            visit_nested(visit);
    }
    void visit_nested(FunctionRef<void(Stack&)> visit) const;

    Stack* stack_;
    /// The scene that it lies on, or will lie on.
    Scene* below_;
    Scene* next_to_resume_ = nullptr;
    std::string_view name_;
    std::uint64_t id_;
    SceneOptions options_;
    bool running_ = false;
    bool stalled_ = false;
    /// It has not ticked since it was paused or stalled, so there is nothing to interpolate.
    bool still_ = false;
    std::unique_ptr<SceneExtras> extras_;
};

} // namespace flow
} // namespace gr
