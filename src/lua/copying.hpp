// Data into and out of a Lua state.
#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/lua/data.hpp>

#include <lua.hpp>

namespace gr::lua::detail {

/// The value at a positive index, with a table's fields in the order of `pairs`. It fails for a function or a handle,
/// and for a table that is too deep or too large.
[[nodiscard]] Result<Data> copy_data(lua_State* lua, int index);

void push_data(lua_State* lua, const Data& data);

} // namespace gr::lua::detail
