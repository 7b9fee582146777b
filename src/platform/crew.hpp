#pragma once

#include <greenroom/core/function_ref.hpp>

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace gr::detail {

/// Threads that help the caller with work that comes in parts. They start when first needed, and sleep in between.
class Crew {
public:
    Crew() = default;
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// Does each part once, on any thread, and returns when all are done. Throws what one of them threw.
    void share(int parts, FunctionRef<void(int part)> work);

private:
    /// Until none is left to start.
    void do_parts(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable work_came_;
    std::condition_variable work_done_;
    /// The latest, which is not to be called once its parts are done.
    std::optional<FunctionRef<void(int)>> work_;
    int unstarted_ = 0;
    int unfinished_ = 0;
    bool closing_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> helpers_;
};

} // namespace gr::detail
