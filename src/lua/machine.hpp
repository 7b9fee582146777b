#pragma once

#include "functions.hpp"
#include "meter.hpp"

#include <greenroom/lua/scene.hpp>

#include <algorithm>
#include <exception>
#include <map>

namespace gr::lua::detail {

/// The text of a Lua file.
struct Source {
    static Result<Source> load(Assets& assets, const Path& file);

    std::string text;
};

/// Keeps a Lua value alive. It does not keep its machine alive, and does nothing once that has gone.
class Ref {
public:
    Ref() = default;
    Ref(lua_State* lua, int index);
    Ref(Ref&&) noexcept = default;
    Ref& operator=(Ref&& other) noexcept;
    ~Ref();

    explicit operator bool() const { return !machine_.expired(); }
    void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, slot_); }
    /// As `Machine::call`. That may destroy this.
    void operator()(std::initializer_list<Data> arguments = {}) const;

private:
    friend Machine;

    std::weak_ptr<Machine> machine_;
    int slot_ = LUA_NOREF;
};

/// What a script has said about its scene.
struct Declared {
    /// Widgets that are not in the menu yet.
    std::vector<std::move_only_function<void(ui::Container&)>> widgets;
    std::size_t widget_count = 0;
    std::optional<Action> close_action;
    std::optional<Action> pause_action;
    std::function<void()> open_pause;
    std::map<std::string, Ref> exposed;
    Ref kept;
    /// A list of the keys that the file gave that table.
    Ref first_keys;
};

/// One run of a Lua file: a state, and the timers and tasks that it has on its scene's clock, which end with it.
class Machine : public std::enable_shared_from_this<Machine> {
public:
    static constexpr std::size_t most_jobs = 10'000;

    /// `own_scene` is the host, if the file is a scene.
    [[nodiscard]] static std::shared_ptr<Machine> make(gr::Scene& host, lua::Scene* own_scene, Path file);
    Machine(gr::Scene& scene, lua::Scene* own_scene, Path file);
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    [[nodiscard]] static Machine& of(lua_State* lua) { return **static_cast<Machine**>(lua_getextraspace(lua)); }

    /// Runs a scene's file, which cannot wait. The tasks that it starts begin afterwards.
    Result<> load(std::span<const Data> arguments);
    /// Runs a file that may wait, until it and all its jobs have ended, and gives what it returned.
    TaskOf<Data> run(std::vector<Data> arguments);
    /// Calls a function. If that waits, it goes on as a task of the scene.
    void call(const Ref& function, std::span<const Data> arguments = {});
    /// These two call a function that must change nothing. The first gives nil if nothing is exposed by that name.
    Data exposed(const std::string& name);
    void draw(const Ref& function, Canvas& on);
    /// A field of the table `scene`: empty if it is nil.
    [[nodiscard]] Ref field(const char* name);
    /// The same, but what cannot be called gives a function whose error says so.
    [[nodiscard]] Ref callback(const char* name);
    [[nodiscard]] Result<Data> data_in(const Ref& value);
    /// The plain fields of the table that is kept, and nil for each of its first keys that has been removed.
    [[nodiscard]] Data kept_data();

    // For the functions that scripts call.

    /// Starts a task that calls the function on the stack, with the `count` arguments above it.
    Job start(lua_State* lua, int count);
    /// Makes a job one of those that end with the machine.
    Job own(Job job);
    /// Why the thread cannot wait now. Empty if it can.
    [[nodiscard]] std::string_view why_no_wait(lua_State* lua) const;
    /// What the thread that is about to yield waits for.
    void await(TaskOf<Data> task) { awaited_.emplace(std::move(task)); }
    /// Stops the script for the exception that is being handled, and throws that again once Lua has returned.
    void abandon(lua_State* lua) noexcept;
    /// Pushes a file as a function. Throws if it cannot be read or compiled.
    void push_file(lua_State* lua, const Path& file);

    /// An asset, which a Lua scene holds from then on. Throws if it cannot be loaded, unless `may_be_late` lets the
    /// scene's load wait for it.
    template <Loadable T>
    Asset<T> asset(const Path& file, bool may_be_late = false) {
        Asset<T> asset = host.game().assets().request<T>(file);
        if (const Result<> loaded = may_be_late && first_load() ? Result<>() : asset.wait(); !loaded)
            throw std::runtime_error(loaded.error().message);
        if (scene_ != nullptr && !std::ranges::contains(scene_->held_, asset))
            scene_->held_.push_back(scene_->load<T>(file));
        return asset;
    }

    [[nodiscard]] bool is_scene() const { return scene_ != nullptr; }
    /// These four are for a file that is a scene.
    [[nodiscard]] const Input* input() const { return scene_->tick_input_; }
    [[nodiscard]] const Data& inherited() const { return scene_->kept_; }
    void show_declared();
    void clear_menu();

    gr::Scene& host;
    const Path main_file;
    const Api& api;
    Meter meter;
    /// Null unless the script is drawing.
    Canvas* canvas = nullptr;
    /// The thread that is calling a function of the framework's.
    lua_State* caller = nullptr;
    Declared declared;
    /// The first error of drawing or of an exposed value. It is logged, but does not stop the script: a replay looks at
    /// other times than its run did.
    std::optional<Error> look_error;
    /// Hears of the error that stops the script, once Lua has returned.
    std::function<void(const Error&)> on_error;

private:
    friend Ref;

    struct Thread {
        Ref anchor;
        lua_State* lua = nullptr;
    };

    /// What a function returned.
    struct Returned {
        /// Empty for the file's own result.
        std::string_view exposed_as;
        Data data;
    };

    static void hook(lua_State* lua, lua_Debug* event);
    static Task drive(Thread thread, TaskOf<Data> first, Returned* result);

    void open();
    void check(lua_State* lua) noexcept;
    Thread new_thread();
    Thread take_thread();
    /// Gives what the thread waits for, if it does.
    std::optional<TaskOf<Data>> resume(Thread& thread, std::span<const Data> values, Returned* result);
    int enter(lua_State* lua, std::span<const Data> values, bool looking, Returned* result);
    void look(const Ref& function, std::span<const Data> arguments, Canvas* on, Returned* result);
    void note_error(lua_State* lua);
    /// Once Lua has returned: tells of the error, if there is one.
    void settle();
    [[nodiscard]] bool first_load() const;

    lua::Scene* scene_;
    std::vector<Function> functions_;
    std::unique_ptr<lua_State, decltype(&lua_close)> main_;
    Ref scene_table_;
    Thread looker_;
    /// A thread that has finished, to use again: a call that does not wait allocates nothing.
    Thread spare_;
    /// The thread that was resumed last, and has yet to return.
    lua_State* running_ = nullptr;
    std::optional<TaskOf<Data>> awaited_;
    /// Active while a scene's file runs.
    Job loading_;
    std::vector<Job> jobs_;
    int until_strengthening_ = 0;
    Returned result_;
    std::exception_ptr bug_;
};

} // namespace gr::lua::detail
