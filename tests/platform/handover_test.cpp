// It needs no display and no library, so that ThreadSanitizer sees all of it.
#include "platform/handover.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>

namespace gr::detail {
namespace {

/// Its one sprite is borrowed, and moves on every other turn.
struct Logic {
    std::vector<SpriteInstance> sprites{1};
    int turns = 0;

    bool operator()(Frame& frame) {
        const int place = turns++ / 2;
        sprites[0].at.x = static_cast<float>(place);
        frame = {{DrawList{.batches = {{.content = Instances{sprites.data(), 0, 1}}}}}};
        return true;
    }
};

float place_in(const Frame& frame) {
    const auto& sprites = std::get<Instances>(frame.lists[0].batches[0].content);
    return (sprites.borrowed != nullptr ? *sprites.borrowed : frame.lists[0].instances.at(sprites.first)).at.x;
}

constexpr auto make = [](Frame& frame) {
    frame = {{DrawList()}};
    return true;
};
constexpr auto ignore = [](const Frame&, bool) {};

TEST(Handover, OnOneThreadAFrameIsShownAsSoonAsItIsMade) {
    Handover handover(false);
    Logic logic;
    std::vector<float> shown;
    const auto show = [&](const Frame& frame, bool) { shown.push_back(place_in(frame)); };
    for (int turn = 0; turn < 4; ++turn) handover.turn([&](Frame& frame) { return logic(frame); }, show);
    EXPECT_FALSE(handover.turn([](Frame&) { return false; }, show));
    EXPECT_EQ(shown, (std::vector<float>{0, 0, 1, 1}));
}

TEST(Handover, OnTwoEachFrameIsShownATurnLaterAsItWasMade) {
    Handover handover(true);
    Logic logic;
    int shown = 0;
    for (int turn = 0; turn < 500; ++turn) {
        const bool differs = handover.turn([&](Frame& frame) { return logic(frame); },
                                           [&](const Frame& frame, bool fresh) {
                                               EXPECT_EQ(place_in(frame), (turn - 1) / 2);
                                               EXPECT_EQ(fresh, turn % 2 == 1);
                                               ++shown;
                                           });
        EXPECT_EQ(differs, turn % 2 == 0);
        ASSERT_EQ(logic.turns, turn + 1);
    }
    EXPECT_EQ(shown, 499);
}

TEST(Handover, TheTwoSidesRunAtOnce) {
    Handover handover(true);
    handover.turn(make, ignore);
    std::latch both(2);
    EXPECT_FALSE(handover.turn(
        [&](Frame& frame) {
            both.arrive_and_wait();
            return make(frame);
        },
        [&](const Frame&, bool) { both.arrive_and_wait(); }));
}

TEST(Handover, ErrandsRunOnTheDisplaysThreadAfterItsFrame) {
    Handover handover(true);
    handover.turn(make, ignore);
    const auto display = std::this_thread::get_id();
    std::string order;
    const auto errand = [&] { order += std::this_thread::get_id() == display ? "errand " : "astray "; };
    handover.turn(
        [&](Frame& frame) {
            EXPECT_NE(std::this_thread::get_id(), display);
            for (int i = 0; i < 2; ++i) handover.on_display(errand);
            order += "logic ";
            return make(frame);
        },
        [&](const Frame&, bool) { order += "show "; });
    handover.on_display(errand);
    EXPECT_EQ(order, "show errand errand logic errand ");
}

TEST(Handover, WhatIsThrownOnAnySideComesOutOfTheTurn) {
    const auto fault = [](auto&&...) -> bool { throw std::runtime_error("fault"); };
    const auto failed_errand = [](Handover& handover) {
        handover.on_display([] { throw std::runtime_error("errand"); });
        return true;
    };
    for (const bool threaded : {false, true}) {
        Handover handover(threaded);
        handover.turn(make, ignore);
        EXPECT_THROW(handover.turn(fault, ignore), std::runtime_error);
        EXPECT_THROW(handover.turn(make, [&](const Frame&, bool) { fault(); }), std::runtime_error);
        EXPECT_THROW(handover.turn([&](Frame&) { return failed_errand(handover); }, ignore), std::runtime_error);
        EXPECT_NO_THROW(handover.turn(make, ignore));
    }
}

} // namespace
} // namespace gr::detail
