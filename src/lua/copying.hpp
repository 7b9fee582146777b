// Data into and out of a Lua state.
#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/lua/data.hpp>

#include <lua.hpp>

namespace gr::lua::detail {

/// The value at a positive index, with a table's fields in the order of `pairs`. It fails for a function or a handle,
/// and for a table that is too deep or too large.
[[nodiscard]] Result<Data> copy_data(lua_State* lua, int index);

/// A copy of the table's fields that can be copied, which share one limit of size. `on_skip` hears of each other field
/// that holds data, and so not of a mere function or handle.
[[nodiscard]] Result<Data> copy_plain_fields(lua_State* lua, int index,
                                             FunctionRef<void(const Data& key, const Error&)> on_skip);

void push_data(lua_State* lua, const Data& data);

} // namespace gr::lua::detail
