#include "playthrough.hpp"
#include "support/files.hpp"

namespace {

TEST(Levels, TheMeadowLeadsToTheCavern) {
    Playthrough run("meadow.tmx");
    const auto cross = [&](float from, float to) {
        run.run_to(from);
        run.leap_to(to);
    };
    cross(215, 260);
    cross(325, 365);
    cross(590, 650);
    cross(680, 730);
    cross(765, 790);
    cross(825, 890);
    cross(970, 1035);
    run.run_to(1140);
    run.play("down Up\nwait 100\nup Up");
    EXPECT_EQ(run.y(), 192);
    cross(1560, 1620);
    cross(1660, 1725);
    cross(1755, 1825);
    run.play("down Right");
    run.until("level", "cavern");
    EXPECT_GE(std::stoi(run.text("score")), 50);
}

TEST(Levels, SunnyLandsTwoCanBeWonAndCarryTheScore) {
    const auto corpus = gr::test::corpus();
    if (!corpus) GTEST_SKIP() << "GREENROOM_CORPUS is not set";
    Playthrough run(*corpus / "maps/sunnyland/assets/maps/level1.tmj");
    run.run_to(155);
    run.leap_to(220);
    run.run_to(815);
    run.leap_to(870);
    run.run_to(925);
    EXPECT_GE(std::stoi(run.text("score")), 5);
    run.run_to(1425);
    const std::string score = run.text("score");
    const std::string health = run.text("health");
    run.play("down Right");
    run.until("level", "level2");
    run.play("up Right");
    EXPECT_EQ(run.text("score"), score);
    EXPECT_EQ(run.text("health"), health);

    run.run_to(105);
    run.land();
    run.leap_to(150);
    run.play("down Right");
    for (int i = 0; i < 40 && run.text("stack") == "Level"; ++i) run.play("down Space\nwait 30\nup Space");
    run.play("expect stack Level>Victory");
}

TEST(Levels, SunnyLandsLadderLeadsDownToTheFruitAndUpAgain) {
    const auto corpus = gr::test::corpus();
    if (!corpus) GTEST_SKIP() << "GREENROOM_CORPUS is not set";
    Playthrough run(*corpus / "maps/sunnyland/assets/maps/level1.tmj");
    run.run_to(155);
    run.leap_to(220);
    run.run_to(516);
    run.play("down Down\nwait 150\nup Down\nexpect hero.y 384");
    const int health = std::stoi(run.text("health"));
    run.run_to(475);
    run.leap_to(470);
    EXPECT_EQ(std::stoi(run.text("health")), std::min(health + 1, 3));
    run.run_to(516);
    run.play("wait 10\ndown Up\ntap Space\nwait 150\nexpect hero.y 192\nexpect hero.state idle");
}

} // namespace
