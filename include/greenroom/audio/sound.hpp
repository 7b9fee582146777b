#pragma once

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/sound.hpp>

#include <cstddef>
#include <memory>

namespace gr {

/// Checked before memory is taken. Change a game's with `assets.shared<SoundLimits>()`.
struct SoundLimits {
    /// Of one Sound, at four bytes a sample: about eleven minutes of stereo. Music has no limit.
    std::size_t most_bytes = std::size_t{256} << 20;
};

/// A WAV, Ogg, MP3 or FLAC file, whatever its extension says, decoded whole so that it starts at once.
struct Sound {
    /// Fails for a file that is damaged, holds no sound, or is over SoundLimits.
    static Result<Sound> load(Assets& assets, const Path& file);

    std::shared_ptr<const SoundSource> source; ///< The samples. A voice shares them for as long as it plays.
    Seconds length{};                          ///< At a pitch of 1.
};

/// The same kinds of file, read and decoded bit by bit as they play. Loading one only checks that it opens.
struct Music {
    /// Fails unless the file's first frame can be decoded.
    static Result<Music> load(Assets& assets, const Path& file);

    std::shared_ptr<const SoundSource> source; ///< Opens the file anew for each playing.
};

} // namespace gr
