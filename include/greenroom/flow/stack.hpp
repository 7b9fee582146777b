#pragma once

#include <greenroom/flow/scene.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gr::flow {

/// Success means done, or queued. Unlike a Result it may be ignored, since a failure is also reported.
struct Outcome : std::expected<void, Failure> {
    using expected::expected;
};

/// What became of a request. The views last for the call only.
struct TraceEntry {
    /// It was carried out, or dropped because its asker had left, or refused.
    enum class Kind { change, lapsed, error };

    Kind kind;                ///< how it ended
    std::string_view request; ///< "push", "close", "replace", "set", "pop_to" or "clear"
    std::string_view scene;   ///< the scene that it brings or looks for, if any
    std::string_view asker;   ///< empty if it came from outside
    std::string_view message; ///< for an error
};

/// The transition that is under way.
struct TransitionState {
    Transition transition;    ///< as it was asked for
    bool revealing = false;   ///< false while it covers, true while it reveals
    Seconds elapsed{};        ///< since that half began, as of the latest tick
    Seconds elapsed_before{}; ///< the same as of the tick before

    /// How far that half has come, from 0 to 1, at `alpha` between those two ticks.
    [[nodiscard]] float progress(double alpha = 1) const;
};

/// The scenes of a game. Requests made on the stack itself belong to the scene whose callback is running, or else to
/// whichever is on top at their turn.
class Stack : public SharedData, public Requests<Stack, Outcome> {
public:
    /// A push beyond this fails.
    static constexpr std::size_t most_scenes = 256;
    /// In one chain of requests, with no tick or outside call between.
    static constexpr int most_changes = 1000;

    /// Starts empty. Every scene's random stream follows from the seed.
    explicit Stack(std::uint64_t seed = 0);
    ~Stack() override;

    /// Where `push` and the others end up. Call it for a request that is put together at run time.
    Outcome submit(Request&& request) { return submit(request, caller_.scene); }

    /// Gives a tick to the stack's clock and then to each running scene from the bottom up, and serves their requests.
    /// Does nothing, and returns false, while a scene is loading.
    bool tick(Seconds elapsed);

    /// Calls `deliver` with the top scene, as a callback of that scene's, unless it cannot take input now.
    void dispatch(FunctionRef<void(Scene&)> deliver);
    /// Calls `deliver` with every scene from the bottom up, as a callback of that scene's.
    void broadcast(FunctionRef<void(Scene&)> deliver);
    /// The scene that input goes to. None while the top one is held, or a load or a cover is under way.
    [[nodiscard]] Scene* listener() const;

    /// Calls `draw_scene` for each visible scene from the bottom up, with the alpha that it should interpolate by:
    /// the given one, or 1 for a scene that stands still.
    void draw(double alpha, FunctionRef<void(const Scene&, double alpha)> draw_scene) const;

    /// Goes on with the load that is under way, and with the queue if that ends it.
    void poll();
    /// The progress of the load that is under way. It never falls.
    [[nodiscard]] std::optional<float> loading() const;
    /// The scene that is loading, or waiting for its transition to cover.
    [[nodiscard]] const Scene* incoming() const { return waiting_ ? waiting_->change.scene.get() : nullptr; }
    /// Calls off the load that is under way. Its asker gets a Failure.
    void cancel_load();

    /// Nothing unless one is covering or revealing.
    [[nodiscard]] const std::optional<TransitionState>& transition() const { return transition_; }
    /// Nothing is loading, covering or revealing.
    [[nodiscard]] bool settled() const { return !waiting_ && !transition_; }
    /// Empty, with nothing on its way: the game is over.
    [[nodiscard]] bool finished() const { return scenes_.empty() && !waiting_ && queue_.empty(); }
    /// A callback is running.
    [[nodiscard]] bool busy() const { return depth_ > 0 || drawing_; }

    /// From the bottom up. A scene counts from its `enter` through its `leave`.
    [[nodiscard]] std::span<const std::unique_ptr<Scene>> scenes() const { return scenes_; }
    /// Null if the stack is empty.
    [[nodiscard]] Scene* top() const { return scenes_.empty() ? nullptr : scenes_.back().get(); }
    /// The highest T, or null.
    template <class T>
    [[nodiscard]] T* find() const {
        for (const auto& scene : std::views::reverse(scenes_))
            if (T* const found = dynamic_cast<T*>(scene.get())) return found;
        return nullptr;
    }
    /// The names from the bottom up, as "Level>Pause".
    [[nodiscard]] std::string names() const;
    /// That of the highest scene that has one. A `playing` scene that is not running makes it `paused`.
    [[nodiscard]] Phase phase() const;

    /// The scene that this stack is inside, if any.
    [[nodiscard]] Scene* owner() const { return owner_; }

