#pragma once

#include <greenroom/flow/job.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace gr {

class Clock;

/// Something that happens, for others to hear of. Listen with a scene's `on`: that ends when the scene leaves, or when
/// the signal is destroyed.
template <class... Args>
class Signal {
public:
    Signal() = default;
    Signal(Signal&&) = default;
    Signal& operator=(Signal&&) = default;

    /// Calls the listeners now, oldest first, paused or not. One added meanwhile hears only later calls.
    void emit(const Args&... args) const {
        const std::shared_ptr<const Listeners> listeners = listeners_; // a listener may destroy the signal
        if (!listeners) return;
        for (std::size_t i = 0, count = listeners->size(); i < count; ++i) {
            const auto [job, handler] = (*listeners)[i];
            job.run([&] { (*handler)(args...); });
        }
    }

private:
    friend Clock;
    using Handler = std::move_only_function<void(const Args&...)>;

    struct Listener {
        Job job;
        /// The job owns it.
        Handler* handler;
    };

    struct Listeners : std::vector<Listener> {
        ~Listeners() {
            for (const Listener& listener : *this) listener.job.cancel();
        }
    };

    void add(const Job& job, Handler* handler) {
        if (!listeners_) listeners_ = std::make_shared<Listeners>();
        const bool emitting = listeners_.use_count() > 1;
        if (!emitting && listeners_->size() == listeners_->capacity()) {
            std::erase_if(*listeners_, [](const Listener& listener) { return !listener.job.active(); });
            listeners_->reserve(2 * listeners_->size());
        }
        listeners_->emplace_back(job, handler);
    }

    std::shared_ptr<Listeners> listeners_;
};

} // namespace gr
