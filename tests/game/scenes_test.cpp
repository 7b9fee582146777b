#include "small_game.hpp"

#include <vector>

namespace gr::test {
namespace {

struct Inventory : Scene {
    explicit Inventory(Context& game) : Scene(game, {.draw_below = true, .run_below = true}) {}
};

TEST(Scenes, S3ActivatingOpenTwiceOpensOneCopy) {
    Game game(starting<Title>(std::optional(fade())));
    play(game, "tap Return\ntap Return\nwait 3\ntap Return\nuntil Level\nexpect stack Title>Level");
}

TEST(Scenes, I1ALevelThatRunsUnderAnOverlaySeesNoInput) {
    Game game(starting<Level>());
    play(game, "down Space\nwait 2");
    game.stack().push<Inventory>();
    play(game, "wait 5\nup Space\ntap Space\nwait 5\nexpect ticks 12\nexpect jump 1/2/0");
    game.stack().close();
    play(game, "wait 5\nexpect jump 1/2/1");
}

TEST(Scenes, AMenuThatSetsItsPhaseStillShowsWhatIsBelow) {
    struct Beaten : MenuScene {
        explicit Beaten(Context& game) : MenuScene(game, "Game over", {.phase = Phase::game_over}) {}
    };
    const Game game(starting<Level>());
    game.stack().push<Beaten>();
    EXPECT_EQ(game.stack().phase(), Phase::game_over);
    EXPECT_TRUE(game.stack().top()->options().draw_below);
}

TEST(Scenes, I2OneKeyThatStartsAndPausesOnlyStarts) {
    Game game(starting<Title>());
    play(game, "down Return\nwait 120\nup Return\nwait 1\nexpect stack Title>Level");
}

TEST(Scenes, I3AKeyOpensAMenuAgainAfterItWasClosed) {
    Game game(starting<Level>());
    play(game, "down P\nwait 1\nup P\ntap Escape\nexpect stack Level\ntap P\nexpect stack Level>Pause");
}

TEST(Scenes, TheKeyThatResumesDoesNotJump) {
    Game game(starting<Level>());
    play(game, "tap P\ndown Space\nexpect stack Level\nwait 30\nup Space\nwait 1\nexpect jump 0/0/0");
}

TEST(Scenes, APressIsSeenOnceInAFrameOfManyTicks) {
    Game game(starting<Level>());
    play(game, "tap Space\nhitch 5\nexpect ticks 8\nexpect jump 1/0/1");
}

TEST(Scenes, LeavingTheWindowOrLosingThePadOpensThePauseMenuOnce) {
    for (const std::string_view loss : {"window blur", "window blur\nwindow minimise", "pad disconnect"}) {
        Game game(starting<Level>());
        play(game, format("pad connect\ndown pad:south\nwait 1\n{}\nwait 9\nexpect stack Level>Pause\n", loss));
        play(game, "choose Resume\nexpect ticks 2\nexpect jump 1/1/1");
    }
}

TEST(Scenes, P5WithNoPauseMenuASceneIsHeldUntilEveryCauseIsGone) {
    Game game(starting<Level>(false));
    play(game, "window blur\npad disconnect\nwait 5\nwindow focus\nwait 5\nexpect ticks 0\n"
               "pad connect\nwait 5\nexpect ticks 5\n"
               "pad disconnect\nwait 5\ntap Space\nwait 1\nexpect ticks 6\nexpect jump 1/0/1");
}

TEST(Scenes, T4FocusLostDuringAFadeIsDeliveredAfterIt) {
    for (const int into : {1, 12}) { // covering, revealing
        for (const std::string_view then : {"", "window focus"}) {
            Game game(starting<Title>(std::optional(fade(300ms))));
            play(game, format("tap Return\nwait {}\nwindow blur\n{}\nuntil Pause\nexpect tick 18", into, then));
        }
    }
}

TEST(Scenes, AButtonsCoroutineAwaitsADialog) {
    Game game(starting<Level>());
    play(game, "tap P\nchoose Quit\nexpect focus No\ntap Escape\nexpect focus Quit\nchoose Quit\nchoose Yes");
    EXPECT_TRUE(game.finished());
}

TEST(Scenes, TheGamesOwnHooksRunWhateverIsOnTheStack) {
    Config config = starting<Title>(std::optional(fade()));
    Seconds updated{};
    int drawn = 0;
    config.update = [&](Context&, Seconds elapsed) { updated += elapsed; };
    config.draw = [&](const Context&, Canvas&) { ++drawn; };
    Game game(config);
    play(game, "choose Play\nwait 29\ntap P\nwait 30");
    Frame frame;
    game.draw(frame);
    EXPECT_NEAR(updated.count(), 1, 1e-9);
    EXPECT_EQ(drawn, 1);
}

TEST(Scenes, ARunIsTheSameAtAnyDisplayRateAndBesideAnotherGame) {
    Game slow(starting<Level>());
    Game quick(starting<Level>());
    for (Game* game : {&slow, &quick}) game->handle(ControlChanged{Key::space, true});
    for (int frame = 0; frame < 2400; ++frame) {
        quick.frame(Seconds(1.0 / 240));
        if (frame % 8 == 0) slow.frame(Seconds(1.0 / 30));
    }
    EXPECT_EQ(slow.value("ticks").text(), "600");
    EXPECT_EQ(slow.hash(), quick.hash());
    quick.tick();
    EXPECT_NE(slow.hash(), quick.hash());
}

TEST(Scenes, AVariableStepBoundsASlowFrame) {
    Config config = starting<Level>();
    config.step = FixedStep(0s);
    Game game(config);
    game.frame(25ms);
    game.frame(5s);
    EXPECT_NEAR(game.stack().top()->now().count(), 0.025 + 8.0 / 60, 1e-9);
}

TEST(Scenes, ANestedStackGetsInputOnlyWhileItsSceneIsOnTop) {
    struct Split : Scene {
        explicit Split(Context& game) : Scene(game) { nest().push<Level>(false); }
    };
    Game game(starting<Split>());
    play(game, "down Space\nwait 2\nexpect jump 1/2/0");
    game.stack().push<Inventory>();
    play(game, "wait 3\nexpect ticks 5\nexpect jump 1/2/0");
}

TEST(Scenes, TheTraceHasALineForEachChangeLapseAndError) {
    std::vector<std::string> lines;
    Game game(starting<Level>(), {.trace = [&](std::string_view line) { lines.emplace_back(line); }});
    flow::Scene& level = *game.stack().top();
    level.after(0s, [&] {
        level.pop_to("No \"such\"");
        level.replace<Title>();
        level.close();
    });
    game.tick();
    const std::vector<std::string> expected{
        R"({"tick":0,"event":"change","request":"push","scene":"Level","stack":"Level"})",
        (R"({"tick":1,"event":"error","request":"pop_to","scene":"No \"such\"","asker":"Level",)"
         R"("message":"pop_to No \"such\" was refused: the stack is Level","stack":"Level"})"),
        R"({"tick":1,"event":"change","request":"replace","scene":"Title","asker":"Level","stack":"Title"})",
        R"({"tick":1,"event":"lapsed","request":"close","asker":"Level","stack":"Title"})",
        R"({"tick":1,"event":"change","request":"push","scene":"Message","stack":"Title>Message"})"};
    EXPECT_EQ(lines, expected);
}

} // namespace
} // namespace gr::test
