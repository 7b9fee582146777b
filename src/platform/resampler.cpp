#include "resampler.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gr::detail {
namespace {

/// Six octaves either way, which is within what SDL takes.
constexpr float highest_pitch = 64;

std::int64_t frame_at(Seconds time, int rate) {
    constexpr double beyond_any_file = 1e15;
    return std::llround(std::min(time.count() * rate, beyond_any_file));
}

} // namespace

std::unique_ptr<Resampler> Resampler::open(std::shared_ptr<const SoundSource> source, std::optional<LoopPoints> loop,
                                           SampleFormat output) {
    auto resampler = std::make_unique<Resampler>();
    resampler->source_ = std::move(source);
    resampler->reader_ = resampler->source_->open();
    if (!resampler->reader_) return nullptr;

    const SDL_AudioSpec from = to_sdl(resampler->reader_->format());
    const SDL_AudioSpec to = to_sdl(output);
    resampler->stream_.reset(SDL_CreateAudioStream(&from, &to));
    if (!resampler->stream_) return nullptr;

    if (loop) {
        resampler->loops_ = true;
        resampler->loop_start_ = frame_at(loop->start, from.freq);
        if (loop->end) resampler->loop_end_ = frame_at(*loop->end, from.freq);
    }
    return resampler;
}

void Resampler::set_pitch(float pitch) {
    SDL_SetAudioStreamFrequencyRatio(stream_.get(), std::clamp(pitch, 1 / highest_pitch, highest_pitch));
}

std::span<float> Resampler::read(std::span<float> samples) {
    const auto wanted = static_cast<int>(samples.size_bytes());
    while (!drained_ && SDL_GetAudioStreamAvailable(stream_.get()) < wanted) {
        drained_ = !feed();
        if (drained_) SDL_FlushAudioStream(stream_.get());
    }
    return samples.first(std::max(SDL_GetAudioStreamData(stream_.get(), samples.data(), wanted), 0) / sizeof(float));
}

bool Resampler::feed() {
    std::array<float, 1024> chunk{};
    std::int64_t frames = read_frames(chunk);
    if (frames == 0 && loops_ && rewind()) frames = read_frames(chunk);
    const auto bytes = static_cast<int>(frames * reader_->format().channels * sizeof(float));
    return frames > 0 && SDL_PutAudioStreamData(stream_.get(), chunk.data(), bytes);
}

std::int64_t Resampler::read_frames(std::span<float> samples) {
    if (loop_end_) {
        const std::int64_t left = std::max<std::int64_t>(*loop_end_ - place_, 0) * reader_->format().channels;
        samples = samples.first(std::min<std::int64_t>(left, std::ssize(samples)));
    }
    const std::int64_t frames = reader_->read(samples);
    place_ += frames;
    return frames;
}

bool Resampler::rewind() {
    // A loop that would start after the file's end takes the whole file.
    if (loop_start_ >= place_) loop_start_ = 0;
    place_ = loop_start_;
    return reader_->seek(place_);
}

} // namespace gr::detail
