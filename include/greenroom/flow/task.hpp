#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/flow/job.hpp>

#include <coroutine>
#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace gr {

template <class T>
class TaskOf;

/// A coroutine that runs on a scene's time. It begins when it is awaited or given to `start`, is frozen while its
/// scene is paused, and is destroyed wherever it waits when the scene leaves.
using Task = TaskOf<void>;

namespace detail {

class GroupAwaiter;

struct Promise {
    /// The task that `start` began, of which this coroutine is a part.
    JobState* root = nullptr;
    std::coroutine_handle<> awaiter = std::noop_coroutine();
    GroupAwaiter* group = nullptr;
    std::exception_ptr exception;

    struct Finish : std::suspend_always {
        template <class P>
        std::coroutine_handle<> await_suspend(std::coroutine_handle<P> finished) noexcept {
            return finished.promise().successor();
        }
    };

    static std::suspend_always initial_suspend() noexcept { return {}; }
    static Finish final_suspend() noexcept { return {}; }
    void unhandled_exception() noexcept { exception = std::current_exception(); }
    std::coroutine_handle<> successor() noexcept;
    void rethrow() const {
        if (exception) std::rethrow_exception(exception);
    }
};

template <class T>
struct PromiseOf : Promise {
    std::optional<T> value;

    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct PromiseOf<void> : Promise {
    void return_void() {}
    void take() {}
};

/// Waits for time or for a job. It lives in the coroutine's frame, so destroying the frame calls off the wake-up.
class [[nodiscard]] Wait {
public:
    explicit Wait(Seconds time) : time_(time) {}
    Wait(Job job, bool owned) : awaited_(std::move(job)), owned_(owned) {}
    Wait(Wait&&) = default;
    ~Wait();

    [[nodiscard]] bool await_ready() const { return !time_ && !awaited_.active(); }
    template <class P>
    void await_suspend(std::coroutine_handle<P> waiter) {
        suspend(*waiter.promise().root, waiter);
    }
    void await_resume() const {}

private:
    void suspend(JobState& root, std::coroutine_handle<> waiter);

    std::optional<Seconds> time_;
    Job awaited_;
    bool owned_ = false;
    Job wake_up_;
};

} // namespace detail

/// A Task that gives a value to whoever awaits it.
template <class T>
class [[nodiscard]] TaskOf {
public:
    /// What the compiler needs of a coroutine.
    struct promise_type : detail::PromiseOf<T> {
        TaskOf get_return_object() { return TaskOf(Handle::from_promise(*this)); } ///< the task, not yet begun
    };

    TaskOf(TaskOf&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    TaskOf& operator=(TaskOf&&) = delete;
    ~TaskOf() {
        if (handle_) handle_.destroy();
    }

    /// Runs it as a part of the awaiting task, and gives its value or throws what it threw.
    auto operator co_await() && { return Awaiter{{}, handle_}; }

private:
    friend detail::JobState;
    friend detail::GroupAwaiter;
    using Handle = std::coroutine_handle<promise_type>;

    struct Awaiter : std::suspend_always {
        Handle task;

        /// A task that never waits returns here, so a loop over such tasks does not grow the call stack.
        template <class P>
        bool await_suspend(std::coroutine_handle<P> waiter) {
            task.promise().root = waiter.promise().root;
            task.resume();
            task.promise().awaiter = waiter;
            return !task.done();
        }
        T await_resume() {
            task.promise().rethrow();
            return task.promise().take();
        }
    };

    explicit TaskOf(Handle handle) : handle_(handle) {}

    Handle handle_;
};

namespace detail {

template <class T>
inline constexpr bool is_task = false;
template <class T>
inline constexpr bool is_task<TaskOf<T>> = true;

/// Runs tasks side by side until `needed` of them have finished, and gives the index of the last that did.
class [[nodiscard]] GroupAwaiter : public std::suspend_always {
public:
    GroupAwaiter(std::vector<Task> tasks, std::size_t needed) : tasks_(std::move(tasks)), needed_(needed) {}

    template <class P>
    bool await_suspend(std::coroutine_handle<P> waiter) {
        return begin(*waiter.promise().root, waiter);
    }
    std::size_t await_resume();

private:
    friend Promise;
    bool begin(JobState& root, std::coroutine_handle<> waiter);

    std::vector<Task> tasks_;
    std::size_t needed_;
    const Promise* last_ = nullptr;
    std::coroutine_handle<> waiter_ = std::noop_coroutine();
};

/// The parameter lives in the coroutine's frame, and so do a lambda's captures.
template <class Part>
Task as_task(Part part) {
    if constexpr (std::invocable<Part&>) {
        co_await part();
    } else {
        co_await std::forward<Part>(part);
    }
}

template <class... Parts>
std::vector<Task> as_tasks(Parts&&... parts) {
    std::vector<Task> tasks;
    (tasks.push_back(as_task<Parts>(std::forward<Parts>(parts))), ...);
    return tasks;
}

} // namespace detail

/// Waits for a job that goes on without this task.
inline detail::Wait operator co_await(const Job& job) { return {job, false}; }
/// `co_await tween(...)` makes the tween a part of this task: it is cancelled if the task is.
inline detail::Wait operator co_await(Job&& job) { return {std::move(job), true}; }

/// `co_await wait(2s)`, in the time of the task's scene. It lasts at least until the next tick.
inline detail::Wait wait(Seconds time) { return detail::Wait(time); }
/// `co_await next_tick()` goes on in the next tick of the task's scene, whatever its time scale.
inline detail::Wait next_tick() { return wait(Seconds::zero()); }

/// Tests the condition now, and then once a tick.
Task until(std::move_only_function<bool()> condition);

/// Waits for the first part to finish, cancels the others, and gives its index. A part is anything that can be
/// awaited, or a lambda that returns a Task.
template <class... Parts>
    requires(sizeof...(Parts) > 0)
detail::GroupAwaiter race(Parts&&... parts) {
    return {detail::as_tasks(std::forward<Parts>(parts)...), 1};
}

/// Waits for all the parts, which run side by side.
///@{
Task join(std::vector<Task> tasks);
template <class... Parts>
Task join(Parts&&... parts) {
    return join(detail::as_tasks(std::forward<Parts>(parts)...));
}
///@}

} // namespace gr
