#include "meter.hpp"

#include "traceback.hpp"

#include <algorithm>
#include <cstdlib>

namespace gr::lua::detail {
namespace {

/// Comes before each block.
struct alignas(lua_Number) Header {
    std::uint64_t birth;
};

/// What a block takes besides its size: the header, and about what malloc needs.
constexpr std::size_t overhead = sizeof(Header) + 8;
/// Shorter strings may exist already, which depends on the collector, so making one has to be free.
constexpr std::size_t long_string = 1024;
constexpr std::size_t bytes_an_instruction = 64;

} // namespace

Meter& Meter::of(lua_State* lua) {
    void* meter = nullptr;
    lua_getallocf(lua, &meter);
    return *static_cast<Meter*>(meter);
}

void* Meter::allocate(void* meter, void* block, std::size_t old_size, std::size_t size) noexcept {
    Meter& self = *static_cast<Meter*>(meter);
    Header* const old = block != nullptr ? static_cast<Header*>(block) - 1 : nullptr;
    const std::size_t before = old != nullptr ? old_size + overhead : 0;
    const std::size_t others = self.usage_.bytes - before;
    if (size == 0) {
        std::free(old);
        self.usage_.bytes = others;
        return nullptr;
    }
    if (size + overhead > before) {
        const std::size_t room = self.limits_.bytes - std::min(others + overhead, self.limits_.bytes);
        self.refused_ = self.strict_ && size > room;
        if (self.refused_) return nullptr;
    }

    auto* const header = static_cast<Header*>(std::realloc(old, sizeof(Header) + size));
    if (header == nullptr) return nullptr;
    self.usage_.bytes = others + size + overhead;
    if (old != nullptr) return header + 1;

    const std::size_t type = old_size; // which is what Lua passes for a new object
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA || type == LUA_TTHREAD)
        header->birth = ++(self.looking_ ? self.births_while_looking_ : self.births_);
    // A thread counts its instructions from nothing, so the hook may never hear of a short one.
    if (type == LUA_TTHREAD) self.allowance().instructions -= step;
    if (type == LUA_TSTRING && size >= long_string)
        self.allowance().instructions -= static_cast<std::int64_t>(size / bytes_an_instruction);
    return header + 1;
}

std::uint64_t Meter::birth_of(lua_State* lua, int index) {
    if (lua_isuserdata(lua, index) != 0) return *static_cast<const std::uint64_t*>(lua_touserdata(lua, index));
    if (lua_iscfunction(lua, index) != 0) {
        if (lua_getupvalue(lua, index, 1) == nullptr) return 0; // it is a bare address, with no block
        lua_pop(lua, 1);
    }
    const void* const block =
        lua_isthread(lua, index) ? lua_getextraspace(lua_tothread(lua, index)) : lua_topointer(lua, index);
    return (static_cast<const Header*>(block) - 1)->birth;
}

void Meter::begin(std::uint64_t tick, bool looking) {
    looking_ = looking;
    if (looking || std::exchange(usage_.tick, tick) != tick) allowance() = {limits_.instructions, limits_.time};
    checked_at_ = std::chrono::steady_clock::now();
}

void Meter::check_time(lua_State* lua) noexcept {
    const auto now = std::chrono::steady_clock::now();
    // One long wait may be a debugger, or a machine that slept.
    allowance().time -= std::min<Seconds>(now - std::exchange(checked_at_, now), limits_.time * 0.6);
    if (allowance().time < Seconds::zero())
        stop_at_limit(lua, gr::format("ran for more than {} seconds", limits_.time.count()));
}

void Meter::check_refusal(lua_State* lua) noexcept {
    if (refused_) stop_for_memory(lua);
}

void Meter::call_in_loan(lua_State* lua) noexcept {
    lua_gc(lua, LUA_GCCOLLECT);
    if (usage_.bytes > limits_.bytes) stop_for_memory(lua);
}

void Meter::stop_for_instructions(lua_State* lua) noexcept {
    stop_at_limit(lua, gr::format("ran more than {} instructions at a stretch", limits_.instructions));
}

void Meter::stop_for_memory(lua_State* lua) noexcept {
    stop_at_limit(lua, gr::format("needs more than {:g} MB of memory", static_cast<double>(limits_.bytes) / (1 << 20)));
}

void Meter::stop_at_limit(lua_State* lua, std::string_view what) noexcept {
    if (error_) return;
    stop(lua, gr::format("{}the script {}", position(lua), what));
    allowance() = {limits_.instructions, limits_.time};
}

void Meter::stop(lua_State* lua, std::string_view message) noexcept {
    constexpr std::size_t longest = 2000;
    if (!error_) error_ = Error{std::string(message.substr(0, longest)) + traceback(lua)};
}

void raise_if_stopped(lua_State* lua) {
    if (!Meter::of(lua).error()) return;
    lua_sethook(lua, lua_gethook(lua), LUA_MASKCOUNT, 1);
    lua_pushnil(lua);
    lua_error(lua);
}

void charge(lua_State* lua, double instructions) {
    if (!Meter::of(lua).spend(lua, static_cast<std::int64_t>(std::clamp(instructions, 0.0, 0x1p62))))
        raise_if_stopped(lua);
}

} // namespace gr::lua::detail
