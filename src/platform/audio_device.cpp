#include "resampler.hpp"

#include <greenroom/platform/audio_device.hpp>

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

namespace gr {

struct AudioDevice::State {
    /// On SDL's thread.
    void feed(SDL_AudioStream* output, int bytes) {
        {
            const std::scoped_lock lock(mutex);
            std::swap(inbox, applying);
        }
        mixer.apply(applying);
        applying.clear();

        std::array<float, 1024> buffer{};
        constexpr int most_bytes = sizeof buffer;
        for (int left = bytes; left > 0; left -= most_bytes) {
            const int size = std::min(left, most_bytes);
            mixer.mix(std::span(buffer).first(size / sizeof(float)));
            SDL_PutAudioStreamData(output, buffer.data(), size);
        }
    }

    detail::Subsystem subsystem{SDL_INIT_AUDIO};
    Mixer mixer;
    std::vector<SoundCommand> applying;
    /// Guards the inbox.
    std::mutex mutex;
    std::vector<SoundCommand> inbox;
    /// Last, so that the thread stops before the rest goes.
    detail::OwnedAudioStream stream;
};

Result<AudioDevice> AudioDevice::open() {
    auto state = std::make_unique<State>();
    if (!state->subsystem) return detail::sdl_failure("start sound");
    const SDL_AudioSpec spec = detail::to_sdl(Mixer::format);
    const auto feed = [](void* user, SDL_AudioStream* output, int bytes, int /*total*/) {
        static_cast<State*>(user)->feed(output, bytes);
    };
    state->stream.reset(SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, feed, state.get()));
    if (!state->stream || !SDL_ResumeAudioStreamDevice(state->stream.get()))
        return detail::sdl_failure("open a sound device");
    return AudioDevice(std::move(state));
}

AudioDevice::AudioDevice(std::unique_ptr<State> state) : state_(std::move(state)) {}
AudioDevice::~AudioDevice() = default;
AudioDevice::AudioDevice(AudioDevice&&) noexcept = default;
AudioDevice& AudioDevice::operator=(AudioDevice&&) noexcept = default;

void AudioDevice::apply(std::span<const SoundCommand> commands) {
    const std::scoped_lock lock(state_->mutex);
    state_->inbox.insert(state_->inbox.end(), commands.begin(), commands.end());
}

} // namespace gr
