#include "traceback.hpp"

#include "machine.hpp"

#include <optional>

namespace gr::lua::detail {
namespace {

/// The next call, from `level` outwards, that is a script's and not a built-in function's.
std::optional<lua_Debug> next_call(lua_State* lua, int& level) {
    for (lua_Debug call{}; lua_getstack(lua, level++, &call) != 0;) {
        lua_getinfo(lua, "Sln", &call);
        if (call.currentline >= 0) return call;
    }
    return std::nullopt;
}

std::string position_of(const lua_Debug& call) { return gr::format("{}:{}: ", call.short_src, call.currentline); }

std::string name_of(const lua_Debug& call) {
    if (call.linedefined == 0) return "the file itself";
    return call.name != nullptr ? call.name : gr::format("the function at line {}", call.linedefined);
}

} // namespace

std::string position(lua_State* lua) {
    const Machine& machine = Machine::of(lua);
    for (lua_State* const thread : {lua, machine.caller}) {
        int level = 0;
        if (const auto call = thread != nullptr ? next_call(thread, level) : std::nullopt) return position_of(*call);
    }
    return to_utf8(machine.main_file) + ": ";
}

std::string traceback(lua_State* lua) {
    constexpr int most_lines = 12;
    std::string lines;
    int level = 0;
    for (int count = 0; const std::optional<lua_Debug> call = next_call(lua, level); ++count) {
        if (count == most_lines) return lines + "\n  ...";
        lines += gr::format("\n  {}in {}", position_of(*call), name_of(*call));
    }
    return lines;
}

std::vector<std::string> running_files(lua_State* lua) {
    constexpr int most_levels = 200;
    std::vector<std::string> files;
    for (int level = 0; level < most_levels;) {
        const std::optional<lua_Debug> call = next_call(lua, level);
        if (!call) break;
        if (call->linedefined == 0) files.emplace(files.begin(), call->source + 1); // past the @
    }
    return files;
}

} // namespace gr::lua::detail
