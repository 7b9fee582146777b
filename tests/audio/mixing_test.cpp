#include "studio.hpp"
#include "support/gated.hpp"

#include <limits>

namespace gr::test {
namespace {

struct Mixing : Studio {
    Mixing() { record(folder, "half.wav", steady(0.5F, 100ms)); }

    Voice hum(SoundOptions options = {}) {
        options.loop = true;
        return audio.play("half.wav", options);
    }

    void expect_level(float left, float right) {
        const Vec2 heard = level();
        EXPECT_NEAR(heard.x, left, 1e-3);
        EXPECT_NEAR(heard.y, right, 1e-3);
    }
};

TEST_F(Mixing, ASoundIsHeardSampleForSample) {
    Wave wave = sine(440, 50ms);
    record(folder, "beep.wav", wave);
    audio.play("beep.wav");
    wave.resize(frames_in(60ms));
    const Heard heard = hear(60ms);
    EXPECT_EQ(heard.left, wave);
    EXPECT_EQ(heard.right, wave);
}

TEST_F(Mixing, LoopPointsAreExactToTheFrame) {
    Wave count(frames_in(100ms));
    for (float next = 0; float& sample : count) sample = next++ / 8192;
    record(folder, "count.wav", count);

    struct Case {
        LoopPoints points;
        std::size_t start;
        std::size_t end;
    };
    for (const auto& [points, start, end] : {Case{{}, 0, 4800}, Case{{10ms}, 480, 4800}, Case{{10ms, 11ms}, 480, 528},
                                             Case{{10ms, 1h}, 480, 4800}, Case{{1h}, 0, 4800}}) {
        audio.music("count.wav", {.loop_points = points});
        Wave expected;
        for (std::size_t i = 0; expected.size() < frames_in(350ms); i = i + 1 == end ? start : i + 1)
            expected.push_back(count[i]);
        EXPECT_EQ(hear(350ms).left, expected) << start << " to " << end;
        audio.stop_music();
        expect_level(0, 0);
    }
}

TEST_F(Mixing, PitchChangesFrequencyAndLength) {
    record(folder, "beep.wav", sine(400, 1s));
    const Voice voice = audio.play("beep.wav", {.pitch = 2});
    EXPECT_NEAR(strength(hear(250ms).left, 800), 0.5, 0.01);
    voice.set_pitch(0.5F);
    EXPECT_NEAR(strength(hear(950ms).left, 200), 0.5, 0.01);
    hear(60ms);
    EXPECT_EQ(mixer.voice_count(), 0);
}

TEST_F(Mixing, PanAndVolume) {
    const Voice voice = hum({.volume = 0.5F, .pan = -1});
    expect_level(0.25F, 0);
    voice.set_pan(0.5F);
    voice.set_volume(1);
    expect_level(0.25F, 0.5F);
    voice.fade_to(0, 100ms);
    EXPECT_NEAR(hear(50ms).right.back(), 0.25, 1e-3);
    hear(40ms);
    expect_level(0, 0);
}

TEST_F(Mixing, PositionsAreHeardFromTheListener) {
    const Voice voice = hum({.position = Vec2{200, 100}});
    expect_level(0.5F, 0.5F);
    voice.move_to({400, 100});
    expect_level(0.25F, 0.5F);
    voice.move_to({200, 400});
    expect_level(0.25F, 0.25F);
    audio.listen_from({1000, 400});
    expect_level(0, 0);
    audio.listen_from({1000, 400}, 1600);
    expect_level(0.5F, 0.25F);
}

TEST_F(Mixing, EachBusHasAVolumeUnderTheMaster) {
    constexpr Bus speech{"speech"};
    hum({.pan = -1});
    hum({.pan = 1, .bus = speech});
    audio.set_volume(speech, 0.5F);
    expect_level(0.5F, 0.25F);
    audio.set_volume(bus::master, 0.5F);
    expect_level(0.25F, 0.125F);
    audio.music("half.wav");
    audio.set_volume(bus::music, 0.2F);
    audio.set_volume(bus::effects, 0);
    expect_level(0.05F, 0.175F);
    EXPECT_EQ(audio.volume(speech), 0.5F);
    EXPECT_EQ(audio.volume(bus::ui), 1);
}

TEST_F(Mixing, ACrossFadeKeepsItsPower) {
    record(folder, "low.wav", sine(400, 1s));
    record(folder, "high.wav", sine(1000, 1s));
    audio.music("low.wav");
    hear(100ms);
    audio.music("high.wav", {.fade = 1s});
    double before = 0;
    for (int i = 0; i < 20; ++i) {
        const Wave heard = hear(50ms).left;
        EXPECT_GT(strength(heard, 1000), before);
        before = strength(heard, 1000);
        EXPECT_NEAR(std::hypot(strength(heard, 400), before), 0.5, 0.01);
    }
    hear(10ms);
    EXPECT_EQ(mixer.voice_count(), 1);
}

TEST_F(Mixing, AskingForTheTrackThatPlaysLeavesItPlaying) {
    const Wave wave = sine(333, 1s);
    record(folder, "theme.wav", wave);
    audio.music("theme.wav");
    hear(100ms);
    audio.music("half.wav"); // and a change of mind
    audio.music("./theme.wav", {.fade = 1s});
    EXPECT_TRUE(std::ranges::equal(hear(100ms).left, std::span(wave).subspan(4800, 4800)));
}

TEST_F(Mixing, ATrackThatHasEndedOrIsLeavingStartsAgain) {
    audio.music("half.wav", {.loop = false});
    hear(200ms);
    audio.music("half.wav");
    expect_level(0.5F, 0.5F);
    audio.stop_music(50ms);
    audio.music("half.wav");
    hear(100ms);
    expect_level(0.5F, 0.5F);
}

TEST_F(Mixing, NoChangeClicks) {
    const Voice voice = hum();
    Wave heard = hear(10ms).left;
    const auto listen = [&] { heard.append_range(hear(20ms).left); };
    for (const float value : {1.0F, 0.0F}) {
        voice.set_pan(value);
        listen();
    }
    for (const float value : {0.0F, 1.0F}) {
        audio.set_volume(bus::master, value);
        listen();
    }
    voice.stop();
    listen();
    EXPECT_EQ(heard.back(), 0);
    EXPECT_LT(steepest(heard), 0.002F);
}

TEST_F(Mixing, TooLoudASumIsTurnedDownRatherThanClipped) {
    record(folder, "beep.wav", sine(400, 1s));
    for (int i = 0; i < 20; ++i) audio.play("beep.wav");
    EXPECT_LE(peak(hear(50ms).left), 1);
    const Wave heard = hear(100ms).left;
    EXPECT_NEAR(strength(heard, 400), 1, 0.02);
    EXPECT_LT(strength(heard, 1200), 0.01);
}

TEST_F(Mixing, AFloodOfSoundsSparesMusicAndLoops) {
    audio.music("half.wav");
    hum({.volume = 0.5F});
    for (int burst = 0; burst < 5; ++burst) {
        for (int i = 0; i < 500; ++i) audio.play("half.wav", {.volume = 0});
        expect_level(0.75F, 0.75F);
        EXPECT_EQ(mixer.voice_count(), Mixer::most_voices);
    }
}

TEST_F(Mixing, AHandleIsSafeAfterItsSoundAndItsGame) {
    const Voice ended = audio.play("half.wav");
    hear(200ms);
    hum();
    Voice orphan;
    orphan = Audio(assets, log, {1, 1}, true).play("half.wav");
    for (const Voice& voice : {ended, orphan, Voice()}) {
        voice.set_pan(1);
        voice.stop();
    }
    expect_level(0.5F, 0.5F);
}

TEST_F(Mixing, PlayingByNameDoesNotWaitForTheFile) {
    const auto ahead = assets.request<Gated>("slow");
    Gate& gate = assets.shared<Gate>();
    gate.begun.acquire();
    hum({.pan = -1});
    hum({.pan = 1}).stop(1s);
    mixer.apply(audio.take_commands());
    Wave samples(256);
    mixer.mix(samples);
    EXPECT_EQ(peak(samples), 0);
    gate.may_end.release();
    EXPECT_EQ(level().x, 0.5F);
}

TEST_F(Mixing, NumbersThatMeanNothingAreBugs) {
    EXPECT_THROW(hum({.volume = std::numeric_limits<float>::quiet_NaN()}), Bug);
    EXPECT_THROW(hum().stop(-1s), Bug);
    EXPECT_THROW(audio.listen_from({}, 0), Bug);
    EXPECT_THROW(audio.music("half.wav", {.loop_points = {2s, 1s}}), Bug);
}

} // namespace
} // namespace gr::test
