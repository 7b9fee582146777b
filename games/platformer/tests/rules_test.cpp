#include "made_level.hpp"

#include <algorithm>
#include <map>

namespace {

using Rules = MadeLevel;

TEST_F(Rules, TheHeroRunsAtTopSpeedBetweenTheWorldsWalls) {
    Playthrough run(level(point("player", 40)));
    run.play("expect hero.state idle\ndown D\nwait 20\nexpect hero.state walk");
    const float start = run.x();
    run.play("wait 60");
    EXPECT_NEAR(run.x() - start, 120, 0.01);
    run.play("wait 200\nexpect hero.x 475\nup D\ndown A\nwait 300\nexpect hero.x 5\nexpect hero.y 128");
}

TEST_F(Rules, AHeldJumpRisesSixtyAndATappedOneTwenty) {
    for (const auto& [press, height] : std::map<std::string, float>{{"down Space", 60}, {"tap J", 20}}) {
        Playthrough run(level(point("player", 40)));
        run.play("wait 1\n" + press + "\nwait 1\nexpect hero.state jump\nexpect hero.jumps 1");
        run.until("hero.state", "fall");
        EXPECT_NEAR(floor_y - run.y(), height, 1);
        run.play("wait 60\nexpect hero.state idle\nexpect hero.jumps 1");
    }
}

TEST_F(Rules, APauseInMidJumpLeavesThePathAsItWas) {
    const auto path = [&](std::string_view interruption) {
        Playthrough run(level(point("player", 40) + point("frog", 130) + point("eagle", 200, 100)));
        std::vector<std::string> places;
        run.play("wait 1\ndown Right\ndown Space\nwait 5");
        run.play(interruption);
        for (int i = 0; i < 200; ++i) {
            run.play("wait 1");
            places.push_back(run.text("level.ticks") + " " + run.text("hero.x") + " " + run.text("hero.y"));
        }
        return places;
    };
    EXPECT_EQ(path("tap Escape\nwait 600\nexpect stack Level>Pause\ntap Escape"), path(""));
}

TEST_F(Rules, GemsScoreOnceAndARectangleStandsOnItsBottomCentre) {
    Playthrough run(level("<object name='player' x='20' y='100' width='40' height='28'/>" + point("gem", 80) +
                          point("gem", 82) + point("unknown", 90)));
    run.play("expect hero.x 40\nexpect hero.y 128\ndown Right\nwait 60\nexpect score 10");
}

TEST_F(Rules, AStompScoresAndBouncesForEachOfAnEnemysHealth) {
    Playthrough run(level(point("player", 108, 20) +
                          tile_object("", 100, property("tag", "string", "enemy") + property("health", "int", "2"))));
    run.until("score", "10");
    const float start = run.y();
    run.play("wait 1\nexpect hero.state jump");
    run.until("hero.state", "fall");
    EXPECT_NEAR(start - run.y(), 43.5, 1);
    run.play("wait 200\nexpect score 20\nexpect health 3\nexpect hero.y 128");
}

TEST_F(Rules, WalkingDownASlopeIntoAnEnemyIsNoStomp) {
    slope = "1_0";
    const Rows hill{"              ", "              ", "              ", "##/           ",
                    "###/          ", "####/         ", "#####/        ", "##############"};
    Playthrough run(level(point("player", 24, 48) + point("opossum", 152, 112), hill));
    run.play("wait 40\ndown Right\nwait 40\nexpect score 0\nexpect health 2");
}

TEST_F(Rules, AnInfiniteMapHasSkyAboveItsHighestChunk) {
    const gr::Path file = level(point("player", 40, 0), {"####"}, "name='main'");
    std::string text = gr::read_file(file).value();
    text.replace(text.find("<map "), 5, "<map infinite='1' ");
    text.replace(text.find("1,1,1,1"), 7, "<chunk x='0' y='0' width='4' height='1'>1,1,1,1</chunk>");
    Playthrough run(folder.write("infinite.tmx", text));
    run.play("wait 30\nexpect hero.y 0\ndown Space");
    run.until("hero.state", "fall");
    EXPECT_NEAR(run.y(), -60, 1);
}

TEST_F(Rules, AHitKnocksBackAndStunsAndFruitHeals) {
    Playthrough run(level(point("player", 100) + point("opossum", 200) + point("fruit", 300) + point("fruit", 330)));
    run.until("health", "2");
    run.play("wait 1");
    EXPECT_NEAR(run.x(), 100 - 100 / 60.0, 0.01);
    EXPECT_NEAR(run.y(), floor_y - (150 - 980 / 60.0) / 60, 0.01);
    EXPECT_EQ(run.until("hero.state", "idle"), 23);
    run.run_to(340);
    run.play("expect health 3\nexpect score 0");
}

TEST_F(Rules, SpikesHurtEveryTwoSecondsUntilTheGameIsOverAndRetryStartsAfresh) {
    Playthrough run(level(point("player", 8, 20) + point("gem", 8, 48), {" ", " ", "^", "^", "#"}));
    run.until("health", "2");
    EXPECT_EQ(run.until("health", "1"), 120);
    run.until("health", "0");
    run.play("expect hero.state dead\nexpect score 5\nuntil GameOver\ntap Escape\nexpect stack Level>GameOver");
    run.play("choose \"Retry\"");
    run.until("stack", "Level");
    run.play("expect health 3\nexpect score 0");
}

TEST_F(Rules, FallingOutLoses) {
    Playthrough run(level(point("player", 8, 32), {"   ", "   ", "#  "}));
    run.play("down Right\nuntil GameOver\nexpect hero.state dead\nchoose \"Quit to title\"\nuntil Title");
}

TEST_F(Rules, LaddersAndSlopesWorkOnALayerWithAnOffset) {
    Playthrough run(level(point("player", 15, 103), {"     ", "     ", "   H#", "   H#", "   H#", " /###", "#####"},
                          "name='main' offsetx='5.5' offsety='7'"));
    run.run_to(58);
    run.play("expect hero.y 87\ndown Up\nwait 12\nexpect hero.state climb");
    EXPECT_NEAR(run.y(), 67, 0.01);
    run.play("wait 30\nexpect hero.state idle\nexpect hero.y 39");
}

TEST_F(Rules, SolidPropsBlockAndHazardPropsHurt) {
    Playthrough run(level(point("player", 100) + tile_object("", 120, property("solid", "bool", "true")) +
                          tile_object("", 40, property("hazard", "bool", "true"))));
    run.play("down Right\nwait 40\nexpect hero.x 115\nup Right\ndown Left\nwait 50\nexpect health 2");
}

TEST_F(Rules, ASolidPropFallsOnlyIfItHasGravityAndBlocksWhereItLands) {
    for (const std::string_view gravity : {"true", "false"}) {
        const std::string traits = property("solid", "bool", "true") + property("gravity", "bool", gravity);
        Playthrough run(level(point("player", 100) + tile_object("", 120, traits, 40)));
        run.play("wait 40\ndown Right\nwait 40");
        EXPECT_EQ(run.text("hero.x") == "115", gravity == "true");
    }
}

TEST_F(Rules, ASolidHazardHurtsAtATouch) {
    const std::string traits = property("solid", "bool", "true") + property("hazard", "bool", "true");
    Playthrough(level(point("player", 100) + tile_object("", 120, traits)))
        .play("down Right\nwait 20\nexpect health 2");
}

// The hero's collider is 10 wide and 18 high; a touch shows how far an enemy has come, and when.
TEST_F(Rules, EnemiesKeepToTheirBeats) {
    const auto ticks_until_hit = [&](const std::string& objects, const Rows& rows = flat) {
        Playthrough run(level(objects, rows));
        int ticks = 0;
        for (; ticks < 1000 && run.text("health") == "3"; ++ticks) run.game().tick();
        return ticks;
    };
    // The opossum is 20 wide, so it reaches 215 to the left.
    EXPECT_NEAR(ticks_until_hit(point("opossum", 400) + point("player", 187)), 238, 1);
    EXPECT_EQ(ticks_until_hit(point("opossum", 400) + point("player", 183)), 1000);
    // The frog is 16 wide, and comes 60 with each hop.
    EXPECT_NEAR(ticks_until_hit(point("frog", 400) + point("player", 270)), 274, 2);
    EXPECT_EQ(ticks_until_hit(point("frog", 400) + point("player", 260)), 1000);
    // The eagle is 11 high. From here it stops just short of the hero on the ledge.
    Rows ledge = flat;
    ledge[2] = "      -                       ";
    EXPECT_EQ(ticks_until_hit(point("eagle", 104, 125) + point("player", 104, 32), ledge), 1000);
    // A wall turns the opossum back long before the end of its beat.
    Rows walled = flat;
    walled[7] = "                     #        ";
    EXPECT_EQ(ticks_until_hit(point("opossum", 400) + point("player", 300), walled), 1000);
}

TEST_F(Rules, TheEagleRisesEightyAtFifty) {
    Rows ledge = flat;
    ledge[2] = "      -                       ";
    Playthrough run(level(point("eagle", 104, 122) + point("player", 104, 32), ledge));
    EXPECT_NEAR(run.until([&] { return run.text("health") != "3" || run.text("score") != "0"; }), 95, 1);
}

TEST_F(Rules, HealthAndScoreCarryToTheNextLevelWhichIsWon) {
    level(point("player", 40) + "<object name='win' x='200' y='0' width='8' height='128'/>", flat, "name='main'",
          "第 2.5.tmx");
    Playthrough run(level(point("player", 40) + point("gem", 60) + point("opossum", 150) + exit_to("第 2.5")));
    run.play("down Right");
    run.until("level", "第 2.5");
    run.play("expect health 2\nexpect score 5\nuntil Victory\nexpect score 5");
}

TEST_F(Rules, AMapWithAMistakeFailsToLoadAndSaysWhy) {
    const auto expect_error = [](const gr::Path& file, std::string_view cause) {
        Playthrough run(file);
        const std::string message = run.game().start_error().value_or(gr::Error{}).message;
        EXPECT_TRUE(message.contains(gr::to_utf8(file)) && message.contains(cause)) << message;
    };
    expect_error(level(point("player", 40), flat, "name='ground'"), "no tile layer named 'main'");
    expect_error(level(point("gem", 40)), "no object named 'player'");
    expect_error(level(tile_object("player", 40, property("animation", "string", "{\"idle\":"))),
                 "object 7 'player': its animation: line 1: unexpected end of input");
    expect_error(level(tile_object("player", 40, property("health", "int", "0"))), "its health is 0");
    expect_error(level(tile_object("player", 40, property("sound", "string", "{\"jump\": 1}"))), "its sound is not");
    expect_error(level(point("player", 40) + "<object type='story'/>"), "a story needs a property named 'text'");
    slope = "1_1";
    expect_error(level(point("player", 8), {"/"}), "tile 4 of 'set': the slope '1_1'");
}

} // namespace
