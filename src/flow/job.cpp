#include "job_state.hpp"

#include <greenroom/core/error.hpp>

#include <cmath>
#include <utility>

namespace gr {

bool Job::active() const { return state_ && !state_->ended; }

void Job::cancel() const {
    if (const auto state = state_) state->end(); // a copy, since the job's own closure may hold this handle
}

void Job::run(FunctionRef<void()> call) const {
    if (const auto state = state_) state->run(call);
}

namespace detail {

Job open_ended_job() { return Job(std::make_shared<JobState>()); }

void JobState::end() {
    if (std::exchange(ended, true)) return;
    clock = nullptr;
    for (JobPtr& waiter : std::exchange(waiters, {}))
        if (!waiter->ended) waiter->clock->agenda().woken.push_back(std::move(waiter));
    if (entered == 0) drop_contents();
}

void JobState::end_and_wake() {
    std::vector<JobPtr> waiting;
    for (JobPtr& waiter : std::exchange(waiters, {}))
        (!waiter->ended && waiter->root->entered > 0 ? waiters : waiting).push_back(std::move(waiter));
    end();
    for (const JobPtr& waiter : waiting) waiter->fire();
}

void JobState::drop_contents() {
    task.reset();
    action = nullptr;
    payload.reset();
}

void JobState::inside(FunctionRef<void()> call) {
    struct Visit {
        JobPtr job;
        ~Visit() {
            if (--job->entered == 0 && job->ended) job->drop_contents();
        }
    } const visit{shared_from_this()};
    ++entered;
    call();
}

void JobState::run(FunctionRef<void()> call) {
    if (clock != nullptr && clock->life_ == Clock::ClockLife::living) clock->call([&] { inside(call); });
}

void JobState::fire() {
    run([this] {
        if (!period) end(); // first, so that a timer's callback sees it as over
        action();
    });
}

void JobState::fire_after(Seconds delay) {
    require(!std::isnan(delay.count()), "a delay must be a number");
    if (ended) return;
    due = clock->now() + delay;
    clock->agenda().set_timer(shared_from_this());
}

JobPtr JobState::wake_up(std::coroutine_handle<> coroutine) {
    JobPtr wake = ended ? std::make_shared<JobState>() : clock->agenda().blank_wake_up();
    wake->clock = clock;
    wake->ended = ended;
    wake->root = this;
    wake->age = age;
    wake->turn = ++turn;
    wake->action = [self = shared_from_this(), coroutine] {
        if (self->ended) return;
        self->inside([&] {
            coroutine.resume();
            if (!self->task->handle_.done()) return;
            self->end();
            self->task->handle_.promise().rethrow();
        });
    };
    return wake;
}

JobPtr JobState::first_wake_up() {
    task->handle_.promise().root = this;
    return wake_up(task->handle_);
}

} // namespace detail
} // namespace gr
