#include "handover.hpp"

#include <utility>

namespace gr::detail {

void Handover::Job::run(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    try {
        (*work)();
    } catch (...) {
        thrown = std::current_exception();
    }
    lock.lock();
    work.reset();
}

void Handover::Job::rethrow() {
    if (thrown) std::rethrow_exception(std::exchange(thrown, nullptr));
}

Handover::Handover(bool threaded) {
    if (threaded) thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

bool Handover::turn(Make make, Show show) {
    const bool threaded = thread_.joinable();
    bool made = false;
    bool differs = false;
    const auto logic = [&] {
        made = make(making_);
        if (made && threaded) making_.own_sprites();
        differs = made && making_ != showing_;
    };
    const auto display = [&] {
        if (!showing_.lists.empty()) show(showing_, fresh_);
    };

    if (threaded) {
        overlap(logic, display);
    } else {
        logic();
    }
    fresh_ = differs;
    if (differs) std::swap(making_, showing_);
    if (made && !threaded) display(); // an older frame may borrow sprites that are gone
    return differs;
}

void Handover::overlap(FunctionRef<void()> logic, FunctionRef<void()> display) {
    std::unique_lock lock(mutex_);
    logic_.work = logic;
    changed_.notify_all();
    Job own{display};
    own.run(lock);
    while (logic_.work) {
        if (errand_.work) {
            errand_.run(lock);
            changed_.notify_all();
        }
        changed_.wait(lock, [this] { return errand_.work || !logic_.work; });
    }
    logic_.rethrow();
    own.rethrow();
}

void Handover::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return logic_.work.has_value(); })) {
        logic_.run(lock);
        changed_.notify_all();
    }
}

void Handover::on_display(FunctionRef<void()> errand) {
    if (std::this_thread::get_id() != thread_.get_id()) {
        errand();
        return;
    }
    std::unique_lock lock(mutex_);
    errand_.work = errand;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !errand_.work; });
    errand_.rethrow();
}

} // namespace gr::detail
