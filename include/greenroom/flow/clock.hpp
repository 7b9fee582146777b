#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/time.hpp>
#include <greenroom/flow/ease.hpp>
#include <greenroom/flow/job.hpp>
#include <greenroom/flow/signal.hpp>
#include <greenroom/flow/task.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace gr {

namespace flow {
class Stack;
} // namespace flow

namespace detail {
struct Agenda;
} // namespace detail

/// A run of time and all that waits on it. Every scene is a clock, and the game has one for what must outlive scenes.
///
/// What falls due in one tick runs oldest first. Any callback may be a coroutine lambda that returns a Task.
class Clock {
public:
    Clock() = default;
    virtual ~Clock() { stop(); }
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;

    /// The time that has passed on this clock.
    [[nodiscard]] Seconds now() const { return now_; }
    /// The same between the last two ticks, for drawing: `now(canvas.alpha())`.
    [[nodiscard]] Seconds now(double alpha) const { return now_ - last_step_ * (1 - alpha); }

    /// 0.5 is slow motion. At 0 the scene is still updated, with no time passing.
    void set_time_scale(double scale);
    /// What each tick's time is multiplied by. It starts at 1.
    [[nodiscard]] double time_scale() const { return time_scale_; }

    /// Calls back once, on the first later tick by which `delay` has passed.
    template <class F>
    Job after(Seconds delay, F callback) {
        return schedule(delay, std::nullopt, bind(std::move(callback)));
    }

    /// Calls back once a period, without drift, and more than once in a tick if need be. Zero means every tick.
    template <class F>
    Job every(Seconds period, F callback) {
        return schedule(period, period, bind(std::move(callback)));
    }

    /// Moves a value to `target`, taking over from any other tween of it. The value must outlive the tween, as a
    /// scene's member does. It can be of any type with a `mix(from, to, t)`.
    template <class T>
    Job tween(T& value, std::type_identity_t<T> target, Seconds duration, Ease curve = ease::linear) {
        return animate(&value, duration, [&value, from = value, target, curve](float t) {
            value = t < 1 ? static_cast<T>(mix(from, target, curve(t))) : target;
        });
    }

    /// Runs a task up to its first wait; from a scene's constructor, right after the scene enters.
    /// It takes the lambda and not its result, so that the captures last as long as the task.
    template <class F>
    Job start(F make_task) {
        static_assert(!detail::is_task<F>, "give start() a lambda or a member function, not a Task whose captures "
                                           "could dangle: start([this] { return intro(); }) or start(&Level::intro)");
        return launch(detail::as_task<F>(std::move(make_task)));
    }

    /// The same for a member function: `start(&Level::intro)`.
    template <class Self, class Owner, class T>
    Job start(this Self& self, TaskOf<T> (Owner::*member)()) {
        return self.Clock::start([&self, member] { return (self.*member)(); });
    }

    /// Calls `listener` at each `emit`, even in a pause, until this clock or the signal ends.
    template <class... Args, class F>
    Job on(Signal<Args...>& signal, F listener) {
        auto handler = std::make_shared<typename Signal<Args...>::Handler>(bind<Args...>(std::move(listener)));
        Job job = keep(handler);
        if (job.active()) signal.add(job, handler.get());
        return job;
    }

    /// A plain callback that does what this one means: if it returns a Task, each call starts that on this clock.
    template <class... Args, class F>
    [[nodiscard]] auto bind(F callback) {
        static_assert(std::is_invocable_v<F&, const Args&...>, "the callback cannot be called with these arguments");
        if constexpr (detail::is_task<std::invoke_result_t<F&, const Args&...>>) {
            return [this, shared = std::make_shared<F>(std::move(callback))](const Args&... args) {
                start([shared, args...] { return (*shared)(args...); });
            };
        } else {
            return [callback = std::move(callback)](const Args&... args) mutable { callback(args...); };
        }
    }

    /// What has yet to end.
    struct JobCensus {
        int tasks = 0;         ///< those that were started, and not the ones that they await
        int timers = 0;        ///< with the tweens
        int subscriptions = 0; ///< made by `on`
    };
    /// Counts the jobs, to show or to find a leak. It looks at every one.
    [[nodiscard]] JobCensus census() const;

    /// Lets time pass and runs what falls due. Returns the time as scaled. A stack does this for its scenes.
    Seconds advance(Seconds elapsed);

protected:
    /// Jobs can be added until it is over, and run only while it is living. A scene is unborn until it enters.
    enum class ClockLife : unsigned char { unborn, living, over };

    /// For a clock that does not start out living.
    explicit Clock(ClockLife life) : life_(life) {}
    /// A scene's stack moves it on.
    [[nodiscard]] ClockLife life() const { return life_; }

private:
    friend flow::Stack;
    friend detail::JobState;
    friend detail::Agenda;

    /// Every callback goes through here, so that a stack knows when one is running.
    virtual void call(FunctionRef<void()> callback) { callback(); }

    Job schedule(Seconds delay, std::optional<Seconds> period, std::move_only_function<void()> action);
    Job animate(const void* value, Seconds duration, std::move_only_function<void(float)> set);
    Job launch(Task task);
    Job keep(std::shared_ptr<void> payload);
    detail::Agenda& agenda();
    /// Resumes the tasks whose wait for a job is over.
    void run_woken();
    /// Ends every job, and any that is added later.
    void stop() {
        if (std::exchange(life_, ClockLife::over) != ClockLife::over && agenda_) end_jobs();
    }
    void end_jobs();

    struct AgendaDeleter {
        void operator()(detail::Agenda* agenda) const;
    };

    Seconds now_{};
    Seconds last_step_{};
    double time_scale_ = 1;
    /// Made on first use: most menus never need one.
    std::unique_ptr<detail::Agenda, AgendaDeleter> agenda_;
    ClockLife life_ = ClockLife::living;
};

} // namespace gr
