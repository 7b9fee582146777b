#include "job_state.hpp"

#include <algorithm>

namespace gr {
namespace detail {

Wait::~Wait() {
    wake_up_.cancel();
    if (owned_) awaited_.cancel();
}

void Wait::suspend(JobState& root, std::coroutine_handle<> waiter) {
    const JobPtr wake = root.wake_up(waiter);
    wake_up_ = Job(wake);
    if (time_) {
        wake->fire_after(*time_);
    } else {
        std::vector<JobPtr>& waiters = JobState::of(awaited_)->waiters;
        sweep_if_full(waiters, has_ended);
        waiters.push_back(wake);
    }
}

std::coroutine_handle<> Promise::successor() noexcept {
    if (group == nullptr) return awaiter;
    group->last_ = this;
    group->needed_ = exception ? 0 : group->needed_ - 1;
    return group->needed_ == 0 ? group->waiter_ : std::noop_coroutine();
}

bool GroupAwaiter::begin(JobState& root, std::coroutine_handle<> waiter) {
    for (const Task& task : tasks_) {
        if (needed_ == 0) break;
        task.handle_.promise().root = &root;
        task.handle_.promise().group = this;
        task.handle_.resume();
    }
    waiter_ = waiter;
    return needed_ > 0;
}

std::size_t GroupAwaiter::await_resume() {
    const std::vector<Task> tasks = std::move(tasks_); // so that those still waiting end here
    if (last_ != nullptr) last_->rethrow();
    const auto is_last = [this](const Task& task) { return &task.handle_.promise() == last_; };
    return std::ranges::find_if(tasks, is_last) - tasks.begin();
}

} // namespace detail

Task until(std::move_only_function<bool()> condition) {
    while (!condition()) co_await next_tick();
}

Task join(std::vector<Task> tasks) {
    const std::size_t all = tasks.size();
    std::ignore = co_await detail::GroupAwaiter(std::move(tasks), all);
}

} // namespace gr
