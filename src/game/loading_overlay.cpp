#include "loading_overlay.hpp"

#include <cmath>

namespace gr::detail {

void draw_loading_overlay(Canvas& canvas, const ui::Look& look, float progress, Seconds shown) {
    const ui::Theme& theme = look.theme;
    // It fades in, so that a load which ends just after it appears does not flash either.
    const auto opacity = static_cast<float>(shown / Seconds(0.2));
    canvas.cover(theme.backdrop.faded(0.9F).faded(opacity));
    canvas.sharpen();

    const Rect track = Rect::around(canvas.size() / 2, {canvas.size().x / 3, theme.gap});
    const auto pulse = static_cast<float>(0.75 + 0.25 * std::cos(5 * shown.count())); // alive, even on one large file
    canvas.text(look.strings.translate("Loading"), {track.centre().x, track.y - theme.gap},
                theme.text_style(theme.text.faded(pulse).faded(opacity), anchor::bottom));
    look.bar(canvas, track, progress, opacity);
}

} // namespace gr::detail
