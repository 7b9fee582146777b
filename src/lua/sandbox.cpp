// What scripts may have of the standard library, and why they cannot catch being stopped.
#include "sandbox.hpp"

#include "meter.hpp"

#include <array>

namespace gr::lua::detail {
namespace {

/// In the registry: a weak set of every table that has been made a metatable.
constexpr const char* metatables = "metatables";

bool failed(int status) { return status != LUA_OK && status != LUA_YIELD; }

void raise_if_out_of_bounds(lua_State* lua) {
    Meter::of(lua).check_refusal(lua);
    raise_if_stopped(lua);
}

/// Below the results are `kept` values and then `true`.
int finish_pcall(lua_State* lua, int status, lua_KContext kept) {
    if (!failed(status)) return lua_gettop(lua) - static_cast<int>(kept);
    raise_if_out_of_bounds(lua);
    lua_pushboolean(lua, 0);
    lua_insert(lua, -2);
    return 2;
}

int pcall(lua_State* lua) {
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, 1);
    lua_insert(lua, 1);
    return finish_pcall(lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, finish_pcall), 0);
}

/// The handler of an error that the hook raised would run with the hook off.
int handle_unless_stopped(lua_State* lua) {
    if (Meter::of(lua).error()) return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

int xpcall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle_unless_stopped, 1);
    lua_replace(lua, 1);
    lua_replace(lua, 2);
    lua_pushboolean(lua, 1);
    lua_insert(lua, 2); // the handler, true, the function and its arguments
    return finish_pcall(lua, lua_pcallk(lua, lua_gettop(lua) - 3, LUA_MULTRET, 1, 1, finish_pcall), 1);
}

/// For the functions that make or run another thread, and give its error as a result.
int unless_stopped(lua_State* lua) {
    raise_if_stopped(lua);
    const int results = call_wrapped(lua);
    raise_if_out_of_bounds(lua);
    return results;
}

int finish_body(lua_State* lua, int status, lua_KContext /*nothing*/) {
    return failed(status) ? lua_error(lua) : lua_gettop(lua);
}

int run_body(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    return finish_body(lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, 0, finish_body), 0);
}

/// A thread that the hook has killed keeps its hook off, and `wrap` would then run its `__close` handlers. A protected
/// call inside the thread runs them first, with the hook on.
int wrap_coroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_settop(lua, 1);
    lua_pushcclosure(lua, run_body, 1);
    return unless_stopped(lua);
}

/// Allocates nothing, since Lua always has the names of metamethods.
void remove_metamethod(lua_State* lua, int table, const char* name) {
    lua_pushstring(lua, name);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        lua_pushstring(lua, name);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    lua_pop(lua, 1);
}

/// A finaliser would run with the hook off, at a time that differs from run to run.
int setmetatable(lua_State* lua) {
    if (lua_istable(lua, 2)) {
        remove_metamethod(lua, 2, "__gc");
        remove_metamethod(lua, 2, "__mode");
        lua_getfield(lua, LUA_REGISTRYINDEX, metatables);
        lua_pushvalue(lua, 2);
        lua_pushboolean(lua, 1);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    return call_wrapped(lua);
}

/// Pushes the library's table.
void open_library(lua_State* lua, const luaL_Reg& library) {
    lua_pushcfunction(lua, library.func);
    lua_call(lua, 0, 1);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, library.name);
}

/// Makes a closure of each bare function of the table on top, so that it has a birth like any other.
void give_births(lua_State* lua) {
    const int library = lua_gettop(lua);
    push_keys_in_order(lua, library);
    for (lua_Integer i = 1; lua_rawgeti(lua, library + 1, i) != LUA_TNIL; ++i) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, library) == LUA_TFUNCTION && Meter::birth_of(lua, -1) == 0) {
            lua_pushcclosure(lua, lua_tocfunction(lua, -1), 1);
            lua_rawset(lua, library);
        }
        lua_settop(lua, library + 1);
    }
    lua_settop(lua, library);
}

void remove(lua_State* lua, const char* library, const char* name) {
    lua_getglobal(lua, library);
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

} // namespace

void wrap(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

int call_wrapped(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

void open_sandbox(lua_State* lua) {
    constexpr std::array<luaL_Reg, 6> libraries{{{LUA_GNAME, luaopen_base},
                                                 {LUA_COLIBNAME, luaopen_coroutine},
                                                 {LUA_MATHLIBNAME, luaopen_math},
                                                 {LUA_STRLIBNAME, luaopen_string},
                                                 {LUA_TABLIBNAME, luaopen_table},
                                                 {LUA_UTF8LIBNAME, luaopen_utf8}}};
    for (const luaL_Reg& library : libraries) {
        open_library(lua, library);
        give_births(lua);
        lua_pop(lua, 1);
    }
    for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn"}) remove(lua, LUA_GNAME, name);
    remove(lua, LUA_STRLIBNAME, "dump");
    remove(lua, LUA_COLIBNAME, "running"); // with which a script could resume or close a task

    wrap(lua, LUA_GNAME, "pcall", pcall);
    wrap(lua, LUA_GNAME, "xpcall", xpcall);
    wrap(lua, LUA_GNAME, "setmetatable", setmetatable);
    for (const char* name : {"create", "resume", "close"}) wrap(lua, LUA_COLIBNAME, name, unless_stopped);
    wrap(lua, LUA_COLIBNAME, "wrap", wrap_coroutine);
    meter_library(lua);
    make_library_repeatable(lua);

    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, metatables);
}

int strengthen_tables(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, metatables);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; ++count) {
        lua_pop(lua, 1);
        remove_metamethod(lua, lua_gettop(lua), "__mode");
    }
    lua_pop(lua, 1);
    return count;
}

} // namespace gr::lua::detail
