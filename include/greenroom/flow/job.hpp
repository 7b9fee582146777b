#pragma once

#include <greenroom/core/function_ref.hpp>

#include <memory>
#include <utility>

namespace gr {

namespace detail {
struct JobState;
} // namespace detail

/// A handle to a timer, tween, task or subscription. Dropping it changes nothing, and it stays safe to use after its
/// scene has gone. A task can `co_await` it.
class Job {
public:
    Job() = default;
    /// For a Clock, which makes the jobs.
    explicit Job(std::shared_ptr<detail::JobState> state) : state_(std::move(state)) {}

    /// Neither finished nor cancelled.
    [[nodiscard]] bool active() const;

    /// A job may cancel itself: a task then stops where it next waits.
    void cancel() const;

    /// Runs `call` as a callback of the job's scene, unless the job is over or the scene has not entered.
    void run(FunctionRef<void()> call) const;

private:
    friend detail::JobState;

    std::shared_ptr<detail::JobState> state_;
};

namespace detail {
/// A job that does nothing until it is cancelled: something to wait for.
[[nodiscard]] Job open_ended_job();
} // namespace detail

} // namespace gr
