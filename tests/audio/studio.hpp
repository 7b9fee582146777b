#pragma once

#include "support/files.hpp"

#include <greenroom/audio/audio.hpp>
#include <greenroom/platform/audio_device.hpp>

#include <gtest/gtest.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace gr::test {

using namespace gr::literals;
using Wave = std::vector<float>;

inline constexpr int rate = Mixer::format.rate;
inline constexpr int float_wav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;

inline std::size_t frames_in(Seconds time, int per_second = rate) { return std::lround(time.count() * per_second); }

inline Wave steady(float level, Seconds length) { return Wave(frames_in(length), level); }

inline Wave sine(double hertz, Seconds length, int per_second = rate) {
    Wave wave(frames_in(length, per_second));
    for (double phase = 0; float& sample : wave) {
        sample = static_cast<float>(std::sin(phase) / 2);
        phase += 2 * std::numbers::pi * hertz / per_second;
    }
    return wave;
}

/// Writes interleaved samples, and returns the file's path.
inline Path record(const TempFolder& folder, std::string_view name, const Wave& samples, int encoding = float_wav,
                   SampleFormat format = {1, rate}) {
    SF_INFO info{.samplerate = format.rate, .channels = format.channels, .format = encoding};
    SNDFILE* const file = sf_open(to_utf8(folder / name).c_str(), SFM_WRITE, &info);
    require(file != nullptr, sf_strerror(nullptr));
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return folder / name;
}

struct Heard {
    explicit Heard(std::span<const float> interleaved) {
        for (std::size_t i = 0; i + 1 < interleaved.size(); i += 2) {
            left.push_back(interleaved[i]);
            right.push_back(interleaved[i + 1]);
        }
    }

    Wave left;
    Wave right;
};

inline float peak(std::span<const float> wave) {
    return std::ranges::fold_left(wave, 0.0F, [](float most, float each) { return std::max(most, std::abs(each)); });
}

/// The largest step from one sample to the next: a click, if it is large.
inline float steepest(std::span<const float> wave) {
    float most = 0;
    for (std::size_t i = 1; i < wave.size(); ++i) most = std::max(most, std::abs(wave[i] - wave[i - 1]));
    return most;
}

/// The amplitude of one frequency.
inline double strength(std::span<const float> wave, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (double phase = 0; const float sample : wave) {
        real += sample * std::cos(phase);
        imaginary += sample * std::sin(phase);
        phase += 2 * std::numbers::pi * hertz / rate;
    }
    return 2 * std::hypot(real, imaginary) / static_cast<double>(wave.size());
}

/// A game's audio, wired straight to a mixer.
struct Studio : testing::Test {
    Heard hear(Seconds time) {
        audio.finish_loading();
        mixer.apply(audio.take_commands());
        Wave samples(2 * frames_in(time));
        mixer.mix(samples);
        return Heard(samples);
    }

    /// Left and right, once any glide is over.
    Vec2 level() {
        const Heard heard = hear(20ms);
        return {heard.left.back(), heard.right.back()};
    }

    TempFolder folder;
    std::vector<std::string> warnings;
    Log log{[this](Severity, std::string_view message) { warnings.emplace_back(message); }};
    Assets assets{folder.path()};
    Audio audio{assets, log, {400, 200}, true};
    Mixer mixer;
};

} // namespace gr::test
