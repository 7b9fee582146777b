// Lua's errors are longjmps, so the code of this module is of two kinds.
//
// - A lua_CFunction may raise an error, and has no object with a destructor.
// - Everything else runs while the Meter is lenient, so that no allocation fails, and touches tables only raw. It calls
//   a script only through lua_resume. So nothing jumps over it, and it is ordinary C++.
#pragma once

#include <greenroom/lua/api.hpp>

#include <lua.hpp>

#include <chrono>
#include <optional>
#include <utility>

namespace gr::lua::detail {

/// What a script may still do.
struct Allowance {
    std::int64_t instructions = 0;
    Seconds time{};
};

/// What all the scripts of a game have used.
struct Usage {
    std::size_t bytes = 0;
    Allowance left;
    /// The tick that `left` is for.
    std::optional<std::uint64_t> tick;
};

/// Counts the memory and the instructions of one Lua state, and stops its script at a limit.
class Meter {
public:
    /// Instructions between two calls of the hook.
    static constexpr int step = 256;

    /// While a strict one exists, Lua is refused memory over the limit. While a lenient one does, it is lent.
    class Strictness {
    public:
        Strictness(Meter& meter, bool strict) : meter_(meter), before_(std::exchange(meter.strict_, strict)) {}
        ~Strictness() { meter_.strict_ = before_; }
        Strictness(const Strictness&) = delete;
        Strictness& operator=(const Strictness&) = delete;

    private:
        Meter& meter_;
        bool before_;
    };

    Meter(const Limits& limits, Usage& usage) : limits_(limits), usage_(usage) {}

    [[nodiscard]] static Meter& of(lua_State* lua);
    /// The lua_Alloc of a state, whose user data is the meter.
    static void* allocate(void* meter, void* block, std::size_t old_size, std::size_t size) noexcept;

    /// Starts a call into the script. One that only looks, as drawing does, leaves no mark on those that play.
    void begin(std::uint64_t tick, bool looking);
    void end_look() { looking_ = false; }
    [[nodiscard]] bool looking() const { return looking_; }

    /// Returns whether the script may go on.
    bool spend(lua_State* lua, std::int64_t instructions) noexcept {
        Allowance& left = allowance();
        if (instructions > left.instructions) [[unlikely]]
            stop_for_instructions(lua);
        else
            left.instructions -= instructions;
        return !error_;
    }
    [[nodiscard]] std::int64_t instructions_left() { return allowance().instructions; }
    void check_time(lua_State* lua) noexcept;
    /// Stops the script if Lua has just been refused memory. For when an error is caught.
    void check_refusal(lua_State* lua) noexcept;
    /// Stops the script if what it was lent leaves it over the limit.
    void check_loan(lua_State* lua) noexcept {
        if (usage_.bytes > limits_.bytes) [[unlikely]]
            call_in_loan(lua);
    }

    /// Stops the script for good, unless it is already. The error gets the thread's traceback.
    void stop(lua_State* lua, std::string_view message) noexcept;
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    /// Lets the script go on after all.
    std::optional<Error> take_error() { return std::exchange(error_, std::nullopt); }

    /// Numbers tables, functions, threads and handles in the order in which they were made, the same on every run.
    [[nodiscard]] static std::uint64_t birth_of(lua_State* lua, int index);
    /// Of the latest. A userdata has to begin with its own.
    [[nodiscard]] std::uint64_t last_birth() const { return looking_ ? births_while_looking_ : births_; }

private:
    Allowance& allowance() { return looking_ ? look_allowance_ : usage_.left; }
    void stop_for_instructions(lua_State* lua) noexcept;
    void stop_for_memory(lua_State* lua) noexcept;
    void call_in_loan(lua_State* lua) noexcept;
    /// Stops the script, and gives the others the rest of their tick back.
    void stop_at_limit(lua_State* lua, std::string_view what) noexcept;

    Limits limits_;
    Usage& usage_;
    Allowance look_allowance_;
    std::chrono::steady_clock::time_point checked_at_;
    bool strict_ = false;
    bool looking_ = false;
    bool refused_ = false;
    std::uint64_t births_ = 0;
    std::uint64_t births_while_looking_ = std::uint64_t{1} << 60;
    std::optional<Error> error_;
};

/// For a lua_CFunction: raises an error if the script is stopped, and makes every later instruction do the same.
void raise_if_stopped(lua_State* lua);
/// For a lua_CFunction: counts work that the hook cannot see, and raises an error if that stops the script.
void charge(lua_State* lua, double instructions);

} // namespace gr::lua::detail
