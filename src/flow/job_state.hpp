#pragma once

#include <greenroom/flow/clock.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace gr::detail {

using JobPtr = std::shared_ptr<JobState>;

/// A timer, a tween, a started task, a subscription, or the wake-up of a task that waits.
struct JobState : std::enable_shared_from_this<JobState> {
    /// Null once the job has ended, and for a job that no clock owns.
    Clock* clock = nullptr;
    /// Lower is older. A wake-up has the age of its task.
    std::uint64_t age = 0;
    /// Orders the wake-ups of one task, which waits in several places in a race.
    std::uint64_t turn = 0;
    /// For a wake-up: the started task that it resumes.
    const JobState* root = nullptr;
    bool ended = false;
    /// How many calls are inside it. What it owns is destroyed only when there are none.
    int entered = 0;

    Seconds due{};
    std::optional<Seconds> period;
    std::move_only_function<void()> action;
    std::optional<Task> task;
    std::shared_ptr<void> payload;
    /// The wake-ups of tasks that wait for it to end.
    std::vector<JobPtr> waiters;

    [[nodiscard]] static const JobPtr& of(const Job& job) { return job.state_; }

    /// Its waiters go on in their own clock's time.
    void end();
    /// Ends it, and lets its waiters go on at once, even if their clock is paused.
    /// A task that is running now is left to its clock: waking one part of a race would destroy the part that runs.
    void end_and_wake();
    /// Runs the action as a callback of the clock's; then ends, unless it has a period.
    void fire();
    void run(FunctionRef<void()> call);

    /// For a started task: a wake-up that resumes one of its coroutines, or starts the task.
    [[nodiscard]] JobPtr wake_up(std::coroutine_handle<> coroutine);
    [[nodiscard]] JobPtr first_wake_up();
    /// For a wake-up.
    void fire_after(Seconds delay);

private:
    void inside(FunctionRef<void()> call);
    void drop_contents();
};

inline bool has_ended(const JobPtr& job) { return job->ended; }

/// Sweeps when the list is about to grow, which costs a constant for each item added.
template <class Item>
bool sweep_if_full(std::vector<Item>& list, auto is_over) {
    if (list.size() < list.capacity()) return false;
    std::erase_if(list, is_over);
    list.reserve(2 * list.size());
    return true;
}

/// The jobs of one clock. Those that have ended are swept out as the lists grow.
struct Agenda {
    struct Timer {
        Seconds due;
        JobPtr job;
    };

    std::uint64_t jobs_made = 0;
    /// Every job but the wake-ups, oldest first.
    std::vector<JobPtr> owned;
    /// Heaps with the soonest first. Timers that come round quickly never sift through those that wait for long, so a
    /// tick costs the same however many wait.
    std::vector<Timer> short_timers;
    std::vector<Timer> long_timers;
    std::vector<JobPtr> woken;
    /// Members only to keep their memory from tick to tick.
    std::vector<JobPtr> due_now;
    std::vector<JobPtr> waking;
    /// Wake-ups that have fired, to use again: a task that waits on every tick never allocates.
    std::vector<JobPtr> spare;
    /// The latest tween of each value.
    std::unordered_map<const void*, JobPtr> tweens;

    /// The job is born ended if the clock has stopped.
    [[nodiscard]] JobPtr add(Clock& clock);
    [[nodiscard]] JobPtr blank_wake_up();
    void set_timer(JobPtr job);
    void run_due(Seconds now);
    void run_woken();
};

} // namespace gr::detail
