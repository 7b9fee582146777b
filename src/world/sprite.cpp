#include <greenroom/world/sprite.hpp>

namespace gr {

const Animation* Clips::find(std::string_view name) const {
    if (!clips_) return nullptr;
    const auto found = clips_->find(name);
    return found != clips_->end() ? &found->second : nullptr;
}

const Animation* Clips::first() const { return clips_ && !clips_->empty() ? &clips_->begin()->second : nullptr; }

Sprite::Sprite(Image still) : span_(gr::length(still.size())), still_(std::move(still)) {}

Sprite::Sprite(Clips clips) : clips_(std::move(clips)) {
    if (!play("idle") && clips_.first()) start(clips_.first());
}

bool Sprite::play(std::string_view name) {
    const Animation* clip = clips_.find(name);
    if (clip && clip != clip_) start(clip);
    return clip != nullptr;
}

void Sprite::start(const Animation* clip) {
    clip_ = clip;
    rewind();
    span_ = 0;
    for (const Image& frame : clip->frames()) span_ = std::max(span_, gr::length(frame.size()));
}

bool Sprite::reached(std::size_t frame) const {
    const auto [from, to] = playhead_.latest();
    if (!clip_ || frame >= clip_->frames().size() || to <= from || length() <= Seconds{}) return false;
    const auto count = static_cast<std::int64_t>(clip_->frames().size());
    const auto frames_until = [&](Seconds time) {
        const bool loops = clip_->playback() == Playback::loop;
        const auto passes = loops ? static_cast<std::int64_t>((time + time_tolerance) / length()) : 0;
        return passes * count + static_cast<std::int64_t>(clip_->index_at(time));
    };
    const std::int64_t first = from == Seconds{} ? 0 : frames_until(from) + 1;
    const std::int64_t ahead = (static_cast<std::int64_t>(frame) - first % count + count) % count;
    return first + ahead <= frames_until(to);
}

void Sprite::draw(Canvas& canvas, Vec2 at, Color flash) const {
    if (hidden) return;
    SpriteStyle facing = style;
    if (mirrored) facing.scale.x = -facing.scale.x;
    if (flash.a > style.flash.a) facing.flash = flash;
    canvas.sprite(image(), at, facing);
}

} // namespace gr
