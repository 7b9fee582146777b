#include "small_game.hpp"
#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>
#include <greenroom/platform/renderer.hpp>
#include <greenroom/save/saved.hpp>

#include <vector>

namespace gr::test {
namespace {

struct Progress {
    int score = 0;
    GREENROOM_SAVED(score)
};

inline constexpr Action dash{"Dash", Key::x};

struct Saving : testing::Test {
    /// Ends the last run, and starts another on the same folder.
    Context& restart(std::vector<Action> actions = {jump}, std::string language = {}) {
        game.reset();
        Config config = starting<Level>();
        config.actions = std::move(actions);
        game.emplace(
            config,
            Launch{.assets = folder.path(),
                   .log = [this](Severity, std::string_view line) { log.append(line) += '\n'; },
                   .data = DataFolder::open(folder / "data").value(),
                   .language = std::move(language),
                   .capture = [](const Frame& frame) { return Renderer::offscreen().value()->capture(frame); }});
        return game->context();
    }

    TempFolder folder;
    std::string log;
    std::optional<Game> game;
};

TEST_F(Saving, M3M5ARebindingIsKeptAndANewActionHasItsDefault) {
    Context& first = restart();
    first.bindings().bind(jump, {Key::k, Pad::right_trigger});
    first.preferences().music_volume = 0.7F;
    first.preferences().display.scale = 2;
    first.apply_preferences();
    const Preferences chosen = first.preferences();

    const Context& second = restart({jump, dash});
    EXPECT_EQ(second.preferences(), chosen);
    EXPECT_EQ(second.audio().volume(bus::music), 0.7F);
    EXPECT_EQ(second.prompt(dash), "X");
    play(*game, "tap Space\nwait 1\ntap K\nwait 1\ntap pad:righttrigger\nwait 1\nexpect jump 2/0/2");
    EXPECT_EQ(log, "");
}

TEST_F(Saving, ABadSettingIsNamedAndTheRestIsKept) {
    folder.write("data/settings.json", R"({"volume": {"master": "loud", "music": 0.5}, "language": "tlh",
                                           "controls": {"jump": ["k", "Spcae"], "menu confirm": ["pad:north"]}})");
    const Context& context = restart();
    game->tick();
    for (const std::string_view named : {"volume.master", "tlh", "Spcae", "menu confirm"})
        EXPECT_TRUE(log.contains(named)) << named << " in " << log;
    EXPECT_NE(game->value("notice").text(), "");
    EXPECT_EQ(context.preferences(), Preferences{.music_volume = 0.5F});
    EXPECT_EQ(context.prompt(jump), "K");
    EXPECT_EQ(context.prompt(menu::confirm), "Enter");
}

TEST_F(Saving, AnEditMadeWhileTheGameRunsSurvivesAChangeOfAnotherSetting) {
    Context& context = restart();
    folder.write("data/settings.json", R"({"text_scale": 1.5, "controls": {"jump": ["K"]}})");
    context.preferences().display.vsync = false;
    context.apply_preferences();
    EXPECT_EQ(restart().preferences(), (Preferences{.display = {.vsync = false}, .text_scale = 1.5F}));
    EXPECT_EQ(game->context().prompt(jump), "K");
}

TEST_F(Saving, OnlyALanguageThatThePlayerChoseIsKept) {
    folder.write("strings/fr.json", "{}");
    restart({}, "fr").apply_preferences();
    Context& context = restart();
    EXPECT_EQ(context.preferences().language, "en");
    context.preferences().language = "fr";
    context.apply_preferences();
    EXPECT_EQ(restart().strings().language(), "fr");
}

TEST_F(Saving, ASaveHasAPictureOfThePlayAndANoticeThatPasses) {
    const Context& context = restart();
    play(*game, "tap P");
    context.save("slot", Progress{5}, "Five");
    play(*game, "wait 1\nexpect notice Saved\nexpect stack Level>Pause\nwait 200\nexpect notice \"\"");
    const Slot slot = restart().saves().latest<Progress>().value();
    EXPECT_EQ(slot.summary, "Five");
    EXPECT_TRUE(decode_image(slot.thumbnail).value() == Bitmap({160, 90}, level_color));
}

TEST_F(Saving, QuittingWaitsForTheWriteAndDamageIsToldToThePlayer) {
    restart().save("slot", Progress{1});
    restart().save("slot", Progress{2});
    EXPECT_EQ(restart().restore<Progress>("slot").value().score, 2);

    folder.write("data/saves/game-slot.json", "{");
    EXPECT_EQ(restart().restore<Progress>("slot").value().score, 1);
    EXPECT_TRUE(game->value("notice").text().contains("damaged"));
    EXPECT_FALSE(game->context().restore<Progress>("another"));
    play(*game, "wait 1\nexpect stack Level>Message");
}

TEST_F(Saving, AFailedWriteIsShown) {
    const Context& context = restart();
    std::filesystem::remove_all(folder / "data/saves");
    folder.write("data/saves", "a file in the folder's place");
    context.save("slot", Progress{1});
    play(*game, "wait 1\nexpect stack Level>Message\nexpect notice \"\"");
    EXPECT_TRUE(log.contains("saves")) << log;
}

TEST(Window, I8TextInputIsOnOnlyWhileAFieldHasTheFocusAndOnlyAPadInHandRumbles) {
    struct Naming : MenuScene {
        std::string typed;
        explicit Naming(Context& game) : MenuScene(game) {
            button("Done", [] {});
            form().panel().add<ui::TextField>("Name", typed);
        }
    };
    Game game(starting<Level>());
    std::string asked;
    game.connect_window([&](const WindowCommand& command) {
        const auto* const input = std::get_if<SetTextInput>(&command);
        asked += input == nullptr ? "rumble " : input->field ? "on " : "off ";
    });
    game.stack().push<Naming>();
    play(game, "pad connect\nwait 1");
    game.context().rumble(1, 1s);
    EXPECT_EQ(asked, "");
    play(game, "tap pad:dpdown\nwait 1\ntap pad:east");
    game.context().rumble(1, 1s);
    EXPECT_EQ(asked, "on off rumble ");
}

} // namespace
} // namespace gr::test
