#include "crew.hpp"

#include <algorithm>
#include <utility>

namespace gr::detail {
namespace {

/// Drawing is bound by memory well before this.
constexpr unsigned most_threads = 8;

} // namespace

Crew::~Crew() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    work_came_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void Crew::share(int parts, FunctionRef<void(int)> work) {
    std::unique_lock lock(mutex_);
    if (!work_) {
        for (unsigned count = std::min(std::thread::hardware_concurrency(), most_threads); count > 1; --count) {
            helpers_.emplace_back([this] {
                for (std::unique_lock own(mutex_); !closing_;) {
                    do_parts(own);
                    work_came_.wait(own, [this] { return closing_ || unstarted_ > 0; });
                }
            });
        }
    }
    work_ = work;
    unstarted_ = unfinished_ = parts;
    work_came_.notify_all();
    do_parts(lock);
    work_done_.wait(lock, [this] { return unfinished_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::do_parts(std::unique_lock<std::mutex>& lock) {
    while (unstarted_ > 0) {
        const int part = --unstarted_;
        std::exception_ptr failure;
        lock.unlock();
        try {
            (*work_)(part);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure) failure_ = failure;
        if (--unfinished_ == 0) work_done_.notify_one();
    }
}

} // namespace gr::detail
