#include "fuzz_target.hpp"
#include "table.hpp"

#include <gtest/gtest.h>

namespace gr::test {
namespace {

using namespace net;
using enum Ending::Cause;

constexpr Weather dreadful{60ms, 120ms, 0.3F, 0.2F};

/// Every machine has played each player's moves, a delay after they were made, and no others.
void expect_lockstep(const Table& table, std::size_t least_ticks) {
    for (const Table::Machine& player : table.machines) {
        ASSERT_TRUE(player.begun);
        const auto [seat, players, delay, seed] = *player.begun;
        for (const Table::Machine& witness : table.machines) {
            ASSERT_GE(witness.played.size(), least_ticks);
            EXPECT_EQ(witness.begun->seed, seed);
            for (std::size_t i = 0; i < witness.played.size(); ++i)
                ASSERT_EQ(witness.played[i].moves[seat], i < delay ? 0 : player.made.at(i - delay)) << "tick " << i + 1;
        }
    }
}

TEST(Session, TwoToFourPlayTheSameMovesWhateverTheNetworkDoes) {
    for (int seed = 0; seed < 6; ++seed) {
        const auto players = static_cast<Seat>(2 + seed % 3);
        Table table(players, dreadful, seed);
        table.fill(players).run(8s);
        expect_lockstep(table, 100);
        for (const Table::Machine& machine : table.machines) EXPECT_FALSE(machine.ending());
    }
}

TEST(Session, MoreMovesThanAPacketOrTheMemoryHoldsAllArrive) {
    Table table(2, poor, 1, most_delay);
    table.machines[0].restlessness = table.join().restlessness = 1;
    table.run(22s);
    expect_lockstep(table, memory + 100);
}

TEST(Session, TheDelayIsSmallAndEnoughForFullSpeed) {
    for (const auto& [weather, most] : {std::pair{Weather{}, 3U}, {poor, 10U}}) {
        Table table(2, weather);
        table.fill().run(2s);
        const std::size_t before = table.machines[0].played.size();
        table.run(10s);
        EXPECT_LE(table.machines[0].begun->delay, most);
        EXPECT_GE(table.machines[0].played.size() - before, 590U);
    }
}

TEST(Session, NobodySends4KBASecond) {
    for (Seat players = 2; players <= most_players; ++players) {
        Table table(players, poor);
        table.fill(players).run(8s);
        for (const Table::Machine& machine : table.machines) EXPECT_LT(machine.bytes_sent / 8, 4000U);
    }
}

TEST(Session, AGuestMayCallBeforeTheHostIsThere) {
    Table table;
    table.machines[0].dead = true;
    table.fill().run(10s);
    EXPECT_EQ(table.machines[1].news, News(Gathering()));
    table.machines[0].dead = false;
    table.run(1s);
    expect_lockstep(table, 30);
}

TEST(Session, AGuestGivesUpIfNobodyAnswers) {
    Table table;
    table.machines[0].dead = true;
    table.fill().run(Session::calling_limit + 100ms);
    EXPECT_EQ(table.machines[1].ending().cause, no_answer);
}

TEST(Session, AGuestIsToldWhyNotAndTheHostWaitsOn) {
    Table table(2, poor);
    table.join({9, 2, 3});
    table.join({1, 9, 3});
    table.join({1, 2, 9});
    table.run(1s);
    EXPECT_EQ(table.machines[1].ending().cause, other_game);
    EXPECT_EQ(table.machines[2].ending().cause, other_version);
    EXPECT_EQ(table.machines[3].ending().cause, other_assets);
    EXPECT_EQ(table.machines[0].news, News(Gathering{1, 2}));

    table.join();
    table.run(1s);
    table.join();
    table.run(1s);
    EXPECT_GT(table.machines[4].played.size(), 60U);
    EXPECT_EQ(table.machines[5].ending().cause, full);
}

TEST(Session, ASeatIsFreeAgainIfItsGuestGoesBeforeTheBeginning) {
    Table table(3);
    table.fill(2).run(1s);
    EXPECT_EQ(table.machines[1].news, News(Gathering{2, 3}));
    table.machines[1].dead = true;
    table.run(Session::silence_limit + 100ms);
    EXPECT_EQ(table.machines[0].news, News(Gathering{1, 3}));
    table.fill(4).run(1s);
    EXPECT_GT(table.machines[3].played.size(), 30U);
}

TEST(Session, APauseHoldsEveryoneForAsLongAsItLasts) {
    Table table(3, poor);
    table.fill(3).run(2s);
    table.machines[2].paused = true;
    table.run(1s);
    const std::size_t ticks = table.machines[1].played.size();
    table.run(10s);
    EXPECT_EQ(table.machines[1].played.size(), ticks);
    for (const int other : {0, 1})
        EXPECT_EQ(table.machines[other].news, News(Stalled{table.machines[2].begun->seat, true}));

    table.machines[2].paused = false;
    table.run(2s);
    expect_lockstep(table, ticks + 60);
}

TEST(Session, EveryoneLearnsOfALostPlayerWithinFiveSeconds) {
    for (const int victim : {0, 1}) {
        Table table(3, poor);
        table.fill(3).run(2s);
        table.machines[victim].dead = true;
        table.run(4s);
        for (const int other : {1 - victim, 2})
            EXPECT_EQ(table.machines[other].ending(), (Ending{lost, table.machines[victim].begun->seat}));
    }
}

TEST(Session, WhoeverLeavesFirstStrandsNobodyShortOfThatTick) {
    for (int seed = 0; seed < 12; ++seed) {
        const auto players = static_cast<Seat>(2 + seed % 3);
        Table table(players, dreadful, seed, seed < 6 ? 0 : most_delay);
        for (Table::Machine& machine : table.fill(players).machines) machine.restlessness = 1;
        Table::Machine& leaver = table.machines[seed % 2];
        leaver.leaves_after = 60;
        table.run(8s);
        EXPECT_TRUE(leaver.dead);
        expect_lockstep(table, 60);
        EXPECT_EQ(table.machines[1 - seed % 2].ending(), (Ending{left, leaver.begun->seat})) << "seed " << seed;
    }
}

TEST(Session, EveryoneNamesTheFirstTickOfADesync) {
    for (int seed = 0; seed < 12; ++seed) {
        const auto players = static_cast<Seat>(2 + seed % 3);
        const MatchTick tick = 1 + 7 * seed;
        Table table(players, dreadful, seed, seed < 6 ? 0 : most_delay);
        table.fill(players).machines[seed % 2].errs_at = tick;
        table.run(7s);
        for (const Table::Machine& machine : table.machines)
            EXPECT_EQ(machine.ending(), (Ending{.cause = desync, .tick = tick})) << "seed " << seed;
    }
}

TEST(Session, NoiseDamageAndOldPacketsChangeNothing) {
    Table table(2, poor);
    std::vector<std::pair<std::size_t, std::string>> seen;
    table.on_packet = [&](std::size_t from, std::string_view bytes) { seen.emplace_back(from, bytes); };
    table.fill().run(1s);
    Rng random(1);
    for (int round = 0; round < 200; ++round) {
        table.run(match_tick);
        auto [from, bytes] = random.pick(seen);
        table.deliver(from, 1 - from, bytes);
        table.deliver(7, 0, bytes);
        table.deliver(from, 1 - from, bytes.substr(0, random.below(static_cast<int>(bytes.size()))));
        table.deliver(from, 1 - from, bytes + std::string(65'000, 'x'));
        char& damaged = random.pick(bytes);
        damaged = static_cast<char>(damaged ^ (1 << random.below(8)));
        table.deliver(from, 1 - from, bytes);
    }
    expect_lockstep(table, 200);
    EXPECT_FALSE(table.machines[0].ending() || table.machines[1].ending());
}

TEST(Session, MovesFromFarAheadAreNotTaken) {
    Table table;
    table.fill().run(1s);
    Play play;
    play.stretches.add({});
    play.stretches.add({0, 4'000'000'000});
    std::string bytes;
    write_packet(bytes, play, Table::token_of(1));
    ASSERT_TRUE(read_packet(bytes, Table::token_of(1)));
    table.deliver(1, 0, bytes);
    table.run(1s);
    expect_lockstep(table, 100);
}

TEST(Packets, TheFullestOneFitsAndReadsBack) {
    Play play{.ending = {desync, 3, ~0U}, .pausing = 15, .verdict = {1, ~0U}, .hashes = {1}};
    Stretch stretch{~0U - memory, ~0U};
    while (!stretch.entries.full()) stretch.entries.add({stretch.from + 1, ~0U});
    while (!play.stretches.full()) play.stretches.add(stretch);
    while (!play.hashes.values.full()) play.hashes.values.add(~0U);

    std::string bytes;
    write_packet(bytes, play, 5);
    EXPECT_FALSE(read_packet(bytes, 6));
    const std::optional<Packet> read = read_packet(bytes, 5);
    ASSERT_TRUE(read);
    std::string again;
    write_packet(again, *read, 5);
    EXPECT_EQ(again, bytes);
}

TEST(Packets, SealedNonsenseBreaksNothing) {
    Rng random(1);
    std::size_t read = 0;
    for (int trial = 0; trial < 150; ++trial) {
        std::string bytes(random.below(300), '\0');
        for (char& byte : bytes) byte = static_cast<char>(random.below(random.chance(0.8F) ? 4 : 256));
        read += try_as_traffic(bytes);
    }
    EXPECT_GT(read, 0U);
}

} // namespace
} // namespace gr::test
