// The one way from Lua into C++ and back.
#include "call.hpp"

#include "copying.hpp"
#include "traceback.hpp"

#include <array>

namespace gr::lua::detail {
namespace {

using When = Function::When;

/// In the order of Handle::object. Each is the registry's key for a metatable.
constexpr std::array<const char*, 4> classes{"Image", "Map", "Job", "Transition"};

void check_allowed(const Call& call) {
    const auto unless = [](bool wrong, std::string_view why) {
        if (wrong) [[unlikely]]
            throw std::runtime_error(std::string(why));
    };
    switch (call.function.when) {
    case When::always: break;
    case When::playing:
        unless(call.machine.meter.looking(), "it cannot be called while drawing or giving a value");
        break;
    case When::waiting: unless(!call.machine.why_no_wait(call.lua).empty(), call.machine.why_no_wait(call.lua)); break;
    case When::drawing: unless(call.machine.canvas == nullptr, "it can be called only from scene.draw"); break;
    }
}

void perform(Call& call) noexcept {
    Machine& machine = call.machine;
    const Meter::Strictness lenient(machine.meter, false);
    lua_State* const outer = std::exchange(machine.caller, call.lua);
    try {
        check_allowed(call);
        if (machine.meter.spend(call.lua, call.function.cost)) call.function.run(call);
    } catch (const std::runtime_error& error) {
        lua_settop(call.lua, 0);
        push_data(call.lua, gr::format("{}{}: {}", position(call.lua), call.function.name, error.what()));
        call.next = Call::Next::raise;
    } catch (...) {
        machine.abandon(call.lua);
    }
    machine.caller = outer;
    machine.meter.check_loan(call.lua);
}

int give_all(lua_State* lua, int /*status*/, lua_KContext /*nothing*/) { return lua_gettop(lua); }

int enter(lua_State* lua) {
    static_assert(std::is_trivially_destructible_v<Call>);
    Call call(lua, *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1))));
    perform(call);
    if (call.machine.meter.error()) raise_if_stopped(lua);
    switch (call.next) {
    case Call::Next::give: break;
    case Call::Next::raise: return lua_error(lua);
    case Call::Next::wait: return lua_yield(lua, 0);
    case Call::Next::call: lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, give_all); return lua_gettop(lua);
    }
    return call.results;
}

void push_function(lua_State* lua, const Function& function) {
    lua_pushlightuserdata(lua, const_cast<Function*>(&function));
    lua_pushcclosure(lua, enter, 1);
}

/// Its upvalues are the `module_loader` and what the modules have returned.
int require_module(lua_State* lua) {
    const char* const name = luaL_checkstring(lua, 1);
    if (lua_getfield(lua, lua_upvalueindex(2), name) != LUA_TNIL) return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    luaL_gsub(lua, name, ".", "/");
    lua_pushliteral(lua, ".lua");
    lua_concat(lua, 2);
    lua_pushvalue(lua, 1);
    lua_call(lua, 2, 1);
    if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, lua_upvalueindex(2), name);
    return 1;
}

int destroy_handle(lua_State* lua) {
    std::destroy_at(static_cast<Handle*>(lua_touserdata(lua, 1)));
    return 0;
}

void make_class(lua_State* lua, const char* name) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, destroy_handle);
    lua_setfield(lua, -2, "__gc");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
    lua_setfield(lua, LUA_REGISTRYINDEX, name);
}

} // namespace

std::vector<Data> Call::data_from(int first) const {
    std::vector<Data> all;
    for (int i = first; i <= lua_gettop(lua); ++i) all.push_back((*this)[i].data());
    return all;
}

void Call::give(const Data& data) {
    push_data(lua, data);
    give_top();
}

void Call::give_handle(decltype(Handle::object) object) {
    push_handle(std::move(object));
    give_top();
}

void Call::push_handle(decltype(Handle::object) object) const {
    auto* const memory = static_cast<Handle*>(lua_newuserdatauv(lua, sizeof(Handle), 0));
    const Handle* const handle = std::construct_at(memory, machine.meter.last_birth(), std::move(object));
    lua_getfield(lua, LUA_REGISTRYINDEX, classes[handle->object.index()]);
    lua_setmetatable(lua, -2);
}

void Call::wait_for(TaskOf<Data> task) {
    machine.await(std::move(task));
    next = Next::wait;
}

void register_functions(lua_State* lua, std::span<const Function> functions) {
    for (const char* name : classes) make_class(lua, name);
    for (const Function& function : functions) {
        if (function.run == nullptr) continue;
        const std::string owner(owner_of(function));
        if (is_class(owner)) {
            lua_getfield(lua, LUA_REGISTRYINDEX, owner.c_str());
        } else {
            lua_pushglobaltable(lua);
        }
        luaL_getsubtable(lua, -1, is_class(owner) ? "__index" : owner.c_str());
        push_function(lua, function);
        lua_setfield(lua, -2, std::string(member_of(function)).c_str());
        lua_pop(lua, 2);
    }

    push_function(lua, module_loader);
    lua_newtable(lua);
    lua_pushcclosure(lua, require_module, 2);
    lua_setglobal(lua, "require");
}

} // namespace gr::lua::detail