    /// Time that passes whatever is on the stack, for what must outlive scenes.
    [[nodiscard]] Clock& clock() { return clock_; }
    /// How many have run. None does during a load.
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

    /// Hears of every change, lapsed request and error.
    std::function<void(const TraceEntry&)> on_trace;
    /// Hears of the failures that no scene dealt with.
    std::function<void(const Failure&)> on_failure;

protected:
    /// Called before a transition changes the stack: the last chance to picture the old scenes.
    virtual void covered() {}
    /// Called after scenes have come, gone, paused or resumed.
    virtual void changed() {}
    /// Releases every scene and ends the clock. A derived stack calls this first in its destructor.
    void shut_down();

private:
    friend Scene;
    class Callback;
    using SceneId = std::uint64_t;
    static constexpr SceneId nobody = 0;
    /// Stands for any scene that has left: its requests lapse.
    static constexpr SceneId departed = ~nobody;

    struct Caller {
        SceneId scene = nobody;
        /// Tells one callback from the next.
        std::uint64_t serial = 0;
    };

    struct Queued {
        Request request;
        Caller asker;
    };

    /// A request whose turn has come.
    struct Change {
        Request& request;
        Caller asker;
        /// How many scenes stay.
        std::size_t kept = 0;
        std::unique_ptr<Scene> scene;
        std::unique_ptr<Failure> failure;
        float progress = 0;
        /// Its place in its chain, which a slow load does not break.
        int number = 0;
    };

    /// A change that outlasts the call that began it.
    struct Waiting {
        explicit Waiting(Change&& begun);

        Request request;
        Change change;
    };

    /// What a scene's constructor takes from the request.
    struct Birth {
        std::string_view name;
        SceneId id = nobody;
        Scene* below = nullptr;
    };

    struct OwnClock final : Clock {
        explicit OwnClock(Stack& owner) : stack(&owner) {}
        void call(FunctionRef<void()> callback) override;

        Stack* stack;
    };

    Outcome submit(Request& request, SceneId asker);
    Outcome submit_indirectly(Request& request, SceneId asker);
    void call(SceneId scene, FunctionRef<void()> callback);
    /// Within a Callback: what is called next is a new callback, of this scene's.
    void act_as(SceneId scene) { caller_ = {scene, ++last_serial_}; }
    /// False for a nested stack unless its scene is between its enter and its leave.
    [[nodiscard]] bool serving() const { return owner_ == nullptr || owner_->life_ == Clock::ClockLife::living; }
    /// This stack is drawing, or one around it is.
    [[nodiscard]] bool in_draw() const { return drawing_ || (owner_ != nullptr && owner_->stack_->in_draw()); }
    [[nodiscard]] bool has_work() const { return holds_changed_ || !answered_.empty() || !queue_.empty(); }
    void serve_queue();
    Queued take_from_queue();
    void take_turn(Change& change);
    /// Works out how many scenes stay. False if the request was refused.
    bool plan(Change& change);
    void load(Change& change);
    /// False if the change has failed, or has to wait.
    bool load_scene(Change& change);
    void begin_transition(Change& change);
    void advance_transition(Seconds elapsed);
    void commit(Change& change);
    void pass_on_requests(const Caller& closer, SceneId uncovered);
    void judge(const Scene* arriving);
    void enter(std::unique_ptr<Scene> arriving);
    void remove_top();
    void release(std::unique_ptr<Scene> scene);
    void discard(Change& change);
    void lapse(Change& change);
    void refuse(Change& change, Failure::Cause cause, std::string_view why = {});
    void report(const Failure& failure) const;
    void trace(TraceEntry::Kind kind, const Request& request, std::string_view message = {}) const;
    [[nodiscard]] std::optional<std::size_t> index_of(SceneId scene) const;
    void holds_changed();
    [[nodiscard]] Rng stream_for(std::string_view name);
    [[nodiscard]] const SharedData* data_below() const final { return owner_; }

    std::vector<std::unique_ptr<Scene>> scenes_;
    std::vector<Queued> queue_;
    std::size_t next_in_queue_ = 0;
    /// The change that is loading or covering. The queue waits behind it.
    std::unique_ptr<Waiting> waiting_;
    std::optional<TransitionState> transition_;
    /// Tickets of scenes that have gone, whose openers have yet to hear.
    std::vector<Job> answered_;
    Birth birth_;
    Caller caller_;
    std::uint64_t last_serial_ = 0;
    int depth_ = 0;
    int changes_ = 0;
    bool holds_changed_ = false;
    mutable bool drawing_ = false;
    Scene* owner_ = nullptr;
    std::uint64_t ticks_ = 0;
    std::uint64_t seed_;
    std::map<std::string, std::uint64_t, std::less<>> streams_made_;
    OwnClock clock_{*this};
};

} // namespace gr::flow
