#include <greenroom/flow/ease.hpp>
#include <greenroom/game/transitions.hpp>

#include <array>
#include <utility>

namespace gr {
namespace {

constexpr Rect whole{0, 0, 1, 1};

Vec2 step_of(Direction direction) {
    constexpr std::array<Vec2, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return steps.at(std::to_underlying(direction));
}

/// Both rectangles are in fractions of the screen.
void show(Canvas& canvas, const Frame& frame, const Rect& where = whole, const Rect& part = whole, float opacity = 1) {
    canvas.picture(frame, Rect::at(where.corner() * canvas.size(), where.size() * canvas.size()), opacity, part);
}

} // namespace

Transition transition(Seconds cover, Seconds reveal, TransitionLook look) {
    require(is_duration(cover) && is_duration(reveal), "a transition's times must be finite and not negative");
    return {cover, reveal, std::move(look)};
}

Transition fade(Seconds duration, Color color) {
    return transition(duration / 2, duration / 2, [color](Canvas& canvas, const TransitionView& view) {
        show(canvas, view.now);
        canvas.cover(color.faded(view.revealing ? 1 - view.progress : view.progress));
    });
}

Transition cross_fade(Seconds duration) {
    return transition({}, duration, [](Canvas& canvas, const TransitionView& view) {
        show(canvas, view.now);
        show(canvas, view.before, whole, whole, 1 - view.progress);
    });
}

Transition slide(Seconds duration, Direction direction) {
    return transition({}, duration, [step = step_of(direction)](Canvas& canvas, const TransitionView& view) {
        const Vec2 moved = step * ease::in_out_cubic(view.progress);
        show(canvas, view.before, whole.moved(moved));
        show(canvas, view.now, whole.moved(moved - step));
    });
}

Transition wipe(Seconds duration, Direction direction) {
    return transition({}, duration, [step = step_of(direction)](Canvas& canvas, const TransitionView& view) {
        const Rect left_over = whole.moved(step * ease::in_out_quad(view.progress)).clipped(whole);
        show(canvas, view.now);
        show(canvas, view.before, left_over, left_over);
    });
}

} // namespace gr
