// SDL converts and resamples each voice. The sum is made here, because SDL's gain can neither pan nor glide.
#include "resampler.hpp"

#include <greenroom/platform/audio_device.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <ranges>
#include <utility>
#include <vector>

namespace gr {
namespace {

/// Gains are worked out this often, and move in a straight line between.
constexpr std::size_t block_samples = 128;
/// The least time that a gain takes from 1 to 0, so that no change clicks.
constexpr Seconds glide{0.008};
/// How long the limiter takes to let go.
constexpr Seconds limiter_release{0.2};
constexpr float highest_volume = 16;

float to_volume(float volume) { return std::clamp(volume, 0.0F, highest_volume); }

/// A value on its way to another.
class Ramp {
public:
    explicit Ramp(double value) : value_(value), target_(value) {}

    void go_to(double target, Seconds time) {
        target_ = target;
        left_ = time;
        advance({});
    }

    void advance(Seconds elapsed) {
        value_ = elapsed >= left_ ? target_ : std::lerp(value_, target_, elapsed / left_);
        left_ = std::max(left_ - elapsed, Seconds());
    }

    [[nodiscard]] float value() const { return static_cast<float>(value_); }
    [[nodiscard]] Seconds left() const { return left_; }

private:
    double value_;
    double target_;
    Seconds left_{};
};

/// A voice, from its command until it has died away.
class Channel {
public:
    explicit Channel(const StartVoice& start) : asked(start), volume_(to_volume(start.options.volume)) {
        presence_.go_to(1, start.options.fade_in);
    }

    /// False, and over, if its source cannot be played.
    bool open() {
        const auto loop = asked.options.loop ? std::optional(asked.loop_points) : std::nullopt;
        resampler_ = detail::Resampler::open(asked.source, loop, Mixer::format);
        exhausted_ = resampler_ == nullptr;
        return !exhausted_;
    }

    void fade_to(float volume, Seconds time) { volume_.go_to(to_volume(volume), time); }

    void stop(Seconds fade) {
        presence_.go_to(0, std::exchange(stopping_, true) ? std::min(fade, presence_.left()) : fade);
    }

    void add_to(std::span<float> block, float bus_volume) {
        if (!resampler_ || over() || (asked.group.paused && silent())) return;
        const float frames = static_cast<float>(block.size()) / 2;
        const Seconds elapsed{frames / Mixer::format.rate};
        // It begins at its full gain, since the attack is part of the sound.
        const Vec2 from = gain_.value_or(wanted_gain() * bus_volume);
        volume_.advance(elapsed);
        presence_.advance(elapsed);
        const Vec2 wanted = wanted_gain() * bus_volume;
        const auto step = static_cast<float>(elapsed / glide);
        gain_ = {approach(from.x, wanted.x, step), approach(from.y, wanted.y, step)};

        std::array<float, block_samples> buffer{};
        resampler_->set_pitch(asked.options.pitch);
        const std::span<const float> samples = resampler_->read(std::span(buffer).first(block.size()));
        exhausted_ = samples.size() < block.size();
        for (std::size_t i = 0; i < samples.size(); i += 2) {
            const Vec2 gain = gr::mix(from, *gain_, static_cast<float>(i) / 2 / frames);
            block[i] += samples[i] * gain.x;
            block[i + 1] += samples[i + 1] * gain.y;
        }
    }

    [[nodiscard]] bool waiting() const { return !resampler_ && !exhausted_; }
    [[nodiscard]] bool stopping() const { return stopping_; }
    /// Only its glide is left.
    [[nodiscard]] bool faded_out() const { return stopping_ && presence_.value() == 0; }
    [[nodiscard]] bool over() const { return exhausted_ || (faded_out() && silent()); }

    /// How much it would be missed.
    [[nodiscard]] int worth() const {
        if (stopping_) return 0;
        if (asked.voice == VoiceId::music) return 3;
        return asked.options.loop ? 2 : 1;
    }

    /// With the changes since.
    StartVoice asked;

private:
    [[nodiscard]] bool silent() const { return gain_.value_or(Vec2()) == Vec2(); }

    /// Left and right.
    [[nodiscard]] Vec2 wanted_gain() const {
        if (asked.group.paused) return {};
        // Along a sine, so that a cross-fade keeps its power.
        float level = volume_.value() * std::sin(presence_.value() * std::numbers::pi_v<float> / 2);
        float pan = asked.options.pan;
        if (const auto& position = asked.options.position) {
            const Vec2 offset = (*position - asked.group.listener.position) / asked.group.listener.range;
            level *= std::clamp(2 - 2 * length(offset), 0.0F, 1.0F);
            pan += offset.x;
        }
        return Vec2{std::clamp(1 - pan, 0.0F, 1.0F), std::clamp(1 + pan, 0.0F, 1.0F)} * level;
    }

