#pragma once

#include <greenroom/core/time.hpp>

namespace gr::detail {

/// The time that one step covered.
struct Stretch {
    Seconds from{};
    Seconds to{};
};

/// How far a clip has played. One that follows a world's clock works that out when it is asked, so a step costs it
/// nothing. The clock belongs to the place and not to the value: a copy follows none, and assignment keeps its own.
class Playhead {
public:
    Playhead() = default;
    Playhead(const Playhead& other) noexcept : played_(other.latest()), speed_(other.speed_) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment,cert-oop54-cpp): it owns nothing
    Playhead& operator=(const Playhead& other) noexcept {
        set(other.latest());
        speed_ = other.speed_;
        return *this;
    }
    ~Playhead() = default;

    /// The part of the clip that the latest step played.
    [[nodiscard]] Stretch latest() const {
        const bool up_to_date = clock_ == nullptr || (clock_->from < since_ && clock_->to == since_);
        if (up_to_date) return played_;
        return {played_.to + (clock_->from - since_) * speed_, played_.to + (clock_->to - since_) * speed_};
    }
    [[nodiscard]] float speed() const { return speed_; }

    /// The clock must outlive it.
    void follow(const Stretch& clock) {
        const Stretch played = latest();
        clock_ = &clock;
        set(played);
    }
    void set_speed(float speed) {
        set(latest());
        speed_ = speed;
    }
    void advance(Seconds elapsed) {
        const Seconds time = latest().to;
        set({time, time + elapsed * speed_});
    }
    void rewind() { set({}); }

private:
    void set(Stretch played) {
        played_ = played;
        if (clock_ != nullptr) since_ = clock_->to;
    }

    /// As of `since_` on the clock.
    Stretch played_;
    Seconds since_{};
    const Stretch* clock_ = nullptr;
    float speed_ = 1;
};

} // namespace gr::detail
