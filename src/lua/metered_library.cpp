// The hook cannot interrupt a built-in function, so those that could run for long pay before they start.
#include "meter.hpp"
#include "pattern_trial.hpp"
#include "sandbox.hpp"

#include <algorithm>

namespace gr::lua::detail {
namespace {

/// As a double, so that no sum of these overflows.
double whole_number(lua_State* lua, int index, double fallback = 0) {
    return lua_isnoneornil(lua, index) ? fallback : static_cast<double>(luaL_checkinteger(lua, index));
}

std::string_view text(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* const bytes = luaL_checklstring(lua, index, &size);
    return {bytes, size};
}

/// Of the first argument. A `__len` could give one length here and another to the function itself.
double list_length(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1, "table without __len expected");
    return static_cast<double>(lua_rawlen(lua, 1));
}

/// Where a search begins, from 0.
std::size_t start_in(std::string_view subject, lua_State* lua, int index) {
    const auto size = static_cast<double>(subject.size());
    const double start = whole_number(lua, index, 1);
    return static_cast<std::size_t>(std::clamp(start < 0 ? size + start : start - 1, 0.0, size));
}

double cost_of_match(lua_State* lua) {
    PatternTrial trial(text(lua, 1), text(lua, 2), Meter::of(lua).instructions_left());
    trial.find(start_in(text(lua, 1), lua, 3));
    return trial.steps();
}

double cost_of_find(lua_State* lua) {
    if (lua_toboolean(lua, 4) == 0 && text(lua, 2).find_first_of("^$*+?.([%-") != std::string_view::npos)
        return cost_of_match(lua);
    PatternTrial trial(text(lua, 1), text(lua, 2), Meter::of(lua).instructions_left());
    trial.find_plain(start_in(text(lua, 1), lua, 3));
    return trial.steps();
}

double cost_of_gmatch(lua_State* lua) {
    PatternTrial trial(text(lua, 1), text(lua, 2), Meter::of(lua).instructions_left());
    trial.count(start_in(text(lua, 1), lua, 3), LUA_MAXINTEGER);
    return trial.steps();
}

double cost_of_gsub(lua_State* lua) {
    PatternTrial trial(text(lua, 1), text(lua, 2), Meter::of(lua).instructions_left());
    const bool anchored = text(lua, 2).starts_with('^');
    const std::int64_t matches =
        anchored ? trial.find(0).has_value() : trial.count(0, luaL_optinteger(lua, 4, LUA_MAXINTEGER));
    const std::size_t replacement = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    return trial.steps() + static_cast<double>(matches) * static_cast<double>(replacement) / 4;
}

/// The result pays for its own bytes, but it may have none.
double cost_of_rep(lua_State* lua) {
    const bool empty = text(lua, 1).empty() && (lua_isnoneornil(lua, 3) || text(lua, 3).empty());
    return empty ? whole_number(lua, 2) : 0;
}

double cost_of_concat(lua_State* lua) {
    return whole_number(lua, 4, lua_isnoneornil(lua, 4) ? list_length(lua) : 0) - whole_number(lua, 3, 1);
}

double cost_of_insert(lua_State* lua) { return lua_gettop(lua) == 3 ? list_length(lua) - whole_number(lua, 2) : 0; }

double cost_of_remove(lua_State* lua) { return lua_isnoneornil(lua, 2) ? 0 : list_length(lua) - whole_number(lua, 2); }

double cost_of_move(lua_State* lua) { return whole_number(lua, 3) - whole_number(lua, 2); }

template <double (*cost)(lua_State*)>
int metered(lua_State* lua) {
    charge(lua, cost(lua));
    return call_wrapped(lua);
}

} // namespace

void meter_library(lua_State* lua) {
    wrap(lua, LUA_STRLIBNAME, "find", metered<cost_of_find>);
    wrap(lua, LUA_STRLIBNAME, "match", metered<cost_of_match>);
    wrap(lua, LUA_STRLIBNAME, "gmatch", metered<cost_of_gmatch>);
    wrap(lua, LUA_STRLIBNAME, "gsub", metered<cost_of_gsub>);
    wrap(lua, LUA_STRLIBNAME, "rep", metered<cost_of_rep>);
    wrap(lua, LUA_TABLIBNAME, "concat", metered<cost_of_concat>);
    wrap(lua, LUA_TABLIBNAME, "insert", metered<cost_of_insert>);
    wrap(lua, LUA_TABLIBNAME, "remove", metered<cost_of_remove>);
    wrap(lua, LUA_TABLIBNAME, "move", metered<cost_of_move>);
}

} // namespace gr::lua::detail
