#include "notices.hpp"

#include <greenroom/draw/typesetter.hpp>

#include <algorithm>

namespace gr::detail {

using namespace literals;

void Notices::add(const Text& text) {
    if (!std::ranges::contains(queue_, text)) queue_.push_back(text);
}

void Notices::keep_showing(std::span<const Error> errors) {
    std::string lines;
    // An asset that is made from a broken one has the same error.
    for (const Error& error : errors)
        if (!lines.contains(error.message)) lines += (lines.empty() ? "" : "\n") + error.message;
    if (lines != errors_.key()) errors_ = Text::verbatim(lines);
}

Seconds Notices::duration() const { return 1500ms + 50ms * showing().size(); }

void Notices::advance(Seconds elapsed) {
    if (queue_.empty()) return;
    shown_ += elapsed;
    if (shown_ < duration()) return;
    queue_.pop_front();
    shown_ = {};
}

void Notices::draw(Canvas& canvas, const ui::Theme& theme, const Strings& strings) const {
    if (showing().empty()) return;
    const auto opacity = static_cast<float>((duration() - shown_) / 250ms);
    const RichText& words = strings.translate(current());
    TextStyle style = theme.text_style(theme.text.faded(opacity));
    style.wrap_width = canvas.size().x * 0.6F;

    // In a corner, clear of a menu in the middle.
    const Vec2 size = snap(canvas.typesetter().measure(words, style) + Vec2{2 * theme.padding, 2 * theme.gap});
    const Rect plate = Rect::at(canvas.size() - size - Vec2{theme.gap, theme.gap} * 2, size);
    canvas.set_camera(std::nullopt);
    canvas.sharpen();
    canvas.fill(plate, theme.panel.faded(opacity), theme.corner_radius);
    canvas.outline(plate, theme.accent.faded(opacity), 1, theme.corner_radius);
    canvas.text(words, plate.centre(), style);
}

} // namespace gr::detail
