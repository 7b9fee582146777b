#pragma once

#include <lua.hpp>

namespace gr::lua::detail {

/// Opens what is safe of the standard library, with versions that keep to the limits and are the same on every run.
void open_sandbox(lua_State* lua);

/// Takes `__mode` out of every metatable in use, in case the script has added it since, and returns how many there are.
/// What a weak table loses, and when, would depend on how much garbage drawing has made.
int strengthen_tables(lua_State* lua);

// The parts of open_sandbox.

/// Counts the work of the functions that can run long with no instruction and no allocation.
void meter_library(lua_State* lua);
/// Replaces the functions that give away addresses, the seed of string hashes or the time.
void make_library_repeatable(lua_State* lua);

/// Puts a function in the place of `library[name]`, with the one that was there as its upvalue.
void wrap(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper);
/// For such a wrapper: goes on as the function that it stands for, which must not yield.
int call_wrapped(lua_State* lua);

/// Pushes a list of a table's keys: numbers, strings and booleans by value, then the rest from the oldest. The meter
/// must be lenient.
void push_keys_in_order(lua_State* lua, int table);
[[nodiscard]] lua_Integer count_keys(lua_State* lua, int table);

} // namespace gr::lua::detail
