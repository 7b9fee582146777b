#pragma once

#include "sdl.hpp"

#include <greenroom/core/sound.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace gr::detail {

using OwnedAudioStream = Owned<SDL_AudioStream, SDL_DestroyAudioStream>;

[[nodiscard]] inline SDL_AudioSpec to_sdl(SampleFormat format) { return {SDL_AUDIO_F32, format.channels, format.rate}; }

/// A recording as it plays: looped, and then brought to the mixer's format by SDL, so that a loop has no seam.
class Resampler {
public:
    /// Null if the source cannot be played.
    [[nodiscard]] static std::unique_ptr<Resampler> open(std::shared_ptr<const SoundSource> source,
                                                         std::optional<LoopPoints> loop, SampleFormat output);

    void set_pitch(float pitch);
    /// Returns the part that it filled: less than all once the recording is over.
    std::span<float> read(std::span<float> samples);

private:
    /// Gives the stream some more. False at the end.
    bool feed();
    /// Up to the end of the loop, if there is one.
    std::int64_t read_frames(std::span<float> samples);
    bool rewind();

    std::shared_ptr<const SoundSource> source_;
    std::unique_ptr<SampleReader> reader_;
    OwnedAudioStream stream_;
    bool loops_ = false;
    bool drained_ = false;
    /// In frames.
    std::int64_t place_ = 0;
    std::int64_t loop_start_ = 0;
    std::optional<std::int64_t> loop_end_;
};

} // namespace gr::detail
