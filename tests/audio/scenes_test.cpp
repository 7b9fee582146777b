#include "studio.hpp"

#include <greenroom/game/game.hpp>
#include <greenroom/game/scene.hpp>

#include <SDL3/SDL_hints.h>

#include <cstring>
#include <thread>

namespace gr::test {
namespace {

constexpr Bus machines{"machines"};

/// Heard on the left alone.
struct Level : Scene {
    explicit Level(Context& game) : Scene(game) {}

    void enter() override { engine = sound().play(hum, {.pan = -1, .loop = true, .bus = machines}); }

    Asset<Sound> hum = load<Sound>("rising.wav");
    Voice engine;
};

/// Heard on the right alone.
struct Menu : Scene {
    explicit Menu(Context& game) : Scene(game) { sound().play("click.wav", {.pan = 1, .bus = bus::ui}); }
};

struct Quiet : Scene {
    using Scene::Scene;
};

struct Title : Scene {
    using Scene::Scene;

    void enter() override { game().audio().music("theme.wav", {.fade = 100ms}); }
};

struct Phone : Scene {
    using Scene::Scene;

    void enter() override { nest().push<Level>(); }
};

/// The stretches of a wave between silences.
std::vector<std::span<const float>> bursts(std::span<const float> wave) {
    std::vector<std::span<const float>> found;
    for (auto end = wave.begin();;) {
        const auto begin = std::find_if(end, wave.end(), [](float sample) { return sample != 0; });
        if (begin == wave.end()) return found;
        end = std::find(begin, wave.end(), 0.0F);
        found.emplace_back(begin, end);
    }
}

enum class Output { mixer, device };

/// A whole game, heard through a mixer or through a real device that writes to a file. The device keeps its own time,
/// so these tests look at what is heard and in what order, and never at when.
struct Playing : testing::TestWithParam<Output> {
    Playing() {
        Wave rising(frames_in(1s));
        for (float frame = 0; float& sample : rising) sample = 0.25F + frame++ / rate / 2;
        record(folder, "rising.wav", rising);
        record(folder, "click.wav", steady(0.5F, 50ms));
        record(folder, "theme.wav", steady(0.5F, 50ms));
        if (GetParam() == Output::mixer) return;
        SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, "disk", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, to_utf8(tape).c_str());
        SDL_SetHint(SDL_HINT_AUDIO_DISK_TIMESCALE, "0.1");
        device = AudioDevice::open().value();
    }
    ~Playing() override { SDL_ResetHints(); }

    /// Lets at least this much be heard.
    void listen(Seconds time = 100ms) {
        game.tick();
        audio().finish_loading();
        if (device) {
            device->apply(audio().take_commands());
            // Some of what is written next was mixed before those commands.
            const auto enough = std::filesystem::file_size(tape) + 2 * sizeof(float) * frames_in(time + 200ms);
            while (std::filesystem::file_size(tape) < enough) std::this_thread::sleep_for(1ms);
        } else {
            mixer.apply(audio().take_commands());
            samples.resize(samples.size() + 2 * frames_in(time));
            mixer.mix(std::span(samples).last(2 * frames_in(time)));
        }
    }

    Heard everything_heard() {
        if (std::exchange(device, std::nullopt)) {
            const std::string bytes = read_file(tape).value();
            samples.resize(bytes.size() / sizeof(float));
            std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
        }
        return Heard(samples);
    }

    [[nodiscard]] Audio& audio() const { return game.context().audio(); }

