// Lua orders a table by addresses and by hashes that it seeds from the time, shows addresses in `tostring`, and picks
// the pivots of `table.sort` by the clock. These are the versions that a replay can rely on.
#include "machine.hpp"
#include "sandbox.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gr::lua::detail {
namespace {

/// In instructions, to visit a key and to put one in its place.
constexpr double visit_cost = 4;
constexpr double sort_cost = 16;

/// Where a key comes in the order of `pairs`. It is valid as long as the key is in its table.
struct Rank {
    enum class Kind { number, string, boolean, object };

    Kind kind = Kind::object;
    double real = 0;
    /// Also tells apart the large whole numbers that a double cannot.
    std::int64_t whole = 0;
    std::string_view text;

    auto operator<=>(const Rank&) const = default;
};

Rank rank_of(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return {Rank::Kind::number, lua_tonumber(lua, index), lua_tointeger(lua, index)};
    case LUA_TSTRING: return {.kind = Rank::Kind::string, .text = {lua_tostring(lua, index), lua_rawlen(lua, index)}};
    case LUA_TBOOLEAN: return {.kind = Rank::Kind::boolean, .whole = lua_toboolean(lua, index)};
    default: return {.whole = static_cast<std::int64_t>(Meter::birth_of(lua, index))};
    }
}

/// Finds the least key after the one given, so each call looks at the whole table.
int next(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const std::optional<Rank> after = lua_isnil(lua, 2) ? std::nullopt : std::optional(rank_of(lua, 2));
    std::optional<Rank> least;
    lua_settop(lua, 4); // for that key and its value
    double visited = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1), ++visited) {
        const Rank rank = rank_of(lua, 5);
        if ((after && rank <= *after) || (least && rank >= *least)) continue;
        least = rank;
        lua_copy(lua, 5, 3);
        lua_copy(lua, 6, 4);
    }
    charge(lua, visited * visit_cost);
    if (!least) lua_settop(lua, 3);
    return least ? 2 : 1;
}

/// Its upvalues are the table, its keys in order, and how many of those are done.
int next_of_pairs(lua_State* lua) {
    for (lua_Integer i = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), i) != LUA_TNIL; ++i) {
        lua_pushinteger(lua, i);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

void lend_keys_in_order(lua_State* lua, int table) noexcept {
    Meter& meter = Meter::of(lua);
    const Meter::Strictness lenient(meter, false);
    push_keys_in_order(lua, table);
}

int pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return call_wrapped(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    charge(lua, static_cast<double>(count_keys(lua, 1)) * sort_cost);
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lend_keys_in_order(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_of_pairs, 3);
    lua_insert(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// By the function at 2, if there is one: whether the value on top sorts before the one under it.
bool top_is_less(lua_State* lua) {
    if (lua_isnil(lua, 2)) return lua_compare(lua, -1, -2, LUA_OPLT) != 0;
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    const bool less = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return less;
}

/// Sorts from `first` up to `end` of the list at 1, with the table at 3 to work in. Equal items keep their order.
void merge_sort(lua_State* lua, lua_Integer first, lua_Integer end) {
    if (end - first < 2) return;
    const lua_Integer middle = first + (end - first) / 2;
    merge_sort(lua, first, middle);
    merge_sort(lua, middle, end);
    charge(lua, static_cast<double>(end - first) * visit_cost);
    for (lua_Integer i = first; i < middle; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    for (lua_Integer left = first, right = middle, to = first; left < middle; ++to) {
        lua_rawgeti(lua, 3, left);
        if (right < end) lua_geti(lua, 1, right);
        const bool from_right = right < end && top_is_less(lua);
        if (!from_right) lua_settop(lua, 4);
        ++(from_right ? right : left);
        lua_seti(lua, 1, to);
        lua_settop(lua, 3);
    }
}

int sort(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length < LUA_MAXINTEGER, 1, "array too big");
    lua_settop(lua, 2);
    lua_newtable(lua);
    merge_sort(lua, 1, std::max<lua_Integer>(length, 0) + 1);
    return 0;
}

bool is_object(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    return type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA || type == LUA_TTHREAD;
}

/// As luaL_tolstring, with the birth in place of the address.
void push_text(lua_State* lua, int index) {
    const bool shows_address = is_object(lua, index) && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL;
    if (shows_address) {
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index),
                        static_cast<LUAI_UACINT>(Meter::birth_of(lua, index)));
        return;
    }
    if (is_object(lua, index)) lua_pop(lua, 1);
    luaL_tolstring(lua, index, nullptr);
}

int tostring(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_text(lua, 1);
    return 1;
}

int format(lua_State* lua) {
    std::size_t size = 0;
    const char* const bytes = luaL_checklstring(lua, 1, &size);
    const std::string_view pattern(bytes, size);
    int argument = 1;
    for (std::size_t at = pattern.find('%'); at < size; at = pattern.find('%', at + 1)) {
        at = pattern.find_first_not_of("-+ #.0123456789", at + 1);
        if (at >= size) break;
        luaL_argcheck(lua, pattern[at] != 'p', 1, "'%p' is not the same on every run");
        if (pattern[at] == '%' || ++argument > lua_gettop(lua) || pattern[at] != 's') continue;
        push_text(lua, argument);
        lua_replace(lua, argument);
    }
    return call_wrapped(lua);
}

void write_log(lua_State* lua) noexcept { Machine::of(lua).host.game().log().info("{}", lua_tostring(lua, -1)); }

int print(lua_State* lua) {
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; ++i) {
        if (i > 1) luaL_addchar(&line, '\t');
        push_text(lua, i);
        luaL_addvalue(&line);
    }
    charge(lua, static_cast<double>(usual_cost + luaL_bufflen(&line)));
    luaL_pushresult(&line);
    write_log(lua);
    return 0;
}

