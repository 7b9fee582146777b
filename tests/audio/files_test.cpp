#include "studio.hpp"

#include <greenroom/core/rng.hpp>

#include <array>
#include <functional>
#include <limits>

// libsndfile loses this one block of its own when it gives up on a damaged Ogg header.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:vorbis_info_init"; }

namespace gr::test {
namespace {

struct Encoding {
    const char* name;
    int format;
    /// Cut short, it still passes for a whole file.
    bool hides_a_cut;
};

struct EachEncoding : Studio, testing::WithParamInterface<Encoding> {
    /// Two seconds at 44.1 kHz, with 440 Hz on the left and 1 kHz on the right. Its name says nothing of its kind.
    Path two_tones() {
        const Wave left = sine(440, 2s, 44'100);
        const Wave right = sine(1000, 2s, 44'100);
        Wave both;
        for (std::size_t i = 0; i < left.size(); ++i) both.insert(both.end(), {left[i], right[i]});
        return record(folder, "声 音.dat", both, GetParam().format, {2, 44'100});
    }

    static void expect_two_tones(const Heard& heard) {
        EXPECT_NEAR(strength(heard.left, 440), 0.5, 0.02);
        EXPECT_NEAR(strength(heard.right, 1000), 0.5, 0.02);
        EXPECT_LT(strength(heard.left, 1000), 0.01);
    }
};

INSTANTIATE_TEST_SUITE_P(Files, EachEncoding,
                         testing::Values(Encoding{"wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, true},
                                         Encoding{"vorbis", SF_FORMAT_OGG | SF_FORMAT_VORBIS, true},
                                         Encoding{"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, true},
                                         Encoding{"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, false}),
                         [](const auto& each) { return each.param.name; });

TEST_P(EachEncoding, PlaysAsASound) {
    const Asset<Sound> sound = assets.load<Sound>(two_tones()).value();
    EXPECT_NEAR(sound->length.count(), 2, 1e-9);
    audio.play(sound);
    expect_two_tones(hear(2s));
    EXPECT_EQ(level(), Vec2());
    EXPECT_EQ(mixer.voice_count(), 0);
}

TEST_P(EachEncoding, StreamsAsMusicAndLoopsWithoutASeam) {
    audio.music(to_utf8(two_tones()), {.loop_points = {500ms, 750ms}});
    hear(100ms);
    // Each tone fits the loop a whole number of times, so a lost or doubled frame would shift its phase.
    const Heard heard = hear(3s);
    expect_two_tones(heard);
    EXPECT_LT(steepest(heard.left), 0.04F);
}

TEST_P(EachEncoding, AStreamSeeksToTheExactFrame) {
    constexpr int low_rate = 22'050;
    const Path file = record(folder, "long", sine(437.3, 30s, low_rate), GetParam().format, {1, low_rate});
    const Asset<Sound> sound = assets.load<Sound>(file).value();
    const Asset<Music> music = assets.load<Music>(file).value();
    const std::array readers{sound->source->open(), music->source->open()};
    Rng random(3);
    for (int round = 0; round < 60; ++round) {
        const int frame = round % 10 == 9 ? 0 : random.below(29 * low_rate);
        std::array read{Wave(4000), Wave(4000)};
        for (int i = 0; i < 2; ++i) {
            ASSERT_TRUE(readers[i]->seek(frame));
            ASSERT_EQ(readers[i]->read(read[i]), 4000);
        }
        std::ranges::transform(read[0], read[1], read[0].begin(), std::minus());
        EXPECT_LT(peak(read[0]), 1e-3) << "from frame " << frame;
    }
}

TEST_P(EachEncoding, AFileCutShortIsRefusedOrPlaysWhatIsThere) {
    const std::string whole = read_file(two_tones()).value();
    const Path cut = folder.write("cut", whole.substr(0, whole.size() * 9 / 10));
    if (const auto sound = assets.load<Sound>(cut); GetParam().hides_a_cut) {
        ASSERT_TRUE(sound) << sound.error().message;
        EXPECT_LT((*sound)->length, 2s);
    } else {
        EXPECT_TRUE(sound.error().message.starts_with(to_utf8(cut) + ": it is cut short")) << sound.error().message;
    }

    audio.music("cut", {.loop = false});
    EXPECT_NEAR(strength(hear(500ms).left, 440), 0.5, 0.02);
    hear(1500ms);
    EXPECT_EQ(mixer.voice_count(), 0);

    const Path stump = folder.write("stump", whole.substr(0, 30));
    EXPECT_FALSE(assets.load<Sound>(stump));
    EXPECT_FALSE(assets.load<Music>(stump));
}

TEST_P(EachEncoding, DamageGivesAnErrorOrSoundWithinFullScale) {
    const std::string whole = read_file(record(folder, "whole", sine(440, 200ms), GetParam().format)).value();
    Rng random(7);
    for (int round = 0; round < 20; ++round) {
        std::string bytes = whole;
        const int reach = round % 2 == 0 ? 64 : static_cast<int>(bytes.size());
        for (int i = 0; i < 3; ++i) bytes[random.below(reach)] = static_cast<char>(random.below(256));
        const std::string name = to_utf8(folder.write(format("damaged {}", round), bytes));
        audio.play(name, {.loop = true});
        audio.music(name, {.loop_points = {100ms}});
        EXPECT_LE(peak(hear(250ms).left), 1);
        audio.stop_all();
    }
    for (const std::string& warning : warnings) EXPECT_TRUE(warning.starts_with(to_utf8(folder / "damaged")));
}

TEST_P(EachEncoding, ASoundOverTheLimitIsRefusedAndStillStreams) {
    assets.shared<SoundLimits>().most_bytes = 100'000;
    const Path file = two_tones();
    EXPECT_TRUE(assets.load<Sound>(file).error().message.contains("over the limit of 100000 bytes"));
    EXPECT_TRUE(assets.load<Music>(file));
}

TEST_F(Studio, WhatIsNotSoundIsNamedWithItsCause) {
    std::filesystem::create_directory(folder / "folder.ogg");
    for (const auto& [file, cause] : std::initializer_list<std::pair<Path, const char*>>{
             {folder / "missing.ogg", "No such file"},
             {folder / "folder.ogg", "cannot"},
             {folder.write("empty.wav", ""), "cannot read it as WAV, Ogg, MP3 or FLAC"},
             {folder.write("notes.mp3", std::string(5000, 'x')), "cannot read it as WAV, Ogg, MP3 or FLAC"},
             {record(folder, "blank.wav", {}), "holds no sound"},
             {record(folder, "wide.wav", Wave(90), float_wav, {9, rate}), "9 channels"},
             {record(folder, "slow.wav", Wave(90), float_wav, {1, 5}), "5 Hz"}}) {
        for (const Error& error : {assets.load<Sound>(file).error(), assets.load<Music>(file).error()}) {
            EXPECT_TRUE(error.message.starts_with(to_utf8(file) + ": ")) << error.message;
            EXPECT_TRUE(error.message.contains(cause)) << error.message;
        }
    }
}

TEST_F(Studio, SamplesThatAreNotNumbersDoNotSpread) {
    record(folder, "odd.wav", {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), 0});
    audio.play("odd.wav");
    EXPECT_TRUE(std::ranges::all_of(hear(10ms).left, [](float sample) { return std::abs(sample) <= 1; }));
}

TEST_F(Studio, AMissingFileWarnsOnceAndChangesNothingElse) {
    record(folder, "theme.wav", steady(0.25F, 1s));
    audio.music("theme.wav");
    for (int i = 0; i < 3; ++i) {
        audio.play("gone.ogg").fade_to(0.5F, 1s);
        audio.music("gone.ogg");
        EXPECT_EQ(hear(10ms).left, steady(0.25F, 10ms));
    }
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_TRUE(warnings[0].contains("gone.ogg"));
    EXPECT_EQ(mixer.voice_count(), 1);
}

} // namespace
} // namespace gr::test
