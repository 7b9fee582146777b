#include "job_state.hpp"

#include <greenroom/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gr {
namespace detail {
namespace {

void sort_by_age(std::vector<JobPtr>& jobs) {
    std::ranges::sort(jobs, {}, [](const JobPtr& job) { return std::pair(job->age, job->turn); });
}

} // namespace

JobPtr Agenda::add(Clock& clock) {
    auto job = std::make_shared<JobState>();
    job->ended = clock.life_ == Clock::ClockLife::over;
    if (job->ended) return job;

    job->clock = &clock;
    job->age = ++jobs_made;
    if (sweep_if_full(owned, has_ended)) std::erase_if(tweens, [](const auto& entry) { return entry.second->ended; });
    owned.push_back(job);
    return job;
}

JobPtr Agenda::blank_wake_up() {
    if (spare.empty()) return std::make_shared<JobState>();
    JobPtr job = std::move(spare.back());
    spare.pop_back();
    return job;
}

void Agenda::set_timer(JobPtr job) {
    std::vector<Timer>& timers = job->due - job->clock->now() <= Seconds(1) ? short_timers : long_timers;
    if (sweep_if_full(timers, [](const Timer& timer) { return timer.job->ended; }))
        std::ranges::make_heap(timers, std::greater{}, &Timer::due);
    timers.emplace_back(job->due, std::move(job));
    std::ranges::push_heap(timers, std::greater{}, &Timer::due);
}

void Agenda::run_due(Seconds now) {
    const Seconds horizon = now + time_tolerance;
    for (std::vector<Timer>* const timers : {&short_timers, &long_timers}) {
        for (; !timers->empty() && timers->front().due <= horizon; timers->pop_back()) {
            std::ranges::pop_heap(*timers, std::greater{}, &Timer::due);
            due_now.push_back(std::move(timers->back().job));
        }
    }
    sort_by_age(due_now);

    for (const JobPtr& job : due_now) {
        const Seconds period = job->period.value_or(Seconds::zero());
        do {
            job->due += period;
            job->fire();
        } while (!job->ended && period > time_tolerance && job->due <= horizon);
        if (!job->ended) set_timer(job);
        if (!job->period && job.use_count() == 1) spare.push_back(job);
    }
    due_now.clear();
}

void Agenda::run_woken() {
    while (!woken.empty()) {
        std::swap(woken, waking);
        sort_by_age(waking);
        for (const JobPtr& job : waking) job->fire();
        waking.clear();
    }
}

} // namespace detail

void Clock::AgendaDeleter::operator()(detail::Agenda* agenda) const { delete agenda; }

void Clock::set_time_scale(double scale) {
    require(std::isfinite(scale) && scale >= 0, "a time scale must be finite and not negative");
    time_scale_ = scale;
}

Clock::JobCensus Clock::census() const {
    JobCensus counted;
    if (!agenda_) return counted;
    for (const detail::JobPtr& job : agenda_->owned)
        if (!job->ended) ++(job->task ? counted.tasks : job->payload ? counted.subscriptions : counted.timers);
    return counted;
}

Seconds Clock::advance(Seconds elapsed) {
    last_step_ = elapsed * time_scale_;
    now_ += last_step_;
    if (agenda_) {
        agenda_->run_due(now_);
        agenda_->run_woken();
    }
    return last_step_;
}

Job Clock::schedule(Seconds delay, std::optional<Seconds> period, std::move_only_function<void()> action) {
    const detail::JobPtr job = agenda().add(*this);
    if (!job->ended) {
        job->period = period;
        job->action = std::move(action);
        job->fire_after(delay);
    }
    return Job(job);
}

Job Clock::animate(const void* value, Seconds duration, std::move_only_function<void(float)> set) {
    const Job job = schedule(Seconds::zero(), Seconds::zero(), nullptr);
    const detail::JobPtr& state = detail::JobState::of(job);
    if (state->ended) return job;

    if (const detail::JobPtr earlier = std::exchange(agenda_->tweens[value], state)) earlier->end();
    state->action = [this, self = state.get(), began = now_, duration, set = std::move(set)]() mutable {
        const bool over = now_ - began + time_tolerance >= duration;
        set(over ? 1 : static_cast<float>((now_ - began) / duration));
        if (over) self->end();
    };
    return job;
}

Job Clock::launch(Task task) {
    const detail::JobPtr job = agenda().add(*this);
    if (job->ended) return Job(job);

    job->task.emplace(std::move(task));
    if (life_ == ClockLife::unborn) {
        agenda_->woken.push_back(job->first_wake_up());
    } else {
        job->first_wake_up()->fire();
    }
    return Job(job);
}

Job Clock::keep(std::shared_ptr<void> payload) {
    const detail::JobPtr job = agenda().add(*this);
    if (!job->ended) job->payload = std::move(payload);
    return Job(job);
}

detail::Agenda& Clock::agenda() {
    if (!agenda_) agenda_.reset(new detail::Agenda);
    return *agenda_;
}

void Clock::run_woken() { agenda_->run_woken(); }

void Clock::end_jobs() {
    // Newest first, as destructors go. Nothing is added meanwhile, since the clock is over.
    for (const detail::JobPtr& job : std::views::reverse(agenda_->owned)) job->end();
}

} // namespace gr
