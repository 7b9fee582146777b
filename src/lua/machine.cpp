#include "machine.hpp"

#include "call.hpp"
#include "copying.hpp"
#include "sandbox.hpp"
#include "traceback.hpp"

namespace gr::lua::detail {
namespace {

template <class T>
T& shared_by_game(const gr::Scene& scene) {
    Stack& stack = scene.game().stack();
    T* const found = stack.find_shared<T>();
    return found != nullptr ? *found : stack.share<T>();
}

const Api& api_for(const gr::Scene& scene) {
    const Api* const nearest = scene.find_shared<Api>();
    return nearest != nullptr ? *nearest : shared_by_game<Api>(scene);
}

int raise_upvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return lua_error(lua);
}

} // namespace

Result<Source> Source::load(Assets& /*assets*/, const Path& file) {
    return read_file(file, std::size_t{4} << 20).transform([](const std::string& bytes) {
        return Source{std::string(without_bom(bytes))};
    });
}

Ref::Ref(lua_State* lua, int index) : machine_(Machine::of(lua).weak_from_this()) {
    lua_pushvalue(lua, index);
    slot_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

Ref& Ref::operator=(Ref&& other) noexcept {
    std::swap(machine_, other.machine_);
    std::swap(slot_, other.slot_);
    return *this;
}

Ref::~Ref() {
    if (const auto machine = machine_.lock()) luaL_unref(machine->main_.get(), LUA_REGISTRYINDEX, slot_);
}

void Ref::operator()(std::initializer_list<Data> arguments) const {
    if (const auto machine = machine_.lock()) machine->call(*this, arguments);
}

std::shared_ptr<Machine> Machine::make(gr::Scene& host, lua::Scene* own_scene, Path file) {
    auto machine = std::make_shared<Machine>(host, own_scene, std::move(file));
    machine->open();
    return machine;
}

Machine::Machine(gr::Scene& scene, lua::Scene* own_scene, Path file)
    : host(scene),
      main_file(std::move(file)),
      api(api_for(scene)),
      meter(api.limits, shared_by_game<Usage>(scene)),
      scene_(own_scene),
      functions_(functions_of(api)),
      main_(lua_newstate(Meter::allocate, &meter), lua_close) {
    if (!main_) throw std::bad_alloc();
    *static_cast<Machine**>(lua_getextraspace(main_.get())) = this;
}

Machine::~Machine() {
    for (const Job& job : jobs_) job.cancel();
}

void Machine::open() {
    lua_State* const lua = main_.get();
    open_sandbox(lua);
    register_functions(lua, functions_);
    lua_getglobal(lua, "scene");
    scene_table_ = Ref(lua, -1);
    lua_pop(lua, 1);
    looker_ = new_thread();
}

void Machine::push_file(lua_State* lua, const Path& file) {
    const Asset<Source> source = asset<Source>(file);
    const std::string name = to_utf8(file);
    const std::string& text = source->text;
    if (text.starts_with(LUA_SIGNATURE[0])) throw std::runtime_error(name + ": it is compiled, and only text can run");
    if (luaL_loadbufferx(lua, text.data(), text.size(), ('@' + name).c_str(), "t") == LUA_OK) return;

    const std::string message = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    throw std::runtime_error(message.contains(':') ? message : name + ": " + message);
}

Result<> Machine::load(std::span<const Data> arguments) {
    Thread thread = take_thread();
    try {
        push_file(thread.lua, main_file);
    } catch (const std::runtime_error& error) {
        return fail(Error{error.what()});
    }
    loading_ = gr::detail::open_ended_job();
    if (resume(thread, arguments, nullptr))
        meter.stop(thread.lua, position(thread.lua) + std::string(why_no_wait(thread.lua)));
    loading_.cancel();
    return meter.error() ? fail(*meter.error()) : Result<>();
}

TaskOf<Data> Machine::run(std::vector<Data> arguments) {
    Thread thread = take_thread();
    try {
        push_file(thread.lua, main_file);
        for (const Data& argument : arguments) push_data(thread.lua, argument);
    } catch (const std::runtime_error& error) {
        meter.stop(thread.lua, error.what());
    }
    own(host.start([&] { return drive(std::move(thread), end_of({}), &result_); }));
    for (auto job = jobs_.begin(); (job = std::ranges::find_if(jobs_, &Job::active)) != jobs_.end();)
        co_await end_of(*job);
    co_return meter.error() ? Data() : result_.data;
}

void Machine::call(const Ref& function, std::span<const Data> arguments) {
    const auto alive = shared_from_this();
    Thread thread = take_thread();
    function.push(thread.lua);
    if (std::optional<TaskOf<Data>> awaited = resume(thread, arguments, nullptr)) {
        own(host.start([thread = std::move(thread), awaited = std::move(*awaited)]() mutable {
            return drive(std::move(thread), std::move(awaited), nullptr);
        }));
    }
}

Job Machine::start(lua_State* lua, int count) {
    Thread thread = take_thread();
    if (lua_checkstack(thread.lua, count + LUA_MINSTACK) == 0) throw std::runtime_error("too many arguments");
    lua_xmove(lua, thread.lua, count + 1);
    return own(host.start([thread = std::move(thread), loading = loading_]() mutable {
        return drive(std::move(thread), end_of(loading), nullptr);
    }));
}

Task Machine::drive(Thread thread, TaskOf<Data> first, Returned* result) {
    const std::weak_ptr<Machine> owner = thread.anchor.machine_;
    for (std::optional awaited(std::move(first)); awaited;) {
        Result<Data> value;
        try {
            value = co_await std::move(*awaited);
        } catch (const std::runtime_error& error) {
            value = fail(Error{error.what()});
        }
        awaited.reset();
        const auto machine = owner.lock();
        if (!machine) co_return;
        if (!value) machine->meter.stop(thread.lua, position(thread.lua) + value.error().message);
        // A thread that has yet to begin has its arguments already.
        const std::span<const Data> values(value ? &*value : nullptr,
                                           value && lua_status(thread.lua) == LUA_YIELD ? 1 : 0);
        if (auto next = machine->resume(thread, values, result)) awaited.emplace(std::move(*next));
    }
}

Data Machine::exposed(const std::string& name) {
    Returned result{.exposed_as = name};
    if (const auto found = declared.exposed.find(name); found != declared.exposed.end())
        look(found->second, {}, nullptr, &result);
    return std::move(result.data);
}

void Machine::draw(const Ref& function, Canvas& on) {
    if (!look_error) look(function, std::array{Data(on.alpha())}, &on, nullptr);
}

void Machine::look(const Ref& function, std::span<const Data> arguments, Canvas* on, Returned* result) {
    const auto alive = shared_from_this();
    if (meter.error()) return;
    function.push(looker_.lua);
    canvas = on;
    if (enter(looker_.lua, arguments, true, result) == LUA_YIELD)
        meter.stop(looker_.lua, position(looker_.lua) + std::string(why_no_wait(looker_.lua)));
    canvas = nullptr;
    if (const std::optional<Error> error = bug_ ? std::nullopt : meter.take_error()) {
        looker_ = new_thread();
        if (!look_error) host.game().log().error("{}", look_error.emplace(*error).message);
    }
    meter.end_look();
    settle();
}

Ref Machine::field(const char* name) {
    lua_State* const lua = main_.get();
    scene_table_.push(lua);
    lua_pushstring(lua, name);
    Ref value = lua_rawget(lua, -2) != LUA_TNIL ? Ref(lua, -1) : Ref();
    lua_pop(lua, 2);
    return value;
}

Ref Machine::callback(const char* name) {
    Ref value = field(name);
    if (!value) return value;
    lua_State* const lua = main_.get();
    const int top = lua_gettop(lua);
    value.push(lua);
    if (!lua_isfunction(lua, -1) && luaL_getmetafield(lua, -1, "__call") == LUA_TNIL) {
        lua_pushfstring(lua, "scene.%s must be a function, not a %s", name, luaL_typename(lua, -1));
        lua_pushcclosure(lua, raise_upvalue, 1);
        value = Ref(lua, -1);
    }
    lua_settop(lua, top);
    return value;
}

Result<Data> Machine::data_in(const Ref& value) {
    if (!value) return Data();
    value.push(main_.get());
    Result<Data> data = copy_data(main_.get(), 1);
    lua_settop(main_.get(), 0);
    return data;
}

Data Machine::kept_data() {
    const auto warn = [&](const Data& key, const Error& error) {
        host.game().log().warn("{}: scene.keep cannot keep {}: {}", to_utf8(main_file),
                               key.as<std::string>().value_or("a part of its table"), error.message);
    };
    lua_State* const lua = main_.get();
    declared.kept.push(lua);
    declared.first_keys.push(lua);
    const Result<Data> plain = copy_plain_fields(lua, 1, warn);
    if (!plain) warn({}, plain.error());
    Data::Table fields = plain.value_or(Data()).as<Data::Table>().value_or(Data::Table());
    for (lua_Integer i = 1; lua_rawgeti(lua, 2, i) != LUA_TNIL; ++i, lua_settop(lua, 2)) {
        lua_pushvalue(lua, 3);
        if (lua_type(lua, 3) < LUA_TTABLE && lua_rawget(lua, 1) == LUA_TNIL)
            if (Result<Data> key = copy_data(lua, 3)) fields.emplace_back(std::move(*key), Data());
    }
    lua_settop(lua, 0);
    return fields;
}

Job Machine::own(Job job) {
    if (jobs_.size() == jobs_.capacity() || jobs_.size() == most_jobs) std::erase_if(jobs_, std::not_fn(&Job::active));
    jobs_.push_back(job);
    lua_State* const lua = caller != nullptr ? caller : main_.get();
    if (jobs_.size() > most_jobs)
        meter.stop(lua, gr::format("{}the script has more than {} timers and tasks", position(lua), most_jobs));
    settle();
    return job;
}

std::string_view Machine::why_no_wait(lua_State* lua) const {
    if (meter.looking()) return "a script cannot wait while it draws or gives a value";
    if (loading_.active()) return "a scene cannot wait while it loads; wait in scene.enter";
    if (lua != running_) return "a coroutine of the script's own cannot wait; use gr.start";
    return lua_isyieldable(lua) != 0 ? "" : "a script cannot wait inside a built-in function";
}

void Machine::abandon(lua_State* lua) noexcept {
    bug_ = std::current_exception();
    meter.stop(lua, {});
}

void Machine::show_declared() {
    if (!loading_.active()) scene_->catch_up();
}

void Machine::clear_menu() {
    declared.widgets.clear();
    declared.widget_count = 0;
    if (!loading_.active()) scene_->clear_menu();
}

bool Machine::first_load() const { return loading_.active() && !scene_->entered_; }

void Machine::hook(lua_State* lua, lua_Debug* /*event*/) {
    of(lua).check(lua);
    raise_if_stopped(lua);
}

void Machine::check(lua_State* lua) noexcept {
    meter.spend(lua, Meter::step);
    meter.check_time(lua);
    if (--until_strengthening_ <= 0) until_strengthening_ = strengthen_tables(main_.get()) / 4;
}

Machine::Thread Machine::take_thread() { return spare_.lua != nullptr ? std::exchange(spare_, {}) : new_thread(); }

Machine::Thread Machine::new_thread() {
    lua_State* const lua = lua_newthread(main_.get());
    Thread thread{Ref(main_.get(), -1), lua};
    lua_pop(main_.get(), 1);
    return thread;
}

std::optional<TaskOf<Data>> Machine::resume(Thread& thread, std::span<const Data> values, Returned* result) {
    const int status = meter.error() ? LUA_ERRRUN : enter(thread.lua, values, false, result);
    std::optional<TaskOf<Data>> awaited = std::move(awaited_);
    awaited_.reset();
    settle();
    if (meter.error()) return std::nullopt;
    if (status == LUA_YIELD) return awaited ? std::move(*awaited) : time_passing(host, {});
    spare_ = std::move(thread);
    return std::nullopt;
}

int Machine::enter(lua_State* lua, std::span<const Data> values, bool looking, Returned* result) {
    if (running_ != nullptr) meter.check_time(running_);
    meter.begin(host.game().stack().ticks(), looking);
    for (const Data& value : values) push_data(lua, value);
    const int count = lua_status(lua) == LUA_YIELD ? static_cast<int>(values.size()) : lua_gettop(lua) - 1;
    lua_sethook(lua, hook, LUA_MASKCOUNT, Meter::step);

    lua_State* const outer = std::exchange(running_, lua);
    int results = 0;
    const int status = [&] {
        const Meter::Strictness strict(meter, true);
        return lua_resume(lua, caller, count, &results);
    }();
    running_ = outer;
    if (status != LUA_OK && status != LUA_YIELD) {
        note_error(lua);
        return status;
    }
    check(lua); // for the instructions since the hook's last call
    if (status == LUA_OK && results > 0 && result != nullptr) {
        Result<Data> data = copy_data(lua, lua_gettop(lua) - results + 1);
        if (!data) {
            const std::string what =
                result->exposed_as.empty() ? "its result" : gr::format("the exposed value \"{}\"", result->exposed_as);
            meter.stop(lua, gr::format("{}{}: {}", position(lua), what, data.error().message));
        }
        result->data = std::move(data).value_or(Data());
    }
    lua_pop(lua, results);
    return status;
}

void Machine::note_error(lua_State* lua) {
    meter.check_refusal(lua);
    if (meter.error()) return;
    const std::string where = position(lua);
    if (lua_isstring(lua, -1) == 0) {
        meter.stop(lua, gr::format("{}an error that is a {} value", where, luaL_typename(lua, -1)));
        return;
    }
    // That of `assert`, for one, does not say where it is from.
    const std::string message = lua_tostring(lua, -1);
    meter.stop(lua, message.contains(".lua:") || message.starts_with(where) ? message : where + message);
}

void Machine::settle() {
    if (running_ != nullptr || !meter.error()) return;
    for (const Job& job : std::exchange(jobs_, {})) job.cancel();
    if (bug_) std::rethrow_exception(std::exchange(bug_, nullptr));
    if (const auto tell = std::exchange(on_error, nullptr)) tell(*meter.error());
}

} // namespace gr::lua::detail
