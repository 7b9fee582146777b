#include <greenroom/world/sprite.hpp>

namespace gr {

const Animation* Clips::find(std::string_view name) const {
    if (!clips_) return nullptr;
    const auto found = clips_->find(name);
    return found != clips_->end() ? &found->second : nullptr;
}

const Animation* Clips::first() const { return clips_ && !clips_->empty() ? &clips_->begin()->second : nullptr; }

Sprite::Sprite(Clips clips) : clips_(std::move(clips)), clip_(clips_.first()) { play("idle"); }

bool Sprite::play(std::string_view name) {
    const Animation* clip = clips_.find(name);
    if (clip && clip != clip_) {
        clip_ = clip;
        time_ = latest_step_ = {};
    }
    return clip != nullptr;
}

void Sprite::advance(Seconds elapsed) {
    latest_step_ = elapsed * speed;
    time_ += latest_step_;
}

bool Sprite::reached(std::size_t frame) const {
    if (!clip_ || frame >= clip_->frames().size() || latest_step_ <= Seconds{} || length() <= Seconds{}) return false;
    const auto count = static_cast<std::int64_t>(clip_->frames().size());
    const auto frames_until = [&](Seconds time) {
        const bool loops = clip_->playback() == Playback::loop;
        const auto passes = loops ? static_cast<std::int64_t>((time + time_tolerance) / length()) : 0;
        return passes * count + static_cast<std::int64_t>(clip_->index_at(time));
    };
    const std::int64_t first = time_ == latest_step_ ? 0 : frames_until(time_ - latest_step_) + 1;
    const std::int64_t ahead = (static_cast<std::int64_t>(frame) - first % count + count) % count;
    return first + ahead <= frames_until(time_);
}

void Sprite::draw(Canvas& canvas, Vec2 at) const {
    if (hidden) return;
    SpriteStyle facing = style;
    if (mirrored) facing.scale.x = -facing.scale.x;
    canvas.sprite(image(), at, facing);
}

} // namespace gr
