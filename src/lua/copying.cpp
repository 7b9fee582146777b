#include "copying.hpp"

#include "meter.hpp"
#include "sandbox.hpp"

#include <greenroom/core/overloaded.hpp>

#include <cmath>

namespace gr::lua::detail {
namespace {

constexpr int most_depth = 64;
constexpr std::size_t most_bytes = std::size_t{4} << 20;
constexpr std::size_t bytes_a_field = sizeof(Data::Table::value_type);
/// Of the stack, for each table that is open.
constexpr int slots_needed = 8;

struct Copier {
    lua_State* lua;
    /// With this, a field of the outermost table that fails is left out.
    const FunctionRef<void(const Data&, const Error&)>* on_skip = nullptr;
    std::size_t bytes = 0;

    Result<> take(std::size_t more) {
        bytes += more;
        if (bytes > most_bytes) return fail("it is over the limit of {} MB", most_bytes >> 20);
        return {};
    }

    Result<Data> value(int index, int depth) {
        switch (lua_type(lua, index)) {
        case LUA_TNONE:
        case LUA_TNIL: return Data();
        case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
        case LUA_TNUMBER:
            return lua_isinteger(lua, index) != 0 ? Data(lua_tointeger(lua, index)) : Data(lua_tonumber(lua, index));
        case LUA_TSTRING: {
            const std::string_view text(lua_tostring(lua, index), lua_rawlen(lua, index));
            return take(text.size()).transform([&] { return Data(text); });
        }
        case LUA_TTABLE: return table(index, depth);
        default: return fail("only plain data can be copied, and not a {}", luaL_typename(lua, index));
        }
    }

    Result<Data> table(int index, int depth) {
        if (depth == most_depth || lua_checkstack(lua, slots_needed) == 0)
            return fail("a table is inside itself, or more than {} others", most_depth);
        const lua_Integer count = count_keys(lua, index);
        if (const Result<> room = take(count * bytes_a_field); !room) return fail(room.error());

        push_keys_in_order(lua, index);
        const int keys = lua_gettop(lua);
        Data::Table fields;
        for (lua_Integer i = 1; i <= count; ++i, lua_settop(lua, keys)) {
            lua_rawgeti(lua, keys, i);
            lua_pushvalue(lua, -1);
            lua_rawget(lua, index);
            Result<Data> key = value(keys + 1, depth + 1);
            Result<Data> field = key ? value(keys + 2, depth + 1) : key;
            if (field) {
                fields.emplace_back(std::move(*key), std::move(*field));
            } else if (depth > 0 || on_skip == nullptr) {
                return field;
            } else if (lua_type(lua, keys + 2) <= LUA_TTABLE) {
                (*on_skip)(key.value_or(Data()), field.error());
            }
        }
        lua_pop(lua, 1);
        return fields;
    }
};

} // namespace

Result<Data> copy_data(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    Copier copier{lua};
    Result<Data> data = copier.value(index, 0);
    lua_settop(lua, top);
    if (lua_gethook(lua) != nullptr) // a script asked for it
        Meter::of(lua).spend(lua, static_cast<std::int64_t>(std::min(copier.bytes, most_bytes) / 4));
    return data;
}

Result<Data> copy_plain_fields(lua_State* lua, int index, FunctionRef<void(const Data&, const Error&)> on_skip) {
    return Copier{lua, &on_skip}.table(index, 0);
}

void push_data(lua_State* lua, const Data& data) {
    if (lua_checkstack(lua, slots_needed) == 0) throw std::runtime_error("stack overflow");
    std::visit(Overloaded{[&](std::monostate) { lua_pushnil(lua); },
                          [&](bool truth) { lua_pushboolean(lua, static_cast<int>(truth)); },
                          [&](std::int64_t number) { lua_pushinteger(lua, number); },
                          [&](double number) { lua_pushnumber(lua, number); },
                          [&](const std::string& text) { lua_pushlstring(lua, text.data(), text.size()); },
                          [&](const Data::Table& fields) {
                              lua_newtable(lua);
                              for (const auto& [key, value] : fields) {
                                  require(!key.nil() && !std::isnan(key.as<double>().value_or(0)),
                                          "a table's key cannot be nil or NaN");
                                  push_data(lua, key);
                                  push_data(lua, value);
                                  lua_rawset(lua, -3);
                              }
                          }},
               data.value);
}

} // namespace gr::lua::detail
