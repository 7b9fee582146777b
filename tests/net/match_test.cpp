// A match with no socket: at one machine, or with what the network says made up.
#include "../../src/net/address.hpp"
#include "../../src/net/identity.hpp"
#include "../../src/net/news.hpp"
#include "counter.hpp"
#include "support/files.hpp"

#include <deque>

namespace gr::test {
namespace {

using namespace net;

TEST(Together, EachPlayerHasKeysAndAGamepadOfTheirOwn) {
    Game game(counting({}));
    play(game, "down Space\n wait 3\n up Space\n tap I\n wait 2\n expect jumps0 1/3/1\n expect jumps1 1/0/1");
    game.handle(PadChanged{10, true});
    game.handle(PadChanged{11, true});
    game.handle(ControlChanged{Pad::south, true, 11});
    play(game, "wait 2\n expect jumps0 1/3/1\n expect jumps1 2/2/1\n expect match.tick 7\n expect match.player \"\"");
}

TEST(Together, PressesKeepTheirOrderAndNoneIsLost) {
    Game game(counting({}));
    play(game, "tap Down\n tap Space\n tap Space\n tap Down\n tap Space\n wait 6\n expect order d0j0j0d0j0");
    EXPECT_TRUE(game.value("jumps0").text().starts_with("3/"));
}

TEST(Together, APauseDeliversMissedReleasesAndNoMissedPresses) {
    Game game(counting({}));
    play(game, R"(down Space
                  wait 2
                  window blur
                  wait 30
                  expect stack Counter>Pause
                  window focus
                  down I
                  tap Escape
                  wait 4
                  expect jumps0 1/2/1
                  expect jumps1 0/4/0)");
    EXPECT_EQ(game.value("match.tick").text(), "6");
}

TEST(Together, AMatchWithOptionsOfItsOwnIsStillPlaying) {
    struct Overlay : MatchScene {
        explicit Overlay(Context& game) : MatchScene(game, {}, {}, {.draw_below = true}) {}
    };
    const Game game(starting_with<Overlay>());
    EXPECT_TRUE(game.stack().top()->options().draw_below);
    EXPECT_EQ(game.stack().phase(), Phase::playing);
}

/// Gives a match these answers, one for each question, and then empty ones.
Launch hearing(std::deque<std::string>& answers) {
    return {.ask_outside = [&](FunctionRef<std::string()>) {
        if (answers.empty()) return std::string();
        std::string next = std::move(answers.front());
        answers.pop_front();
        return next;
    }};
}

TEST(Match, ItsClockStandsStillWhileItWaitsButThePlayerCanPause) {
    // Each tick that is played asks a second time, to tell its hash.
    std::deque<std::string> answers{"", write_news(Begun{1, 2, 3, 7}), write_news(Ready()), "", "",
                                    "", write_news(Stalled())};
    Game game(counting({.role = Venue::Role::guest}), hearing(answers));
    play(game, "wait 60\n expect timer 2\n expect match.tick 2\n expect match.player 1\n expect match.delay 3");
    play(game, "window blur\n wait 1\n expect stack Counter\n tap Escape\n wait 1\n expect stack Counter>Pause");

    answers = {write_news(Ending{Ending::Cause::lost, 3})};
    play(game, "wait 1\n expect stack Counter>Disconnected\n expect screen.faults \"\"\n choose OK");
    EXPECT_TRUE(game.finished());
}

TEST(Match, SaysThatItCannotGoOnFromAReplay) {
    for (const char* before : {"", "tap Escape"}) {
        std::deque<std::string> answers{"", write_news(Begun{1, 2, 3, 7}), write_news(Ready())};
        bool handed_over = false;
        std::string said;
        Launch launch{.log = [&](Severity, std::string_view words) { said = words; }};
        launch.ask_outside = [&, replay = hearing(answers).ask_outside](FunctionRef<std::string()> question) {
            return handed_over ? question() : replay(question);
        };
        Game game(counting({.role = Venue::Role::guest}), std::move(launch));
        play(game, format("wait 10\n {}", before));
        handed_over = true;
        play(game, "wait 2\n expect stack Counter>Disconnected");
        EXPECT_EQ(said, "A match over a network cannot go on from a replay.");
    }
}

TEST(Match, LogsTheRunsOwnTickOfADesync) {
    std::deque<std::string> answers;
    std::string said;
    Launch launch = hearing(answers);
    launch.log = [&](Severity, std::string_view words) { said += words; };
    Game game(counting({.role = Venue::Role::guest}), std::move(launch));
    play(game, "wait 30");
    answers = {write_news(Begun{1, 2, 3, 7}), write_news(Ready())};
    play(game, "wait 5\n expect match.tick 5\n expect tick 35\n wait 2\n tap Escape\n wait 9");
    answers = {write_news(Ending{.cause = Ending::Cause::desync, .tick = 5})};
    play(game, "wait 1");
    EXPECT_TRUE(said.contains("tick 5 of the match is tick 35 of this run")) << said;
}

TEST(Match, TheSeedIsTheMatchsAndNotTheRuns) {
    const auto drawn = [](std::uint64_t of_run, std::uint64_t of_match) {
        std::deque<std::string> answers{"", write_news(Begun{0, 2, 3, of_match}), write_news(Ready())};
        Launch launch = hearing(answers);
        launch.seed = of_run;
        Game game(counting({.role = Venue::Role::host}), std::move(launch));
        return play(game, "wait 30\n print drawn match.hash");
    };
    EXPECT_EQ(drawn(1, 5), drawn(2, 5));
    EXPECT_NE(drawn(1, 5), drawn(1, 6));
}

TEST(Match, ABadVenueFailsItsLoadByName) {
    using enum Venue::Role;
    const TempFolder assets;
    for (const auto& [venue, cause] : std::vector<std::pair<Venue, std::string>>{
             {{.role = host, .address = "127.0.0.1", .port = "70000"}, "from 1 to 65535, and not '70000'"},
             {{.role = guest, .address = "127.0.0.1:x"}, "from 1 to 65535, and not 'x'"},
             {{.role = guest}, "the host's address is missing"},
             {{.role = host, .address = "127.0.0.1", .delay = 121}, "from 0 to 120 ticks"},
         }) {
        const Game game(counting(venue), {.assets = assets.path()});
        ASSERT_TRUE(game.start_error());
        EXPECT_TRUE(game.start_error()->message.contains(cause)) << game.start_error()->message;
    }
}

TEST(Addresses, AreReadAsPeopleTypeThem) {
    for (const auto& [typed, meant] : {std::pair{" 127.0.0.1 : 80 ", "127.0.0.1:80"},
                                       {"127。0。0。1：80", "127.0.0.1:80"},
                                       {"localhost", "localhost:7777"},
                                       {"::1", "[::1]:7777"},
                                       {"[::1]", "[::1]:7777"},
                                       {"[::1]:80", "[::1]:80"}})
        EXPECT_EQ(Address::of({.role = Venue::Role::guest, .address = typed}).value().text(), meant);
    EXPECT_EQ(Address::of({.role = Venue::Role::host}).value().text(), "0.0.0.0:7777");
}

TEST(Identities, DifferByAnyAssetButNotByLitterOrLineEnds) {
    const TempFolder one;
    const TempFolder other;
    const auto digest = [](const TempFolder& folder) { return identify({}, {}, folder.path()).assets; };
    one.write("关卡/a.tmx", "x\ny\n");
    other.write("关卡/a.tmx", "x\r\ny\r\n");
    other.write("关卡/.DS_Store", "litter");
    other.write("Thumbs.db", "litter");
    EXPECT_EQ(digest(one), digest(other));
    other.write("关卡/a.tmx", "x\nz\n");
    EXPECT_NE(digest(one), digest(other));

    EXPECT_NE(identify({"a", "1"}, {}, {}).version, identify({"a", "2"}, {}, {}).version);
    EXPECT_NE(identify({}, {.actions = {jump}}, {}).version, identify({}, {.actions = {duck}}, {}).version);
    EXPECT_NE(identify({"a"}, {}, {}).game, identify({"b"}, {}, {}).game);
}

} // namespace
} // namespace gr::test
