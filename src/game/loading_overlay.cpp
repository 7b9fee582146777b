#include "loading_overlay.hpp"

#include <cmath>

namespace gr::detail {

void draw_loading_overlay(Canvas& canvas, const ui::Theme& theme, float progress, Seconds shown) {
    // It fades in, so that a load which ends just after it appears does not flash either.
    const auto opacity = static_cast<float>(shown / Seconds(0.2));
    canvas.cover(theme.backdrop.faded(0.9F).faded(opacity));
    canvas.sharpen();

    const Rect track = Rect::around(canvas.size() / 2, {canvas.size().x / 3, theme.gap});
    const float radius = track.height / 2;
    const auto pulse = static_cast<float>(0.75 + 0.25 * std::cos(5 * shown.count())); // alive, even on one large file
    canvas.text("Loading", {track.centre().x, track.y - theme.gap},
                theme.text_style(theme.text.faded(pulse).faded(opacity), anchor::bottom));
    canvas.fill(track, theme.control.faded(opacity), radius);
    canvas.fill({track.x, track.y, mix(track.height, track.width, progress), track.height}, theme.accent.faded(opacity),
                radius);
}

} // namespace gr::detail
