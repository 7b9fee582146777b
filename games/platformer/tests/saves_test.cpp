#include "made_level.hpp"

namespace {

struct Saving : MadeLevel {
    gr::test::TempFolder data;
    gr::Path save_file = data / "saves/game-progress.json";

    /// Plays a level and saves. Returns where the hero is.
    std::string play_and_save(const gr::Path& file, std::string_view commands) const {
        Playthrough run(file, on_disk(data.path()));
        run.play(commands);
        run.play("tap Escape\nchoose Save\nexpect notice Saved\nexpect stack Level>Pause");
        return spot(run);
    }
    [[nodiscard]] std::unique_ptr<Playthrough> continued(std::string_view scene = "Level") const {
        auto run = std::make_unique<Playthrough>(gr::Path(), on_disk(data.path()));
        run->play(gr::format("until Title\nexpect focus Continue\nchoose Continue\nuntil {}", scene));
        return run;
    }
    static std::string spot(const Playthrough& run) { return run.text("hero.x") + " " + run.text("hero.y"); }
};

TEST_F(Saving, CollectedGemsAndAStompedEnemyStayGoneUntilARestart) {
    const gr::Path file = level(point("player", 108, 20) + tile_object("", 100, property("tag", "string", "enemy")) +
                                    point("gem", 150) + point("gem", 300),
                                flat, "name='main'", "第一关.tmx");
    const std::string saved = play_and_save(file, "wait 90\ndown Right\nwait 50\nexpect score 15");
    const auto run = continued();
    EXPECT_EQ(spot(*run), saved);
    run->play("expect level 第一关\nexpect score 15");
    run->run_to(20);
    run->play("expect score 15\nexpect health 3");
    run->run_to(320);
    run->play("expect score 20\ntap Escape\nchoose Restart\nuntil Level\nexpect score 0\nwait 90\nexpect score 10");
}

TEST_F(Saving, ASurvivingEnemyGoesOnFromWhereItWas) {
    for (const char* enemy : {"opossum", "frog"}) {
        const gr::Path file = level(point(enemy, 400) + point("player", 270));
        const auto ticks_until_hit = [](Playthrough& run) {
            run.until("health", "2");
            return std::stoi(run.text("level.ticks"));
        };
        Playthrough unbroken(file);
        const int whole = ticks_until_hit(unbroken);
        play_and_save(file, "wait 100");
        EXPECT_NEAR(ticks_until_hit(*continued()), whole - 100, 1) << enemy;
    }
}

TEST_F(Saving, HealthAndItsGraceAndAHoldOnALadderAreKept) {
    play_and_save(level(point("player", 8, 20), {" ", " ", "^", "^", "#"}), "wait 60\nexpect health 2");
    continued()->play("wait 10\nexpect health 2");
    const std::string saved =
        play_and_save(level(point("player", 8, 64), {"H", "H", "H", "H", "#"}), "down Up\nwait 15");
    const auto run = continued();
    run->play("wait 30\nexpect hero.state climb");
    EXPECT_EQ(spot(*run), saved);
}

TEST_F(Saving, ADyingHeroCannotSave) {
    Playthrough run(level(point("player", 8, 32), {"   ", "   ", "#  "}));
    run.play("down Right\nwait 45\nexpect hero.state dead\ntap Escape\ntap Down\nexpect focus Restart");
}

TEST_F(Saving, ReachingTheNextLevelSaves) {
    level(point("player", 50), flat, "name='main'", "next.tmx");
    {
        Playthrough run(level(point("player", 40) + point("gem", 60) + point("opossum", 150) + exit_to("next")),
                        on_disk(data.path()));
        run.play("down Right");
        run.until("level", "next");
        run.play("wait 1\nexpect notice Saved");
    }
    continued()->play("expect level next\nexpect hero.x 50\nexpect score 5\nexpect health 2");
}

TEST_F(Saving, TheGamesOwnLevelsAreSavedByName) {
    Playthrough run(gr::Path{});
    run.play("until Title\nchoose \"New game\"\nuntil Level\ntap Escape\nchoose Save");
    EXPECT_EQ(run.game().context().saves().read<Progress>(Progress::slot).value().data.level, "meadow.tmx");
}

TEST_F(Saving, AVersion1SaveOpens) {
    data.write("saves/game-progress.json",
               gr::read_file(gr::to_path(PLATFORMER_ASSETS "/../tests/save-v1.json")).value());
    const auto run = continued();
    run->play("expect level meadow\nexpect score 15\nexpect health 3");
    EXPECT_NEAR(run->x(), 234, 5);
    run->run_to(100);
    run->play("expect score 15");
}

TEST_F(Saving, AChangedMapShowsWhatIsNewAndAMissingOneIsNamed) {
    const gr::Path file = level(point("player", 40) + point("gem", 60));
    play_and_save(file, "down Right\nwait 100\nexpect score 5");
    level(point("player", 8, 32) + point("gem", 40, 32), {"    ", "    ", "####"});
    continued()->play("expect hero.x 8\ndown Right\nwait 60\nexpect score 10");

    std::filesystem::remove(file);
    continued("Message")->play("expect stack Title>Message\nchoose OK\nexpect stack Title");
}

TEST_F(Saving, ADamagedSaveFallsBackAndSaysSo) {
    const gr::Path file = level(point("player", 40));
    const std::string first = play_and_save(file, "down Right\nwait 20");
    play_and_save(file, "down Right\nwait 60");
    std::filesystem::resize_file(save_file, 100);
    {
        const auto run = continued();
        EXPECT_EQ(spot(*run), first);
        EXPECT_TRUE(run->text("notice").contains("damaged"));
    }
    data.write("saves/game-progress.json.bak", "");
    Playthrough({}, on_disk(data.path())).play("until Title\nexpect focus \"New game\"");
}

TEST_F(Saving, AFailedWriteIsShown) {
    Playthrough run(level(point("player", 40)), on_disk(data.path()));
    std::filesystem::remove_all(data / "saves");
    data.write("saves", "a file where the folder should be");
    run.play("tap Escape\nchoose Save\nexpect stack Level>Pause>Message");
    EXPECT_EQ(run.text("notice"), "");
}

TEST_F(Saving, TheHighScoreOutlivesTheRunAndIsNoSaveToContinue) {
    const std::string win = "<object name='win' x='200' y='0' width='8' height='128'/>";
    for (const std::string& gems : {point("gem", 60) + point("gem", 90), point("gem", 60)})
        Playthrough(level(point("player", 40).append(gems).append(win)), on_disk(data.path()))
            .play("down Right\nuntil Victory\nexpect high_score 10");
    Playthrough({}, on_disk(data.path())).play("until Title\nexpect high_score 10\nexpect focus \"New game\"");
}

} // namespace
