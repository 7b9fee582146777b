#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/draw/image.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace gr {

/// What a clip does at its end: start again, or stay on its last image.
enum class Playback { loop, once };

namespace detail {
/// Which of these frames shows at that time. `end_of` gives the time at which one ends.
template <class Frame, class EndOf = std::identity>
[[nodiscard]] std::size_t frame_index(const std::vector<Frame>& frames, Seconds time, Playback playback,
                                      EndOf end_of = {}) {
    const Seconds length = frames.empty() ? Seconds::zero() : std::invoke(end_of, frames.back());
    if (length <= Seconds::zero()) return 0;
    time += time_tolerance;
    if (playback == Playback::loop) time -= std::floor(time / length) * length;
    return std::ranges::upper_bound(frames.begin(), frames.end() - 1, time, {}, end_of) - frames.begin();
}
} // namespace detail

/// A clip of images. It has no clock: whoever plays it keeps the time, so one clip serves any number of sprites.
class Animation {
public:
    /// One step of a clip.
    struct Cel {
        Image image;        ///< An empty one is a gap.
        Seconds duration{}; ///< Never negative.
    };

    /// Shows nothing.
    Animation() = default;

    /// Each image lasts as long as its cel says.
    explicit Animation(std::span<const Cel> cels, Playback playback = Playback::loop) : playback_(playback) {
        for (const Cel& cel : cels) append(cel.image, cel.duration);
    }

    /// Every image lasts equally long: `Animation(sheet.cells({16, 16}), 100ms)`.
    Animation(std::span<const Image> images, Seconds each, Playback playback = Playback::loop) : playback_(playback) {
        for (const Image& image : images) append(image, each);
    }

    /// What shows that long after the start. A clip that plays once stays on its last image.
    [[nodiscard]] const Image& frame_at(Seconds time) const {
        static const Image nothing;
        return images_.empty() ? nothing : images_[index_at(time)];
    }

    /// The place of that image in `frames()`; 0 if there are none.
    [[nodiscard]] std::size_t index_at(Seconds time) const { return detail::frame_index(ends_, time, playback_); }

    /// Never true of a loop.
    [[nodiscard]] bool finished_at(Seconds time) const {
        return playback_ == Playback::once && time + time_tolerance >= length();
    }

    /// Of one pass.
    [[nodiscard]] Seconds length() const { return ends_.empty() ? Seconds::zero() : ends_.back(); }
    /// Whether it loops.
    [[nodiscard]] Playback playback() const { return playback_; }
    /// One for each cel, in the order that they play.
    [[nodiscard]] std::span<const Image> frames() const { return images_; }
    /// Whether it has no frames.
    [[nodiscard]] bool empty() const { return images_.empty(); }

private:
    void append(const Image& image, Seconds duration) {
        require(duration >= Seconds::zero(), "an animation's frame has a negative duration");
        ends_.push_back(length() + duration);
        images_.push_back(image);
    }

    std::vector<Image> images_;
    std::vector<Seconds> ends_;
    Playback playback_ = Playback::loop;
};

} // namespace gr
