#pragma once

#include <greenroom/audio/sound.hpp>
#include <greenroom/core/log.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace gr {

namespace detail {
struct AudioState;
} // namespace detail

/// A sound that was played. Once it has ended, or if there never was one, these do nothing.
/// Dropping the handle leaves the sound playing.
class Voice {
public:
    Voice() = default;

    /// Ends it for good, after the fade. A second call can shorten the fade, but not lengthen it.
    void stop(Seconds fade = {}) const;
    /// Goes in a straight line from its present volume. 1 is as recorded.
    void fade_to(float volume, Seconds time) const;
    /// Changes one of the SoundOptions that it was played with. A number that is not finite throws Bug.
    ///@{
    void set_volume(float volume) const { fade_to(volume, {}); }
    void set_pitch(float pitch) const;
    void set_pan(float pan) const;
    void move_to(Vec2 position) const;
    ///@}

private:
    friend class Sounds;
    friend class Audio;
    Voice(std::weak_ptr<detail::AudioState> state, VoiceId id) : state_(std::move(state)), id_(id) {}

    void send(SoundCommand command) const;

    std::weak_ptr<detail::AudioState> state_;
    VoiceId id_ = VoiceId::none;
};

/// Plays sounds, which end when it does.
class Sounds {
public:
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;

    /// The first time, the file loads in the background and is heard when that is done; the game keeps it from then
    /// on. If it cannot be loaded, there is one warning.
    Voice play(std::string_view file, const SoundOptions& options = {});
    /// An asset that is loaded starts at once, and the game does not keep it. Any other is played by its file's name.
    Voice play(const Asset<Sound>& sound, const SoundOptions& options = {});

    /// Ends everything that `play` has started.
    void stop_all(Seconds fade = {});

    /// Where these sounds are heard from. At first that is the centre of the screen, with its width as the range.
    void listen_from(Vec2 position, std::optional<float> range = {});

protected:
    /// Makes a new group of voices. `screen` is the logical size, which places the listener.
    Sounds(std::shared_ptr<detail::AudioState> state, Vec2i screen);
    ~Sounds();

    /// Paused sounds keep their place, and those played meanwhile wait.
    void set_paused(bool paused);

private:
    friend class Audio;
    friend class SceneSounds;

    Voice start(std::shared_ptr<const SoundSource> source, const SoundOptions& options);

    std::shared_ptr<detail::AudioState> state_;
    VoiceGroup group_;
    /// Until it has played something, the device need not hear of it.
    bool used_ = false;
};

/// How `Audio::music` plays a track.
struct MusicOptions {
    /// How long it takes to come in, and the track before it to go.
    Seconds fade{};
    float volume = 1;       ///< 1 is as recorded.
    bool loop = true;       ///< Repeats without a gap until it is stopped or replaced.
    LoopPoints loop_points; ///< By default, the whole track repeats.
};

/// A game's music, its volumes, and the sounds that outlive scenes.
class Audio final : public Sounds {
public:
    /// Unless `keeps_commands`, commands are dropped as they are made.
    Audio(Assets& assets, Log& log, Vec2i screen, bool keeps_commands);
    ~Audio();

    /// Streams a track in place of the one that is playing. Asking for that one leaves it playing, and so does asking
    /// for a file that cannot be loaded.
    void music(std::string_view file, const MusicOptions& options = {});
    /// For this track alone: the next one has the volume of its own options.
    void fade_music_to(float volume, Seconds time);
    /// After this, asking for the same track starts it from the beginning.
    void stop_music(Seconds fade = {});

    /// Every bus starts at 1.
    void set_volume(Bus bus, float volume);
    /// As it was last set, without the master's share.
    [[nodiscard]] float volume(Bus bus) const;

    /// What has been asked for since the last call, for a Mixer or an AudioDevice. It lasts until the next call.
    [[nodiscard]] std::span<const SoundCommand> take_commands();
    /// Waits for the files that were played by name.
    void finish_loading();
};

/// A scene's sounds, as the stack sees them. They start paused.
class SceneSounds final : public Sounds {
public:
    /// They share the buses and files of `audio`. `screen` is the logical size, which places the listener.
    SceneSounds(Audio& audio, Vec2i screen) : Sounds(audio.state_, screen) { set_paused(true); }

    using Sounds::set_paused;
};

} // namespace gr
