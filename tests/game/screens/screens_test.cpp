#include "game/small_game.hpp"
#include "support/files.hpp"

#include <greenroom/draw/image_file.hpp>

namespace gr::test {
namespace {

TEST(Splash, ItGivesWayByItselfOrAtAnyPress) {
    Game patient(with_splash<Title>({.name = "Hopper"}));
    play(patient, "wait 90\nexpect stack Splash\nwait 40\nexpect stack Title");
    for (const char* control : {"Return", "Q", "pad:north", "mouse:left"}) {
        Game game(with_splash<Title>({.name = "Hopper"}));
        play(game, format("tap {0}\ntap {0}\nwait 30\nexpect stack Title\nwait 200\nexpect stack Title", control));
    }
}

TEST(Splash, AStartThatChoosesASceneSkipsIt) {
    EXPECT_EQ(Game(with_splash<Title>(starting<Level>())).stack().names(), "Level");
}

TEST(Splash, AnImageTooLargeForTheScreenShrinksToFit) {
    const TempFolder folder;
    write_png(folder / "logo.png", Bitmap({1000, 500}, white)).value();
    Game game(with_splash<Title>({}, {.image = folder / "logo.png"}));
    play(game, "wait 60");
    Frame frame;
    game.draw(frame);
    const Quad& logo = frame.lists.back().quads.back();
    EXPECT_EQ((Rect{logo.left, logo.top, logo.right - logo.left, logo.bottom - logo.top}), (Rect{16, 28, 608, 304}));
    EXPECT_EQ(logo.tint, white);
}

struct SettingsScreen : testing::Test {
    static Launch with_chinese(const TempFolder& folder) {
        folder.write("strings/zh-CN.json", "{}");
        return {.assets = folder.path()};
    }
    SettingsScreen() { game.stack().push<SettingsScene>().value(); }

    TempFolder folder;
    Game game{starting<Level>(), with_chinese(folder)};
};

TEST_F(SettingsScreen, EachChangeAppliesAtOnceAndIsStored) {
    std::optional<Display> display;
    game.connect_window([&](const WindowCommand& command) {
        if (std::holds_alternative<Display>(command)) display = std::get<Display>(command);
    });
    play(game, R"(tap Left
        choose "Music volume"
        tap Left
        tap Left
        choose "Full screen"
        choose "Window scale"
        choose "Vsync"
        choose "Text size"
        choose "Controls"
        expect stack Level>Settings>Controls
        choose "Back"
        expect focus Controls
        choose "Back"
        expect stack Level)");
    const Context& context = game.context();
    EXPECT_EQ(context.audio().volume(bus::master), 0.95F);
    EXPECT_EQ(context.audio().volume(bus::music), 0.9F);
    EXPECT_EQ(display, (Display{.fullscreen = true, .scale = 1, .vsync = false}));
    EXPECT_EQ(context.theme().text_scale, 1.25F);
    EXPECT_EQ(context.settings().number("volume.music", 0, 0, 1), 0.9);
}

TEST_F(SettingsScreen, ANewLanguageShowsAtOnceWhileScriptsSeeEnglish) {
    play(game, "choose \"Language\"\nchoose \"Back\"");
    game.stack().push<Confirm>("Settings").value();
    Frame chinese;
    game.draw(chinese);
    EXPECT_EQ(game.context().strings().translate("Settings").words, "设置");
    play(game, "expect focus No");

    game.context().preferences().language = "en";
    game.context().apply_preferences();
    Frame english;
    game.draw(english);
    EXPECT_FALSE(english == chinese);
}

/// Opens the screen, and keeps its reply.
struct Opener : Scene {
    Opener(Context& game, SlotUse use) : Scene(game) {
        expose("slot", [this] { return slot; });
        start([this, use]() -> Task {
            const std::vector<Slot> saves{{.name = "3", .state = SlotState::newer},
                                          {.name = "2", .summary = "Caves", .thumbnail = "no picture"},
                                          {.name = std::string(autosave_slot)},
                                          {.name = "4", .state = SlotState::damaged}};
            slot = (co_await open<SaveSlotsScene>(use, saves, 4)).value_or("none");
        });
    }

    std::string slot;
};

TEST(SaveSlots, SavingAsksBeforeItOverwritesAndRefusesANewerSave) {
    Game game(starting<Opener>(SlotUse::save));
    EXPECT_EQ(game.form()->find("Autosave"), nullptr);
    play(game, R"(choose "Slot 3"
        expect stack Opener>SaveSlots>Message
        choose "OK"
        choose "Slot 4"
        choose "No"
        choose "Slot 2"
        expect stack Opener>SaveSlots>Confirm
        choose "Yes"
        expect slot 2)");
    Game again(starting<Opener>(SlotUse::save));
    play(again, "choose \"Slot 1\"\nexpect slot 1");
}

TEST(SaveSlots, LoadingStartsOnTheLatestAndRepliesOnlyWithWhatCanBeRead) {
    Game game(starting<Opener>(SlotUse::load));
    EXPECT_EQ(game.form()->find("Slot 1"), nullptr);
    Frame frame;
    game.draw(frame); // with a thumbnail that is no picture
    play(game, R"(expect focus "Slot 2"
        choose "Slot 3"
        choose "OK"
        choose "Slot 4"
        choose "OK"
        choose "Autosave"
        expect slot autosave)");
    Game again(starting<Opener>(SlotUse::load));
    play(again, "tap Escape\nwait 1\nexpect slot none");
}

struct Everything : MenuScene {
    explicit Everything(Context& game) : MenuScene(game, "Everything") {
        expose("row", [this] { return row; });
        add<ui::TextField>("Name", player);
        auto& list = add<ui::List>();
        for (int i = 0; i < 2000; ++i) list.add<ui::Button>(format("Row {}", i), [this, i] { row = i; });
    }

    std::string player = "Pip";
    int row = -1;
};

TEST(MenuScene, AScriptChoosesARowFarDownAList) {
    Game game(starting<Everything>());
    play(game, "choose \"Row 1999\"\nexpect row 1999\nchoose \"Row 1990\"\nexpect row 1990");
}

TEST(MenuScene, CopyingReachesTheWindow) {
    Game game(starting<Everything>());
    std::vector<WindowCommand> commands;
    game.connect_window([&](const WindowCommand& command) { commands.push_back(command); });
    play(game, "down \"Left Ctrl\"\ntap A\ntap C");
    EXPECT_TRUE(std::ranges::contains(commands, WindowCommand(CopyText{"Pip"})));
}

TEST(MenuScene, TheThemesSoundsPlayOnTheInterfaceBus) {
    Config config = starting<Everything>();
    config.theme.focus_sound = "move.wav";
    config.theme.click_sound = "click.wav";
    Game game(std::move(config), {.audible = true});
    const auto sounds_of = [&](std::string_view script) {
        play(game, script);
        std::vector<const SoundSource*> sources;
        for (const SoundCommand& command : game.context().audio().take_commands()) {
            const auto* const voice = std::get_if<StartVoice>(&command);
            if (voice != nullptr && voice->options.bus == bus::ui) sources.push_back(voice->source.get());
        }
        return sources;
    };
    const auto sources = sounds_of("tap Down\ntap Return");
    ASSERT_EQ(sources.size(), 2);
    EXPECT_NE(sources[0], sources[1]);
    EXPECT_TRUE(sounds_of("tap Left\ntap F1").empty());
}

} // namespace
} // namespace gr::test
