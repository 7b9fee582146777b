#include "dice.hpp"

#include <greenroom/input/devices.hpp>

#include <thread>

namespace gr::test {
namespace {

using playtest::Exit;
using Replaying = Dice;

constexpr std::string_view some_play = "down Right\nwait 30\ntap Space\nwait 30\nup Right\ntap Space\nwait 40\n";

TEST_F(Replaying, R1AGeneratedLevelComesBackThoughAMenuUsedRandomNumbers) {
    const std::uint64_t hash = record("tap Escape\nwait 5\nchoose Resume\ntap N\nwait 30\ntap Space\nwait 2");
    playtest::Run run = play_back();
    EXPECT_TRUE(run.finish());
    EXPECT_EQ(run.game().hash(), hash);
    EXPECT_TRUE(log.contains("all 38 ticks are as recorded"));
    EXPECT_NE(record("wait 38", {.start = {.seed = 8}}), record("wait 38"));
}

TEST_F(Replaying, R2ASlowLoadWithInputDuringItReplaysWithAQuickOne) {
    gate_open = false;
    playtest::Run run = begin({.record = file});
    Gate& gate = run.game().context().assets().shared<Gate>();
    const auto tap = [&](Key key) {
        for (const bool down : {true, false}) run.handle(ControlChanged{key, down});
    };
    const auto frame = [&] { run.frame(300ms, [] { return true; }); };
    // The first load is called off, and the second sat out.
    for (const Key during : {Key::escape, Key::space}) {
        tap(Key::c);
        frame();
        run.handle(ControlChanged{Key::right, true});
        tap(during);
        frame();
    }
    EXPECT_EQ(run.game().stack().names(), "Table");
    for (gate.may_end.release(2); run.game().stack().loading(); std::this_thread::yield()) frame();
    frame();
    EXPECT_EQ(run.game().stack().names(), "Table>Cellar");
    tap(Key::space);
    frame();
    ASSERT_TRUE(run.finish());

    playtest::Run again = play_back();
    EXPECT_TRUE(again.finish());
    EXPECT_EQ(again.game().hash(), run.game().hash());
    EXPECT_EQ(again.game().stack().names(), "Table");
}

TEST_F(Replaying, R3TheFirstTickAndThePartThatDifferAreNamed) {
    record(std::string(some_play) + "wait 2000");
    const auto verdict_when = [&](std::uint64_t at, const std::function<void(Table&)>& change) {
        rules.meddle = [=](Table& table, const Tick&) {
            if (table.stack().ticks() == at) change(table);
        };
        return verdict().substr(std::string_view(": the run differs from its recording ").size());
    };
    EXPECT_EQ(verdict_when(17, [](Table& table) { table.score = 50; }), "at tick 17: score is 50 but was 0");
    EXPECT_EQ(verdict_when(1, [](Table& table) { table.x = 2; }), "at tick 1: x is 2 but was 1.5000001");
    EXPECT_EQ(verdict_when(1201, [](Table& table) { table.heard = "?"; }), "at tick 1201: heard is '?' but was ''");
    EXPECT_EQ(verdict_when(2100, [](Table& table) { table.random().next(); }), "at tick 2100: random changed");
    EXPECT_EQ(verdict_when(40, [](Table& table) { table.hidden = 1; }), "at tick 41: world changed");
    EXPECT_EQ(verdict_when(99, [](Table& table) { table.set_time_scale(2); }), "at tick 100: clocks changed");
    EXPECT_EQ(verdict_when(5, [](Table& table) { table.push<Rest>(); }),
              "at tick 5: stack is 'Table>Rest' but was 'Table'");
    EXPECT_EQ(play_back().finish().error().exit, Exit::check_failed);
}

TEST_F(Replaying, AValueThatIsExposedSinceDoesNotCountButOneThatIsGoneDoes) {
    record(some_play);
    rules.exposes_more = true;
    EXPECT_EQ(verdict(), "");
    record(some_play);
    rules.exposes_more = false;
    EXPECT_TRUE(verdict().ends_with("tick 1: more is gone"));
}

TEST_F(Replaying, AnyPlayComesBackAtAnyFrameRateAndStep) {
    Rng random(1);
    const auto moves = std::to_array<std::string_view>(
        {"tap Space",      "down Right",      "up Right",      "tap Escape",    "tap Return",     "tap K",
         "tap N",          "tap C",           "type 名",       "window blur",   "window focus",   "pad connect",
         "pad disconnect", "down pad:leftx+", "tap pad:south", "mouse 320 190", "tap mouse:left", "hitch 0.07",
         "wait 1",         "wait 7",          "wait 70"});
    for (int round = 0; round < 8; ++round) {
        step = round % 2 == 0 ? FixedStep() : FixedStep(0s);
        std::string commands;
        for (int i = 0; i < 150; ++i) commands.append(random.pick(moves)) += '\n';
        const std::uint64_t hash = record(commands);

        playtest::Run run = begin({.replay = playtest::Replay::read(file).value()});
        while (!run.over()) run.frame(Seconds(1.0 / (round < 4 ? 30 : 240)), [] { return true; });
        EXPECT_TRUE(run.finish()) << commands;
        EXPECT_EQ(run.game().hash(), hash) << commands;
    }
}

TEST_F(Replaying, SavesAndFailedWritesComeBackAndTheDiskIsLeftAlone) {
    const Path data = folder / "data";
    record("tap Space\nwait 1\ntap K\nwait 1", {.data = DataFolder::open(data).value()});
    const std::string saved = read_file(data / "saves/game-purse.json").value();

    playtest::Plan plan{.data = DataFolder::open(data).value(), .record = file};
    playtest::Run run = begin(std::move(plan));
    play(run.game(), "tap Space\nwait 1\ntap K\nwait 1\nexpect heard +");
    std::filesystem::remove_all(data / "saves");
    folder.write("data/saves", "in the way");
    play(run.game(), "tap K\nwait 1\nexpect heard +-\nexpect stack Table>Message");
    ASSERT_TRUE(run.finish());

    playtest::Run again = play_back();
    EXPECT_TRUE(again.finish());
    EXPECT_EQ(again.game().hash(), run.game().hash());
    EXPECT_EQ(playtest::Replay::read(file)->start().files.at("saves/game-purse.json"), saved);
    EXPECT_EQ(read_file(data / "saves"), "in the way");
}

TEST_F(Replaying, TheOutsideWorldIsNeitherToldNorAskedAgain) {
    record("tap O\nwait 1\ntap O\nwait 1\nexpect heard rainrain");
    rules.weather = "sun";
    playtest::Run run = begin({.replay = playtest::Replay::read(file).value(), .goes_on = true});
    int commands = 0;
    run.connect_window([&](const WindowCommand&) { ++commands; });
    while (!run.live()) run.tick();
    EXPECT_EQ(std::pair(rules.deeds, commands), std::pair(2, 0));
    play(run.game(), "tap O\nexpect heard rainrainsun");
    EXPECT_EQ(std::pair(rules.deeds, commands), std::pair(3, 1));
}

TEST_F(Replaying, AnAssetThatHasChangedIsNamed) {
    folder.write("words.txt", "alpha");
    record("tap F\nwait 5");
    EXPECT_EQ(verdict(), "");
    EXPECT_FALSE(log.contains("has changed"));

    folder.write("words.txt", "apple");
    EXPECT_EQ(verdict(), "");
    EXPECT_TRUE(log.contains("the asset words.txt has changed since this was recorded"));
    folder.write("words.txt", "beta");
    EXPECT_TRUE(verdict().ends_with("tick 1: heard is 'b' but was 'a'"));
}

TEST_F(Replaying, UntilHandsOverAtThatTickAndARecordingOfItIsWhole) {
    const std::uint64_t at_45 = record("down Right\nwait 30\ntap Space\nwait 15");
    const std::uint64_t at_50 = record("down Right\nwait 30\ntap Space\nwait 20");
    record(some_play);
    const Path longer = folder / "longer.replay";
    playtest::Run run = play_back({.record = longer, .until = 45});
    EXPECT_EQ(run.game().hash(), at_45);
    play(run.game(), "wait 5");
    EXPECT_EQ(run.game().hash(), at_50);
    EXPECT_TRUE(run.finish());

    EXPECT_TRUE(play_back({.until = 45, .by_hand = true}).game().context().devices().held().empty());
    EXPECT_EQ(play_back({.until = 0}).game().stack().ticks(), 0);
    EXPECT_TRUE(play_back({.until = 500}).live());
    EXPECT_TRUE(log.contains("it ends at tick 100, before tick 500"));

    file = longer;
    EXPECT_EQ(play_back().game().hash(), at_50);
}

TEST_F(Replaying, UntilOnlyWarnsOfAGameThatHasChanged) {
    record(some_play);
    rules.meddle = [](Table& table, const Tick&) { table.score = 9; };
    playtest::Run run = play_back({.until = 50});
    EXPECT_TRUE(run.live() && run.finish());
    EXPECT_EQ(run.game().stack().ticks(), 50);
    EXPECT_TRUE(log.contains("at tick 1: score is 9 but was 0"));
}

TEST_F(Replaying, RewindGoesBackAndTheRecordingHasOnlyWhatStands) {
    const std::uint64_t at_31 = record("down Right\nwait 30\ntap Space\nwait 1");
    playtest::Run run = begin({.start = {.seed = 7}, .record = file, .rewindable = true});
    play(run.game(), some_play);
    run.rewind(70);
    play(run.game(), "tap Escape\nwait 3");
    run.rewind(31);
    EXPECT_EQ(run.game().hash(), at_31);
    play(run.game(), "up Right\nwait 4");
    ASSERT_TRUE(run.finish());
    EXPECT_EQ(play_back().game().hash(), run.game().hash());
    EXPECT_FALSE(log.contains("differs"));
}

TEST_F(Replaying, ARunThatDiesLeavesItsReproduction) {
    rules.meddle = [](Table& table, const Tick&) { require(table.x < 100, "too far"); };
    playtest::Run run = begin({.record = file});
    EXPECT_THROW(play(run.game(), "wait 10\ndown Right\nwait 100"), Bug);

    // The file as it is now, with nothing flushed or destroyed.
    playtest::Run again = begin({.replay = playtest::Replay::read(file).value()});
    EXPECT_THROW(while (!again.over()) again.tick(), Bug);
    EXPECT_EQ(again.game().stack().ticks(), run.game().stack().ticks());
    EXPECT_TRUE(log.contains("the replay is unfinished"));
}

TEST_F(Replaying, TheLastFiveRunsAreKept) {
    for (int ticks = 1; ticks <= 7; ++ticks) record(format("wait {}", ticks), {.keep_in = folder / "kept"});
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder / "kept")), 5);
    EXPECT_EQ(playtest::Replay::read(folder / "kept/last.replay")->ticks(), 7);
    EXPECT_EQ(playtest::Replay::read(folder / "kept/before-4.replay")->ticks(), 3);

    record("wait 1", {.keep_in = folder.write("a file", "")});
    EXPECT_TRUE(log.contains("this run is not kept"));
}

} // namespace
} // namespace gr::test
