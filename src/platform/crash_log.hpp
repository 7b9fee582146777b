#pragma once

#include <greenroom/core/file.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace gr::detail {

/// While it lives, a crash writes the heading, the cause and a stack trace to the file. The process then ends as it
/// would have, by the same signal or with a sanitizer's report. `std::terminate` counts, since it aborts.
///
/// Signals belong to the process, so of two logs alive at once only the first is written. An overflow of the stack is
/// logged only on the thread that made the log, which must also destroy it.
class CrashLog {
public:
    CrashLog(const Path& file, std::string heading);
    ~CrashLog();
    CrashLog(const CrashLog&) = delete;
    CrashLog& operator=(const CrashLog&) = delete;

    /// For a failure that was caught, and so has no stack left to trace.
    void write(std::string_view cause) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr::detail
