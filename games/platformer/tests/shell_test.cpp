// The menus, the settings and the languages, as a player meets them.
#include "playthrough.hpp"
#include "support/files.hpp"

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/tiled/map.hpp>

#include <regex>
#include <set>

namespace {

/// One device, and all that a player does with it.
struct Hands {
    const char* name;
    /// Commands.
    const char* plug_in;
    const char* confirm;
    const char* pause;
    /// What the direction that moves the focus is called, after this prefix. A mouse has none.
    const char* arrows;
    /// What is bound to Right.
    const char* control;
};

class WholeShell : public testing::TestWithParam<Hands> {
protected:
    static void pick(Playthrough& run, std::string_view label) {
        const Hands& hands = GetParam();
        const gr::ui::Form& form = *run.game().form();
        const gr::ui::Widget* const goal = form.find(label);
        ASSERT_NE(goal, nullptr) << label << " in " << run.text("stack");
        if (hands.arrows) {
            for (const gr::Action& way : form.route_to(*goal).value())
                run.play(gr::format("tap {}{}", hands.arrows, way.name().substr(way.name().find(' ') + 1)));
        } else {
            run.play("mouse 0 0"); // which lays the menu out
            run.play(gr::format("mouse {} {}", goal->area().centre().x, goal->area().centre().y));
        }
        run.play(gr::format("{}\nwait 1", hands.confirm));
    }

    static void skip_splash(Playthrough& run) {
        run.play(gr::format("{}\nexpect stack Splash\n{}\nwait 40\nexpect stack Title", GetParam().plug_in,
                            GetParam().confirm));
    }

    gr::test::TempFolder data;
};

TEST_P(WholeShell, FromTheSplashToASaveAndOnFromItWithTheNewBinding) {
    const Hands& hands = GetParam();
    std::string saved;
    {
        Playthrough run({}, on_disk(data.path()));
        skip_splash(run);
        EXPECT_EQ(run.game().form()->find("Continue"), nullptr);
        pick(run, "New game");
        run.play(gr::format("until Level\n{}\nexpect stack Level>Pause", hands.pause));
        for (const char* label : {"Settings", "Controls", "Right"}) pick(run, label);
        run.play(gr::format("tap {}\nexpect stack Level>Pause>Settings>Controls", hands.control));
        for (const char* label : {"Back", "Back", "Resume"}) pick(run, label);
        run.play(gr::format("down {0}\nwait 85\nup {0}\nwait 20\nexpect score 15\n{1}", hands.control, hands.pause));
        saved = run.text("hero.x");
        pick(run, "Save");
        run.play("expect notice Saved\nexpect stack Level>Pause");
        for (const char* label : {"Quit to title", "Yes"}) pick(run, label);
        run.play("until Title\nexpect focus Continue");
        pick(run, "Quit");
        EXPECT_TRUE(run.game().finished());
    }
    Playthrough run({}, on_disk(data.path()));
    skip_splash(run);
    run.play("expect focus Continue");
    pick(run, "Continue");
    run.play(gr::format("until Level\nexpect level meadow\nexpect score 15\nexpect hero.x {}", saved));
    // M3: the binding has outlived the run.
    run.play(gr::format("down {}\nwait 5", hands.control));
    EXPECT_GT(run.x(), std::stof(saved));
}

INSTANTIATE_TEST_SUITE_P(
    By, WholeShell,
    testing::Values(Hands{"Keyboard", "", "tap Return", "tap Escape", "", "L"},
                    Hands{"Mouse", "", "tap mouse:left", "mouse 620 20\ntap mouse:left", nullptr, "L"},
                    Hands{"Gamepad", "pad connect", "tap pad:south", "tap pad:start", "pad:dp", "pad:rightshoulder"}),
    [](const auto& test) { return test.param.name; });

TEST(Shell, M5SettingsFromBeforeAnActionKeepTheirKeysAndItHasItsOwn) {
    const gr::test::TempFolder data;
    gr::Path no_level;
    gr::Config older = platformer_config(no_level);
    std::erase(older.actions, action::pause);
    {
        gr::Game game(older, with_assets(on_disk(data.path())));
        ASSERT_TRUE(gr::playtest::play(game, "until Title\nchoose Settings\nchoose Controls\nchoose Jump\ntap K"));
    }
    Playthrough run("meadow.tmx", on_disk(data.path()));
    run.play("wait 1\ntap Space\nwait 1\nexpect hero.jumps 0\ntap K\nwait 1\nexpect hero.jumps 1");
    run.play("tap P\nexpect stack Level>Pause");
}

TEST(Shell, EachOfTheLevelsCanBeChosen) {
    for (const auto& [name, stem] : {std::pair("Meadow", "meadow"), {"Cavern", "cavern"}, {"Summit", "summit"}}) {
        Playthrough run(gr::Path{});
        run.play(gr::format("until Title\nchoose Levels\nchoose {}\nuntil Level\nexpect level {}", name, stem));
    }
}

TEST(Shell, HelpNamesTheControlsOfTheDeviceInHand) {
    Playthrough run(gr::Path{});
    const auto shown = [&](std::string_view action) {
        return run.game().context().typesetter().keycap_for(action).label;
    };
    run.play("until Title\nchoose Help");
    const auto& page = *run.game().form()->panel().children()[1];
    const auto& jump = dynamic_cast<const gr::ui::Label&>(*page.children()[2]->children()[1]);
    const std::string action = run.game().context().strings().translate(jump.text).spans.at(0).name;
    EXPECT_EQ(shown(action), "Space");
    run.play("pad connect\ntap pad:north");
    EXPECT_EQ(shown(action), "A");
}

std::multiset<std::string> matches(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

/// The capitalised literals of the game's code, its actions and the stories of its maps.
std::set<std::string> shown_keys(const gr::Config& config) {
    const gr::Path assets = gr::to_path(PLATFORMER_ASSETS);
    std::set<std::string> keys{config.name};
    for (const gr::Action& action : config.actions) {
        std::string name(action.name());
        name[0] += 'A' - 'a';
        keys.insert(name);
    }
    const std::regex literal(R"re("([A-Z][^"\n]*)")re");
    for (const gr::Path& file : std::filesystem::directory_iterator(assets / ".."))
        if (file.extension() == ".cpp") keys.merge(matches(gr::read_file(file).value(), literal));
    for (const gr::Path& file : std::filesystem::directory_iterator(assets)) {
        if (file.extension() != ".tmx") continue;
        const gr::Map map = gr::Map::load_without_images(file).value();
        for (const gr::tiled::Object& object : map.objects())
            if (object.class_name == "story") keys.emplace(object.properties.get("text", ""));
    }
    return keys;
}

TEST(Shell, EveryTextHasAChineseOneWithTheSameArguments) {
    Playthrough run({}, {.language = "zh-CN"});
    const std::set<std::string> keys = shown_keys(run.game().config());
    EXPECT_TRUE(keys.contains("Quit to title?") && keys.contains("Jump"));
    const std::regex argument(R"(\{(\w+))");
    for (const std::string& key : keys) {
        const std::string chinese = run.game().context().strings().translate(key).words;
        EXPECT_NE(chinese, key);
        EXPECT_EQ(matches(chinese, argument), matches(key, argument)) << key;
    }
}

} // namespace
