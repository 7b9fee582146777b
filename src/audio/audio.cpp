#include <greenroom/audio/audio.hpp>

#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace gr {
namespace {

/// A Sound or Music that may still be loading.
template <class T>
struct Awaited final : SoundSource {
    explicit Awaited(Asset<T> loading) : asset(std::move(loading)) {}

    [[nodiscard]] bool ready() const override { return asset.settled(); }
    [[nodiscard]] std::unique_ptr<SampleReader> open() const override {
        return asset.wait() ? asset->source->open() : nullptr;
    }

    Asset<T> asset;
};

template <class T>
using ByName = std::map<std::string, std::shared_ptr<const Awaited<T>>, std::less<>>;

float finite(float value) {
    require(std::isfinite(value), "a sound's volume, pitch, pan and position must be finite");
    return value;
}

Vec2 finite(Vec2 position) { return {finite(position.x), finite(position.y)}; }

Seconds duration(Seconds time) {
    require(is_duration(time), "a sound's fades and loop points must be finite and not negative");
    return time;
}

} // namespace

namespace detail {

struct AudioState {
    void send(SoundCommand command) {
        if (keeps_commands) commands.push_back(std::move(command));
    }

    template <class T>
    std::shared_ptr<const SoundSource> find(ByName<T>& known, std::string_view file) {
        if (const auto found = known.find(file); found != known.end()) return found->second;
        const Asset<T> asset = assets->request<T>(to_path(file));
        // It is also listed by its whole path, so that every spelling of a track is the same track.
        auto& source = known[to_utf8(asset.file())];
        if (!source) {
            source = std::make_shared<const Awaited<T>>(asset);
            unchecked.push_back(asset);
        }
        known.emplace(file, source);
        return source;
    }

    void warn_of_failures() {
        std::erase_if(unchecked, [this](const AnyAsset& asset) {
            if (!asset.settled()) return false;
            if (const Result<> loaded = asset.wait(); !loaded) log->warn("{}", loaded.error().message);
            return true;
        });
    }

    Assets* assets;
    Log* log;
    bool keeps_commands;
    std::vector<SoundCommand> commands;
    std::vector<SoundCommand> taken;
    std::uint64_t last_id = std::to_underlying(VoiceId::music);
    ByName<Sound> sounds;
    ByName<Music> tracks;
    std::vector<AnyAsset> unchecked;
    std::map<std::string_view, float> volumes;
};

} // namespace detail

void Voice::send(SoundCommand command) const {
    if (const auto state = state_.lock()) state->send(std::move(command));
}

void Voice::stop(Seconds fade) const { send(StopVoice{id_, duration(fade)}); }

void Voice::fade_to(float volume, Seconds time) const { send(FadeVoice{id_, finite(volume), duration(time)}); }

void Voice::set_pitch(float pitch) const { send(ChangeVoice{.voice = id_, .pitch = finite(pitch)}); }

void Voice::set_pan(float pan) const { send(ChangeVoice{.voice = id_, .pan = finite(pan)}); }

void Voice::move_to(Vec2 position) const { send(ChangeVoice{.voice = id_, .position = finite(position)}); }

Sounds::Sounds(std::shared_ptr<detail::AudioState> state, Vec2i screen)
    : state_(std::move(state)),
      group_{.id = GroupId{++state_->last_id}, .listener = {Vec2(screen) / 2, Vec2(screen).x}} {}

Sounds::~Sounds() { stop_all(); }

Voice Sounds::play(std::string_view file, const SoundOptions& options) {
    return start(state_->find(state_->sounds, file), options);
}

Voice Sounds::play(const Asset<Sound>& sound, const SoundOptions& options) {
    if (sound.settled()) return sound.wait() ? start(sound->source, options) : play(to_utf8(sound.file()), options);
    state_->unchecked.push_back(sound);
    return start(std::make_shared<const Awaited<Sound>>(sound), options);
}

Voice Sounds::start(std::shared_ptr<const SoundSource> source, const SoundOptions& options) {
    for (const float number : {options.volume, options.pitch, options.pan}) finite(number);
    finite(options.position.value_or(Vec2()));
    duration(options.fade_in);

    const VoiceId id{++state_->last_id};
    used_ = true;
    state_->send(StartVoice{id, group_, std::move(source), options});
    return {state_, id};
}

void Sounds::stop_all(Seconds fade) {
    duration(fade);
    if (used_) state_->send(StopGroup{group_.id, fade});
}

void Sounds::listen_from(Vec2 position, std::optional<float> range) {
    const Listener listener{finite(position), finite(range.value_or(group_.listener.range))};
    require(listener.range > 0, "a listener's range must be more than 0");
    if (std::exchange(group_.listener, listener) != listener && used_) state_->send(ChangeGroup{group_});
}

void Sounds::set_paused(bool paused) {
    if (std::exchange(group_.paused, paused) != paused && used_) state_->send(ChangeGroup{group_});
}

Audio::Audio(Assets& assets, Log& log, Vec2i screen, bool keeps_commands)
    : Sounds(std::make_shared<detail::AudioState>(&assets, &log, keeps_commands), screen) {}

// So that even the shortest run names its missing files.
Audio::~Audio() { finish_loading(); }

void Audio::music(std::string_view file, const MusicOptions& options) {
    const auto& [start, end] = options.loop_points;
    require(duration(start) < duration(end.value_or(Seconds::max())), "a loop must end after it starts");
    state_->send(StartVoice{
        .voice = VoiceId::music,
        .source = state_->find(state_->tracks, file),
        .options = {.volume = finite(options.volume),
                    .loop = options.loop,
                    .bus = bus::music,
                    .fade_in = duration(options.fade)},
        .loop_points = options.loop_points,
    });
}

void Audio::fade_music_to(float volume, Seconds time) { Voice(state_, VoiceId::music).fade_to(volume, time); }

void Audio::stop_music(Seconds fade) { Voice(state_, VoiceId::music).stop(fade); }

void Audio::set_volume(Bus bus, float volume) {
    state_->volumes[bus.name] = finite(volume);
    state_->send(SetBusVolume{bus, volume});
}

float Audio::volume(Bus bus) const {
    const auto found = state_->volumes.find(bus.name);
    return found != state_->volumes.end() ? found->second : 1;
}

std::span<const SoundCommand> Audio::take_commands() {
    state_->warn_of_failures();
    state_->taken.clear();
    std::swap(state_->taken, state_->commands);
    return state_->taken;
}

void Audio::finish_loading() {
    for (const AnyAsset& asset : state_->unchecked) std::ignore = asset.wait();
    state_->warn_of_failures();
}

} // namespace gr
