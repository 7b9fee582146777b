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

    void stop(Seconds fade = {}) const;
    void fade_to(float volume, Seconds time) const;
    void set_volume(float volume) const { fade_to(volume, {}); }
    void set_pitch(float pitch) const;
    void set_pan(float pan) const;
    void move_to(Vec2 position) const;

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
    Voice play(const Asset<Sound>& sound, const SoundOptions& options = {});

    /// Ends everything that `play` has started.
    void stop_all(Seconds fade = {});

    /// Where these sounds are heard from. At first that is the centre of the screen, with its width as the range.
    void listen_from(Vec2 position, std::optional<float> range = {});

protected:
    Sounds(std::shared_ptr<detail::AudioState> state, Vec2i screen);
    ~Sounds();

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

struct MusicOptions {
    /// How long it takes to come in, and the track before it to go.
    Seconds fade{};
    float volume = 1;
    bool loop = true;
    LoopPoints loop_points;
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
    void fade_music_to(float volume, Seconds time);
    void stop_music(Seconds fade = {});

    /// Every bus starts at 1.
    void set_volume(Bus bus, float volume);
    [[nodiscard]] float volume(Bus bus) const;

    /// What has been asked for since the last call, for a Mixer or an AudioDevice. It lasts until the next call.
    [[nodiscard]] std::span<const SoundCommand> take_commands();
    /// Waits for the files that were played by name.
    void finish_loading();
};

/// A scene's sounds, as the stack sees them. They start paused.
class SceneSounds final : public Sounds {
public:
    SceneSounds(Audio& audio, Vec2i screen) : Sounds(audio.state_, screen) { set_paused(true); }

    using Sounds::set_paused;
};

} // namespace gr
