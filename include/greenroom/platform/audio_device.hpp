#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/sound.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace gr {

/// Turns sound commands into samples, with no device and no clock: for tests, recordings and outputs of your own.
class Mixer {
public:
    /// Left, then right.
    static constexpr SampleFormat format{.channels = 2, .rate = 48'000};
    /// One more ends the voice that will be missed least.
    static constexpr std::size_t most_voices = 64;

    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// They take effect in order, and are heard from the next `mix` on.
    void apply(std::span<const SoundCommand> commands);
    /// Fills whole frames with what comes next. No sample goes past -1 or 1.
    void mix(std::span<float> samples);

    /// Playing, paused or waiting for their files.
    [[nodiscard]] std::size_t voice_count() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A Mixer that plays on the system's default output, on a thread of its own.
class AudioDevice {
public:
    /// It plays until it is destroyed. Fails where there is no sound device.
    [[nodiscard]] static Result<AudioDevice> open();
    ~AudioDevice();
    AudioDevice(AudioDevice&&) noexcept;
    AudioDevice& operator=(AudioDevice&&) noexcept;

    /// They take effect together. This never waits for mixing or decoding.
    void apply(std::span<const SoundCommand> commands);

private:
    struct State;
    explicit AudioDevice(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace gr