Rng& stream_of(lua_State* lua) noexcept { return Machine::of(lua).host.random(); }

Rng& checked_stream_of(lua_State* lua) {
    if (Meter::of(lua).looking()) luaL_error(lua, "there are no random numbers while drawing or giving a value");
    return stream_of(lua);
}

int random(lua_State* lua) {
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, static_cast<double>(checked_stream_of(lua).next() >> 11) * 0x1p-53);
        return 1;
    }
    const int last = std::min(lua_gettop(lua), 2);
    const bool any = lua_gettop(lua) == 1 && luaL_checkinteger(lua, 1) == 0;
    const lua_Integer low = any ? LUA_MININTEGER : last == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = any ? LUA_MAXINTEGER : luaL_checkinteger(lua, last);
    luaL_argcheck(lua, low <= high, last, "interval is empty");
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t bits = checked_stream_of(lua).next();
    const std::uint64_t picked = static_cast<std::uint64_t>(low) + (count == 0 ? bits : bits % count);
    lua_pushinteger(lua, static_cast<lua_Integer>(picked));
    return 1;
}

int randomseed(lua_State* lua) {
    const auto seed = static_cast<std::uint64_t>(luaL_checkinteger(lua, 1));
    checked_stream_of(lua) = Rng(seed);
    return 0;
}

} // namespace

lua_Integer count_keys(lua_State* lua, int table) {
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) ++count;
    return count;
}

void push_keys_in_order(lua_State* lua, int table) {
    std::vector<std::pair<Rank, lua_Integer>> ranked;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_copy(lua, -2, -1);
        ranked.emplace_back(rank_of(lua, -1), std::ssize(ranked) + 1);
        lua_rawseti(lua, -3, std::ssize(ranked));
    }
    std::ranges::sort(ranked);
    // Even if Lua's order happens to be right, so that births do not depend on it.
    lua_createtable(lua, static_cast<int>(ranked.size()), 0);
    for (lua_Integer i = 0; const auto& [rank, place] : ranked) {
        lua_rawgeti(lua, -2, place);
        lua_rawseti(lua, -2, ++i);
    }
    lua_remove(lua, -2);
}

void make_library_repeatable(lua_State* lua) {
    wrap(lua, LUA_GNAME, "next", next);
    wrap(lua, LUA_GNAME, "pairs", pairs);
    wrap(lua, LUA_GNAME, "print", print);
    wrap(lua, LUA_GNAME, "tostring", tostring);
    wrap(lua, LUA_MATHLIBNAME, "random", random);
    wrap(lua, LUA_MATHLIBNAME, "randomseed", randomseed);
    wrap(lua, LUA_STRLIBNAME, "format", format);
    wrap(lua, LUA_TABLIBNAME, "sort", sort);
}

} // namespace gr::lua::detail
