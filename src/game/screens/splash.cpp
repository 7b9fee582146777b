#include <greenroom/game/screens/splash.hpp>
#include <greenroom/ui/look.hpp>

#include <algorithm>

namespace gr::detail {

constexpr Seconds fade_time{0.4};

Splash::Splash(Context& game, SplashOptions options) : Scene(game, {.phase = Phase::title}), look_(std::move(options)) {
    if (!look_.image.empty()) image_ = load<Image>(look_.image);
    tween(opacity_, 1, std::min(fade_time, look_.duration));
    timer_ = after(look_.duration, [this] { finish(); });
}

void Splash::finish() {
    timer_.cancel();
    go_on(fade(fade_time, look_.background.value_or(game().theme().backdrop)));
}

bool Splash::handle(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::press) return false;
    finish();
    return true;
}

void Splash::draw(Canvas& canvas) const {
    const ui::Theme& theme = game().theme();
    const ui::Look look{theme, game().typesetter(), game().strings()};
    canvas.cover(look_.background.value_or(theme.backdrop));
    canvas.sharpen();

    const Rect room = Rect::at({}, canvas.size()).grown(-theme.padding);
    TextStyle style = theme.text_style(theme.text.faded(opacity_));
    style.size = theme.heading_size * (image_ ? 1.0F : 2.0F);
    style.bold = true;
    const float words = look_.text.empty()
                            ? 0
                            : std::min(look.measure(look_.text, style, room.width).y + theme.padding, room.height / 2);
    Vec2 picture;
    if (image_) {
        const Vec2 most = (room.size() - Vec2{0, words}) / image_->size();
        const float scale = std::min({1.0F, most.x, most.y});
        picture = image_->size() * scale;
        canvas.sprite(*image_, room.centre() - Vec2{0, words / 2},
                      {.origin = anchor::centre, .scale = {scale, scale}, .tint = white.faded(opacity_)});
    }
    look.write(canvas, look_.text, Rect::around(room.centre() + Vec2{0, picture.y / 2}, {room.width, words}), style);
}

} // namespace gr::detail
