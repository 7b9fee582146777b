#include "../duel.hpp"

#include <gtest/gtest.h>

#include <set>

namespace snake {
namespace {

using namespace gr::literals;
using namespace heading;

constexpr gr::Seconds tick{1.0 / 60};

TEST(Duels, TheBandsStartAsEachOthersMirrorAndAtAWalk) {
    Duel duel(gr::Rng(1));
    for (; duel.time() < Duel::countdown; duel.update(tick))
        ASSERT_EQ(duel.band(0).leader() + duel.band(1).leader(), (Band::default_field - Cell{1, 1}));
    EXPECT_LE(duel.band(0).steps(), 3);
    EXPECT_GE(duel.band(0).steps(), 2);
}

TEST(Duels, WhoeverIsBoxedInByTheRivalLoses) {
    Duel duel(gr::Rng(1), {13, 1});
    while (!duel.outcome()) duel.update(tick);
    EXPECT_TRUE(duel.outcome()->by_boxing_in);
    EXPECT_EQ(duel.band(0).leader() + right, duel.band(1).leader());
    ASSERT_TRUE(duel.outcome()->winner);
    EXPECT_TRUE(duel.band(1 - *duel.outcome()->winner).boxed_in());
}

TEST(Duels, ARivalWhoIsOnlyPassingBoxesNobodyIn) {
    // Both make for the top right corner, and Red gets there first.
    Duel duel(gr::Rng(1));
    duel.steer(0, up);
    duel.steer(1, down);
    duel.steer(1, right);
    bool cornered = false;
    for (; duel.time() < 8s; duel.update(tick)) cornered = cornered || !duel.band(0).has_way_out();
    EXPECT_TRUE(cornered);
    EXPECT_FALSE(duel.outcome());
}

TEST(Duels, WhateverIsPressedNoCellIsSharedAndTheEndIsFinal) {
    constexpr gr::Recti field{0, 0, 8, 6};
    constexpr std::array ways{right, down, left, up};
    std::set<std::pair<std::optional<int>, bool>> endings;
    for (int seed = 0; seed < 40; ++seed) {
        Duel duel(gr::Rng(seed), field.size());
        gr::Rng keys(seed);
        while (!duel.outcome()) {
            duel.steer(keys.below(2), keys.pick(ways));
            duel.update(100ms);
            std::set<std::pair<int, int>> taken;
            const auto take = [&](Cell cell) { return field.contains(cell) && taken.emplace(cell.x, cell.y).second; };
            ASSERT_TRUE(std::ranges::all_of(duel.band(0).heroes(), take)) << "seed " << seed;
            ASSERT_TRUE(std::ranges::all_of(duel.band(1).heroes(), take)) << "seed " << seed;
            ASSERT_TRUE(std::ranges::all_of(duel.band(1).blocks(), take, &Block::cell)) << "seed " << seed;
        }
        const auto [winner, by_boxing_in] = *duel.outcome();
        endings.emplace(winner, by_boxing_in);
        if (winner && !by_boxing_in) {
            EXPECT_GE(duel.band(*winner).score(), Duel::goal);
        }

        const int steps = duel.band(0).steps() + duel.band(1).steps();
        duel.steer(0, keys.pick(ways));
        duel.update(2s);
        EXPECT_EQ(duel.band(0).steps() + duel.band(1).steps(), steps);
    }
    EXPECT_GE(endings.size(), 4U) << "each player wins in each way";
}

} // namespace
} // namespace snake
