#include "small_game.hpp"
#include "support/gated.hpp"

#include <thread>
#include <vector>

namespace gr::test {
namespace {

using Files = std::vector<Path>;

struct Heavy : Level {
    Heavy(Context& game, const Files& files, bool sound = true) : Level(game), sound_(sound) {
        for (const Path& file : files) load<Gated>(file);
        allow_cancel();
    }
    Result<> prepare() override { return sound_ ? Result<>() : fail("the level has no hero"); }
    using Scene::prefetch;

private:
    bool sound_;
};

struct Loading : testing::Test {
    Config config() {
        Config made = starting<Level>();
        made.draw_loading = [this](Canvas&, float progress, Seconds) { shown.push_back(progress); };
        return made;
    }
    /// Frames, as a window would give them, until the condition holds.
    void frames_until(const auto& condition, Seconds each = 100ms) {
        for (Frame frame; !condition(); std::this_thread::yield()) {
            game.frame(each);
            game.draw(frame);
        }
    }
    void finish(int files, Seconds each = 100ms) {
        gate.may_end.release(files);
        frames_until([this] { return !game.stack().loading(); }, each);
    }
    ~Loading() override { gate.may_end.release(100); }

    std::vector<float> shown;
    std::string log;
    Game game{config(), {.log = [this](Severity, std::string_view line) { log += line; }, .loads_in_background = true}};
    Gate& gate = game.context().assets().shared<Gate>();
};

TEST_F(Loading, T7ASlowLoadShowsRisingProgressAndTakesNoGameTime) {
    game.stack().push<Heavy>(Files{"a", "b", "c", "d"});
    for (const float expected : {0.0F, 0.25F, 0.5F, 0.75F}) {
        frames_until([&] { return !shown.empty() && shown.back() == expected; });
        game.handle(ControlChanged{Key::space, expected < 0.5F});
        gate.may_end.release();
    }
    finish(0);
    EXPECT_TRUE(std::ranges::is_sorted(shown));
    play(game, "expect stack Level>Heavy\nexpect tick 0\nwait 1\nexpect jump 0/0/0");
}

TEST_F(Loading, T7AQuickOrEmptyLoadShowsNothing) {
    game.stack().push<Heavy>(Files{});
    EXPECT_EQ(game.stack().names(), "Level>Heavy");
    game.stack().push<Heavy>(Files{"a"});
    game.frame(200ms);
    finish(1, 0s);
    EXPECT_EQ(game.stack().names(), "Level>Heavy>Heavy");
    EXPECT_TRUE(shown.empty());
}

TEST_F(Loading, T6OneMissingAssetOfTenIsNamedAndTheOldSceneStillWorks) {
    game.stack().top()->replace<Heavy>(Files{"0", "1", "2", "3", "4", "5", "missing.png", "7", "8", "9"});
    finish(10);
    EXPECT_EQ(log, "missing.png: it is missing");
    play(game, "expect stack Level>Message\nchoose OK\ntap Space\nwait 1\nexpect stack Level\nexpect jump 1/0/1");
}

TEST_F(Loading, PrepareCanFailTheRequest) {
    game.stack().top()->replace<Heavy>(Files{"a"}, false);
    finish(1);
    EXPECT_EQ(log, "the level has no hero");
    EXPECT_EQ(game.stack().names(), "Level>Message");
}

TEST_F(Loading, BackCallsOffASlowLoadAndTheRestIsNeverRead) {
    game.stack().top()->replace<Heavy>(Files{"a", "b", "c"});
    gate.begun.acquire();
    frames_until([this] { return !shown.empty(); });
    game.handle(ControlChanged{Key::escape, true});
    EXPECT_EQ(game.stack().names(), "Level");
    EXPECT_EQ(log, "");

    game.stack().push<Heavy>(Files{"d"});
    finish(4);
    EXPECT_EQ(gate.loads, 2);
}

TEST_F(Loading, AssetsPassFromSceneToSceneAndGoWithTheLast) {
    game.stack().push<Heavy>(Files{"shared", "first"});
    finish(2);
    game.stack().find<Heavy>()->prefetch<Gated>("second");
    game.stack().replace<Heavy>(Files{"shared", "second"});
    finish(1);
    EXPECT_EQ(gate.loads, 3);
    game.stack().close();
    frames_until([this] { return game.context().assets().count() == 0; });
}

TEST_F(Loading, ClosingTheWindowInMidLoadEndsTheGame) {
    game.stack().push<Heavy>(Files{"a", "b"});
    game.handle(WindowChange::close);
    EXPECT_TRUE(game.finished());
}

TEST(Start, AFirstSceneThatFailsEndsTheGameWithItsError) {
    const Game game(starting_with<Title>(starting<Heavy>(Files{}, false)));
    EXPECT_TRUE(game.finished());
    EXPECT_EQ(game.start_error(), Error{"the level has no hero"});
}

} // namespace
} // namespace gr::test
