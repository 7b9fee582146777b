#pragma once

#include <greenroom/core/error.hpp>

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace gr {

/// Which of Log's functions a message came through.
enum class Severity { info, warning, error };

/// Messages for the game's author. Each game has its own, and uses it from the game's thread.
class Log {
public:
    /// Gets each message as it is written, with no newline added. The text lasts only for the call.
    using Sink = std::function<void(Severity, std::string_view)>;

    /// Without a sink, messages go nowhere.
    explicit Log(Sink sink = {}) : sink_(std::move(sink)) {}

    /// Takes a pattern as `std::format` does, and writes it every time.
    template <class... Args>
    void info(std::format_string<const Args&...> pattern, const Args&... args) {
        write(Severity::info, gr::format(pattern, args...));
    }
    /// The same warning is written only once, so it is safe to give on every tick.
    template <class... Args>
    void warn(std::format_string<const Args&...> pattern, const Args&... args) {
        write(Severity::warning, gr::format(pattern, args...));
    }
    /// Written every time. It only reports: the game goes on.
    template <class... Args>
    void error(std::format_string<const Args&...> pattern, const Args&... args) {
        write(Severity::error, gr::format(pattern, args...));
    }

private:
    void write(Severity severity, const std::string& message);

    Sink sink_;
    std::set<std::string> warned_;
};

} // namespace gr
