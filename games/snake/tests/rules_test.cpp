#include "../turn.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace snake {
namespace {

using namespace gr::literals;
using namespace heading;

struct Play {
    explicit Play(gr::Vec2i field = Band::default_field, int seed = 1) : band(gr::Rng(seed), field) {}

    bool steer(Cell way) { return turn.send(band, turn::Steer{way}); }
    void wait(gr::Seconds time) { turn.update(band, time); }
    void wait_a_step() { wait(band.pace()); }
    /// Steers if that is a turn, and otherwise lets the timer take the step.
    void step(Cell way) {
        if (!steer(way)) wait_a_step();
    }

    Band band;
    Turn turn{band};
};

/// The way round a field of even height that passes every cell: to and fro from the bottom, and down the right side.
Cell tour(const Band& band) {
    const auto [x, y] = band.leader();
    const auto [width, height] = band.field();
    if (x == width - 1) return y == height - 1 ? left : down;
    if (y % 2 == 1) return x == 0 ? up : left;
    return x == width - 2 && y > 0 ? up : right;
}

TEST(Rules, TheBandMarchesOnATimer) {
    Play play;
    const Cell start = play.band.leader();
    play.wait(play.band.pace() - 1ms);
    EXPECT_EQ(play.band.leader(), start);
    play.wait(1ms);
    EXPECT_EQ(play.band.leader(), start + right);
    EXPECT_EQ(play.band.heroes()[1], start);
}

TEST(Rules, ATurnStepsAtOnceAndRestartsTheTimer) {
    Play play;
    const Cell start = play.band.leader();
    play.wait(play.band.pace() - 1ms);
    EXPECT_TRUE(play.steer(up));
    EXPECT_EQ(play.band.leader(), start + up);
    play.wait(play.band.pace() - 1ms);
    EXPECT_EQ(play.band.steps(), 1);
}

TEST(Rules, ReversingAndGoingStraightOnAreIgnored) {
    Play play;
    const Cell start = play.band.leader();
    EXPECT_FALSE(play.steer(left));
    EXPECT_FALSE(play.steer(right));
    play.wait_a_step();
    EXPECT_EQ(play.band.leader(), start + right);
}

TEST(Rules, ABlockedLeaderTurnsToTheSideWithMoreRoom) {
    for (const Cell side : {up, down}) {
        Play play({9, 7});
        play.steer(side);
        play.steer(right);
        while (play.band.leader().x < 8) play.wait_a_step();
        const Cell at_wall = play.band.leader();
        play.wait_a_step();
        EXPECT_EQ(play.band.leader(), at_wall - side);
    }
}

TEST(Rules, SteeringIntoACornerTakesTheOnlyWayOut) {
    Play play({4, 2});
    play.wait_a_step();
    ASSERT_EQ(play.band.leader(), (Cell{3, 1}));
    play.steer(down);
    EXPECT_EQ(play.band.leader(), (Cell{3, 0}));
}

TEST(Rules, BoxedInFailsAndThenExits) {
    for (int seed = 0; seed < 20; ++seed) {
        Play play({30, 1}, seed);
        for (int x = 7; x < 29; ++x) {
            ASSERT_TRUE(play.turn.is<turn::Wait>());
            play.wait_a_step();
        }
        EXPECT_TRUE(play.turn.is<turn::Failed>());
        EXPECT_FALSE(play.steer(up));
        play.wait(1s);
        EXPECT_TRUE(play.turn.is<turn::Exit>() && !play.band.won());
        EXPECT_EQ(play.band.leader(), (Cell{29, 0}));
    }
}

TEST(Rules, AFullFieldWins) {
    for (int seed = 0; seed < 20; ++seed) {
        Play play({6, 4}, seed);
        for (int step = 0; step < 2000 && play.turn.is<turn::Wait>(); ++step) play.step(tour(play.band));
        EXPECT_TRUE(play.turn.is<turn::Exit>() && play.band.won()) << "seed " << seed;
        EXPECT_EQ(play.band.length(), 24);
    }
}

TEST(Rules, EachBlockScoresAndChangesOneThing) {
    using enum Block::Kind;
    Band band = Play().band;
    const auto after = [&](Block::Kind kind) {
        band.amend({.kind = kind});
        return std::array{band.length(), band.speed(), band.multiplier(), band.score()};
    };
    EXPECT_EQ(after(recruit), (std::array{4, 3, 1, 3}));
    EXPECT_EQ(after(haste), (std::array{4, 4, 1, 6}));
    EXPECT_EQ(after(gem), (std::array{4, 4, 2, 10}));
    EXPECT_EQ(after(rest), (std::array{4, 3, 2, 18}));

    for (int count = 0; count < 20; ++count) after(haste);
    EXPECT_EQ(band.speed(), Band::top_speed);
    for (int count = 0; count < 20; ++count) after(rest);
    EXPECT_LT(band.pace(), 1s);
}

TEST(Rules, WhateverIsPressedHeroesAndNewBlocksHaveCellsOfTheirOwn) {
    constexpr gr::Recti field{0, 0, 5, 4};
    constexpr std::array ways{right, down, left, up};
    for (int seed = 0; seed < 100; ++seed) {
        Play play(field.size(), seed);
        gr::Rng keys(seed);
        for (int step = 0; step < 500 && play.turn.is<turn::Wait>(); ++step) {
            play.step(keys.pick(ways));
            std::set<std::pair<int, int>> taken;
            const auto take = [&](Cell cell) { return field.contains(cell) && taken.emplace(cell.x, cell.y).second; };
            ASSERT_TRUE(std::ranges::all_of(play.band.heroes(), take)) << "seed " << seed;
            ASSERT_TRUE(std::ranges::all_of(play.band.blocks(), take, &Block::cell)) << "seed " << seed;
            ASSERT_EQ(std::ssize(play.band.blocks()), std::min(Band::most_blocks, 20 - play.band.length()));
        }
    }
}

} // namespace
} // namespace snake