    std::unique_ptr<detail::Resampler> resampler_;
    Ramp volume_;
    /// How far it has faded in or out.
    Ramp presence_{0};
    /// As last heard.
    std::optional<Vec2> gain_;
    bool stopping_ = false;
    bool exhausted_ = false;
};

} // namespace

struct Mixer::State {
    auto playing(VoiceId voice) {
        return channels | std::views::filter([voice](const Channel& channel) {
                   return channel.asked.voice == voice && !channel.stopping() && !channel.over();
               });
    }

    auto in_group(GroupId group) {
        return channels |
               std::views::filter([group](const Channel& channel) { return channel.asked.group.id == group; });
    }

    void apply(const StartVoice& start) {
        bool plays_on = false;
        for (Channel& channel : playing(start.voice)) {
            if (channel.asked.source == start.source) {
                channel.fade_to(start.options.volume, start.options.fade_in);
                plays_on = true;
            } else if (plays_on) {
                channel.stop({}); // it was waiting to take over
            }
        }
        if (plays_on) return;
        channels.emplace_back(start);
        keep_to_limit(true);
        std::erase_if(channels, std::mem_fn(&Channel::over));
    }

    void apply(const StopVoice& stop) {
        for (Channel& channel : channels)
            if (channel.asked.voice == stop.voice) channel.stop(stop.fade);
    }

    void apply(const FadeVoice& fade) {
        for (Channel& channel : playing(fade.voice)) channel.fade_to(fade.volume, fade.time);
    }

    void apply(const ChangeVoice& change) {
        for (Channel& channel : channels) {
            if (channel.asked.voice != change.voice) continue;
            SoundOptions& options = channel.asked.options;
            options.pitch = change.pitch.value_or(options.pitch);
            options.pan = change.pan.value_or(options.pan);
            if (change.position) options.position = change.position;
        }
    }

    void apply(const ChangeGroup& change) {
        for (Channel& channel : in_group(change.group.id)) channel.asked.group = change.group;
    }

    void apply(const StopGroup& stop) {
        for (Channel& channel : in_group(stop.group)) channel.stop(stop.fade);
    }

    void apply(const SetBusVolume& set) { bus_volumes[set.bus.name] = to_volume(set.volume); }

    /// Voices that wait are counted apart from the rest, so that a missing file silences nothing.
    void keep_to_limit(bool waiting) {
        auto rivals = channels | std::views::filter([waiting](const Channel& channel) {
                          return channel.waiting() == waiting && !channel.faded_out() && !channel.over();
                      });
        if (std::cmp_greater(std::ranges::distance(rivals), most_voices))
            std::ranges::min_element(rivals, {}, &Channel::worth)->stop({});
    }

    void open_those_ready() {
        for (Channel& channel : channels) {
            if (!channel.waiting() || channel.over() || !channel.asked.source->ready() || !channel.open()) continue;
            for (Channel& other : playing(channel.asked.voice))
                if (&other < &channel) other.stop(channel.asked.options.fade_in);
            keep_to_limit(false);
        }
    }

    [[nodiscard]] float volume_of(Bus bus) const {
        const auto found = bus_volumes.find(bus.name);
        const float own = found != bus_volumes.end() ? found->second : 1;
        return bus == bus::master ? own : own * volume_of(bus::master);
    }

    /// Turns a sum that is too loud down at once, and slowly back up.
    void limit(std::span<float> samples) {
        constexpr auto recovery = static_cast<float>(1 / (limiter_release.count() * format.rate));
        for (std::size_t i = 0; i < samples.size(); i += 2) {
            excess = std::max({1.0F, excess - excess * recovery, std::abs(samples[i]), std::abs(samples[i + 1])});
            samples[i] /= excess;
            samples[i + 1] /= excess;
        }
    }

    /// Oldest first.
    std::vector<Channel> channels;
    std::map<std::string_view, float> bus_volumes;
    float excess = 1;
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}

Mixer::~Mixer() = default;

void Mixer::apply(std::span<const SoundCommand> commands) {
    for (const SoundCommand& command : commands) std::visit([this](const auto& each) { state_->apply(each); }, command);
}

void Mixer::mix(std::span<float> samples) {
    require(samples.size() % format.channels == 0, "a mixer fills whole frames");
    state_->open_those_ready();
    std::ranges::fill(samples, 0.0F);
    for (Channel& channel : state_->channels) {
        const float bus_volume = state_->volume_of(channel.asked.options.bus);
        for (std::size_t at = 0; at < samples.size(); at += block_samples)
            channel.add_to(samples.subspan(at, std::min(block_samples, samples.size() - at)), bus_volume);
    }
    std::erase_if(state_->channels, std::mem_fn(&Channel::over));
    state_->limit(samples);
}

std::size_t Mixer::voice_count() const { return state_->channels.size(); }

} // namespace gr
