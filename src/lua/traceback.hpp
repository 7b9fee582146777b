#pragma once

#include <lua.hpp>

#include <string>
#include <vector>

namespace gr::lua::detail {

/// "level.lua:12: " for the innermost line of a script that the thread is running, or else that its caller is.
/// Failing both, "level.lua: " for the file of the machine.
[[nodiscard]] std::string position(lua_State* lua);

/// A line for each call that the thread is in, from the innermost, each after a line break. Unlike luaL_traceback it
/// takes none of the script's memory, and is the same on every run.
[[nodiscard]] std::string traceback(lua_State* lua);

/// The files whose top level the thread is running, from the outermost. Only the innermost 200 calls count.
[[nodiscard]] std::vector<std::string> running_files(lua_State* lua);

} // namespace gr::lua::detail
