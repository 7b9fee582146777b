#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/function_ref.hpp>

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

namespace gr::detail {

/// Passes frames from the logic that makes them to the display that shows them, which is on the thread that calls
/// `turn`. With a thread for the logic, a frame is made while the one before is shown. Between turns that thread
/// sleeps, so all that the logic uses is then the caller's.
class Handover {
public:
    /// Returns whether it drew into the frame.
    using Make = FunctionRef<bool(Frame&)>;
    /// `fresh` is false for a frame that it has been given before.
    using Show = FunctionRef<void(const Frame&, bool fresh)>;

    explicit Handover(bool threaded);

    /// Makes a frame and shows one. Returns whether the one it made differs from the one before. What either side
    /// throws comes out of here, once both have stopped.
    bool turn(Make make, Show show);
    /// Does something on the display's thread. Called from `make`, it waits for `show` to end and then for the errand.
    void on_display(FunctionRef<void()> errand);

private:
    /// What one thread asks of the other.
    struct Job {
        /// Empty again once it is done.
        std::optional<FunctionRef<void()>> work;
        std::exception_ptr thrown;

        /// The lock is let go meanwhile.
        void run(std::unique_lock<std::mutex>& lock);
        void rethrow();
    };

    void serve(const std::stop_token& stop);
    void overlap(FunctionRef<void()> logic, FunctionRef<void()> display);

    Frame making_;
    Frame showing_;
    bool fresh_ = false;

    /// Guards the jobs.
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Job logic_;
    Job errand_;
    /// Last, so that it stops before the rest goes.
    std::jthread thread_;
};

} // namespace gr::detail