    TempFolder folder;
    Path tape = folder / "heard.raw";
    Game game{{.start = [](Context& context) { context.stack().push<Quiet>(); }},
              {.assets = folder.path(), .audible = true}};
    Stack& stack = game.stack();
    Mixer mixer;
    std::optional<AudioDevice> device;
    Wave samples;
};

INSTANTIATE_TEST_SUITE_P(Scenes, Playing, testing::Values(Output::mixer, Output::device),
                         [](const auto& each) { return each.param == Output::mixer ? "mixer" : "device"; });

TEST_P(Playing, P3ALoopPausesWithItsSceneAndGoesOnInPlace) {
    stack.push<Level>();
    listen();
    stack.push<Menu>();
    listen(300ms);
    stack.close();
    listen();

    const Heard heard = everything_heard();
    const auto hums = bursts(heard.left);
    ASSERT_EQ(hums.size(), 2);
    // A sample's value tells its place in the recording. This one is past the glide.
    const double place = (hums[1][1000] - 0.25) * 2 * rate;
    EXPECT_NEAR(std::remainder(place - static_cast<double>(hums[0].size() + 1001), rate), 0, 2);
    EXPECT_GE(hums[1].data() - std::to_address(hums[0].end()), frames_in(280ms));
    EXPECT_LT(hums[0].back(), 0.01F);
    EXPECT_LT(hums[1].front(), 0.01F);

    const auto clicks = bursts(heard.right);
    ASSERT_EQ(clicks.size(), 1);
    EXPECT_TRUE(std::ranges::equal(clicks[0], steady(0.5F, 50ms)));
}

TEST_P(Playing, P4ASoundOfALevelThatWasQuitIsNeverHeardAgain) {
    stack.push<Level>();
    listen();
    const Voice engine = stack.find<Level>()->engine;
    stack.push<Menu>();
    listen();
    stack.set<Menu>();
    engine.set_volume(1);
    listen(300ms);

    const Heard heard = everything_heard();
    EXPECT_EQ(bursts(heard.left).size(), 1);
    EXPECT_EQ(heard.left.back(), 0);
    EXPECT_EQ(bursts(heard.right).size(), 2);
    EXPECT_EQ(mixer.voice_count(), 0);
}

TEST_P(Playing, P7AMusicFadeFinishesAfterItsSceneHasGone) {
    stack.push<Title>();
    listen(200ms);
    audio().stop_music(500ms);
    listen(50ms);
    stack.set<Quiet>();
    listen(600ms);

    const Heard heard = everything_heard();
    const auto music = bursts(heard.left);
    ASSERT_EQ(music.size(), 1);
    const auto fade = music[0].last(frames_in(500ms));
    EXPECT_NEAR(fade.front(), 0.5, 0.001);
    EXPECT_NEAR(fade[fade.size() / 2], 0.5 / std::numbers::sqrt2, 0.005);
    EXPECT_LT(steepest(heard.left), 0.001F);
    EXPECT_EQ(heard.left.back(), 0);
}

TEST_P(Playing, AHoldPausesTheSoundsOfNestedScenes) {
    stack.push<Phone>();
    listen();
    game.handle(WindowChange::blur);
    listen();
    game.handle(WindowChange::focus);
    listen();
    stack.close();
    listen();
    const Heard heard = everything_heard();
    EXPECT_EQ(bursts(heard.left).size(), 2);
    EXPECT_EQ(heard.left.back(), 0);
}

TEST_P(Playing, TheGamesOwnSoundOutlivesTheSceneThatPlayedIt) {
    stack.push<Menu>();
    audio().play("click.wav", {.pan = -1});
    stack.close();
    listen();
    const Heard heard = everything_heard();
    EXPECT_EQ(std::ranges::count(heard.left, 0.5F), frames_in(50ms));
    EXPECT_EQ(peak(heard.right), 0);
}

TEST_P(Playing, AGameThatNobodyHearsIsTheSameGameAndKeepsNoCommands) {
    Game unheard(game.config(), {.assets = folder.path()});
    for (Game* each : {&game, &unheard}) each->stack().push<Level>();
    listen();
    unheard.tick();
    EXPECT_EQ(unheard.hash(), game.hash());
    EXPECT_TRUE(unheard.context().audio().take_commands().empty());
}

TEST(Speakers, WithoutADriverOpeningFailsWithAReason) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, "absent", SDL_HINT_OVERRIDE);
    const auto device = AudioDevice::open();
    SDL_ResetHints();
    ASSERT_FALSE(device);
    EXPECT_TRUE(device.error().message.contains("absent")) << device.error().message;
}

} // namespace
} // namespace gr::test
