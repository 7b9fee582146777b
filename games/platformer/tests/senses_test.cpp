// What the player is told, hears and feels.
#include "../level.hpp"
#include "made_level.hpp"

#include <thread>

namespace {

struct Senses : MadeLevel {
    /// The sounds that have begun on a bus since the last call.
    static int started(Playthrough& run, gr::Bus bus) {
        gr::Audio& audio = run.game().context().audio();
        audio.finish_loading();
        return static_cast<int>(std::ranges::count_if(audio.take_commands(), [&](const gr::SoundCommand& command) {
            const auto* start = std::get_if<gr::StartVoice>(&command);
            return start && start->options.bus == bus && start->source->open();
        }));
    }

    std::vector<std::string> warnings;
    gr::Launch heard() {
        return {.log = [this](gr::Severity, std::string_view text) { warnings.emplace_back(text); }, .audible = true};
    }
};

TEST_F(Senses, AStoryShowsWhileTheHeroIsInItAndAMomentLonger) {
    Playthrough run(level(point("player", 40) +
                          "<object type='story' x='100' y='0' width='40' height='128'><properties>" +
                          property("text", "string", "Press [button=jump]") + "</properties></object>"));
    run.play("wait 5");
    EXPECT_EQ(run.text("story"), "");
    run.run_to(110);
    run.play("wait 300\nexpect story Press [button=jump]\ntap Space\nwait 1\nexpect hero.jumps 1\nexpect stack Level");
    run.run_to(150);
    EXPECT_NEAR(run.until("story", ""), 88, 3);
}

TEST_F(Senses, TheTitleAndLevelsHaveMusicAndDeedsHaveSounds) {
    Playthrough run({}, heard());
    run.play("until Title");
    EXPECT_EQ(started(run, gr::bus::music), 1);
    run.play("tap Down\ntap Up");
    EXPECT_EQ(started(run, gr::bus::ui), 2);
    run.play("choose \"New game\"\nuntil Level");
    EXPECT_EQ(started(run, gr::bus::music), 1);
    run.play("tap Space\nwait 40\ndown Right\nwait 85\nexpect score 15");
    EXPECT_EQ(started(run, gr::bus::effects), 4);
    EXPECT_EQ(warnings, std::vector<std::string>());
}

TEST_F(Senses, ATilesOwnSoundIsPlayedAndAMissingOneWarnsOnce) {
    const gr::Path file = level(tile_object("player", 40, property("sound", "string", R"({"jump": "audio/跳.ogg"})")));
    const auto jump_twice = [&] {
        Playthrough run(file, heard());
        run.play("wait 1\ntap Space\nwait 40\ntap Space\nwait 40\nexpect hero.jumps 2");
        return started(run, gr::bus::effects);
    };
    EXPECT_EQ(jump_twice(), 0);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_TRUE(warnings[0].contains("跳.ogg"));

    folder.write("audio/跳.ogg", gr::read_file(gr::to_path(PLATFORMER_ASSETS "/sounds/gem.ogg")).value());
    EXPECT_EQ(jump_twice(), 2);
    EXPECT_EQ(warnings.size(), 1U);
}

TEST_F(Senses, AHitRumblesTheGamepad) {
    int rumbles = 0;
    Playthrough run(level(point("player", 100) + point("opossum", 200)));
    run.game().connect_window(
        [&](const gr::WindowCommand& command) { rumbles += std::holds_alternative<gr::Rumble>(command) ? 1 : 0; });
    run.play("pad connect\ntap pad:north");
    run.until("health", "2");
    run.play("wait 30");
    EXPECT_EQ(rumbles, 1);
}

TEST_F(Senses, AMapThatIsSavedInTiledShowsWithTheHeroWhereItWas) {
    const std::string start = point("player", 40) + point("gem", 60);
    const gr::Path file = level(start);
    Playthrough run(file);
    run.run_to(200);
    run.play("wait 20");
    const float x = run.x();
    auto edit = [&, time = std::filesystem::last_write_time(file)](const std::string& objects) mutable {
        level(objects);
        std::filesystem::last_write_time(file, time += std::chrono::hours(1));
        // Nothing is reloaded while a sound is loading on the other thread.
        while (!run.game().reload_changed_files()) std::this_thread::yield();
    };
    edit(start + point("gem", 120));
    EXPECT_EQ(run.x(), x);
    run.run_to(20);
    run.play("expect score 10");

    const auto enemy = [](std::string_view health, std::string_view gravity) {
        return tile_object("", 300,
                           property("tag", "string", "enemy") + property("health", "int", health) +
                               property("gravity", "bool", gravity),
                           60);
    };
    const auto enemy_now = [&] { return run.game().stack().find<Level>()->progress().world; };
    edit(start + enemy("1", "false"));
    edit(start + enemy("3", "false"));
    edit(start + enemy("3", "true"));
    const std::string saved = gr::Json(enemy_now()).dump();
    EXPECT_TRUE(saved.contains(R"("enemy":{"health":3},"motion":{"acceleration":{"x":0.0,"y":980.0})")) << saved;

    edit(point("gem", 60)); // a good map, but no level: the last good one stays
    run.play("tap Escape\nchoose Restart\nuntil Level\nexpect hero.x 40");
}

} // namespace
