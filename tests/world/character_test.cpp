#include "yard.hpp"

#include <gtest/gtest.h>

namespace gr::test {
namespace {

struct Course : Yard {
    Entity hero;

    Course(const std::vector<std::string_view>& rows, Vec2 start, Vec2 corner = {})
        : Yard(rows, corner), hero(add(Position{start + corner}, Motion{}, Body{hero_box}, Character{})) {
        run(1);
    }

    Character& character() { return get<Character>(hero); }
    Intent& intent() { return character().intent; }
    [[nodiscard]] Vec2 feet() const { return at(hero); }
    [[nodiscard]] bool grounded() const { return get<Body>(hero).grounded(); }

    /// How high a jump goes when it is held for that many ticks.
    float jump(int held_ticks) {
        const float start = feet().y;
        float top = start;
        intent().jump_pressed = true;
        for (int i = 0; i < 60; ++i) {
            intent().jump_held = i < held_ticks;
            run(1);
            top = std::min(top, feet().y);
        }
        return start - top;
    }
};

TEST(Character, JumpsHigherTheLongerJumpIsHeld) {
    Course course({"#"}, {8, 0});
    float height = course.jump(0);
    EXPECT_NEAR(height, 20, 0.5);
    for (int ticks = 1; ticks < 9; ++ticks) {
        const float lower = std::exchange(height, course.jump(ticks));
        EXPECT_LT(lower, height);
    }
    EXPECT_NEAR(course.jump(60), 60, 0.5);
}

TEST(Character, JumpsFromJustBeneathAOneWayPlatformToItsFullHeightAndLandsOnIt) {
    for (const std::string_view gap : {"-", " "}) {
        Course course({" ", gap == "-" ? " " : "-", gap, "#"}, {8, 48});
        EXPECT_NEAR(course.jump(60), 60, 0.5);
        EXPECT_TRUE(course.grounded());
        EXPECT_EQ(course.feet().y, gap == "-" ? 32 : 16);
    }
}

TEST(Character, DropsThroughOnePlatformAndNeverThroughTheGround) {
    Course course({"-", "-", "#"}, {8, 0});
    course.intent().move.y = 1;
    for (const float floor : {16.0F, 32.0F}) {
        EXPECT_EQ(course.jump(60), 0);
        EXPECT_EQ(course.feet().y, floor);
    }
    EXPECT_GT(course.jump(60), 50);
}

TEST(Character, IsGroundedOnEveryTickUpAndDownSlopes) {
    for (const Vec2 corner : {Vec2{}, Vec2{-0.5F, 0.3F}, Vec2{40'000.1F, -7'000.7F}}) {
        for (const float speed : {7.0F, 50.0F, 120.0F, 333.0F, 1500.0F}) {
            Course course({R"(#       /\           #)", //
                           R"(#     ab##cd         #)", //
                           R"(#   /#######\  /\abcd#)", //
                           R"(######################)"},
                          {24, 48}, corner);
            course.character().handling.top_speed = speed;
            float highest = course.feet().y;
            for (const float way : {1.0F, -1.0F}) {
                course.intent().move.x = way;
                const Sides& blocked = course.get<Body>(course.hero).outcome.blocked;
                for (int i = 0; i < 4000 && !(way > 0 ? blocked.right : blocked.left); ++i) {
                    course.run(1);
                    ASSERT_TRUE(course.grounded()) << "at x " << course.feet().x - corner.x << ", speed " << speed;
                    highest = std::min(highest, course.feet().y);
                }
                EXPECT_NEAR(course.feet().x - corner.x, way > 0 ? 331 : 21, 0.1) << speed;
            }
            EXPECT_LT(highest - corner.y, 8);
        }
    }
}

TEST(Character, StandsStillOnASlope) {
    Course course({" / ", "###"}, {20, 0});
    course.run(30);
    const Vec2 place = course.feet();
    course.run(300);
    EXPECT_EQ(course.feet(), place);
}

TEST(Character, CanJumpForATenthOfASecondAfterALedge) {
    for (int late = 0; late < 9; ++late) {
        Course course({"#"}, {8, 0});
        course.intent().move.x = 1;
        while (course.grounded()) course.run(1);
        course.run(late);
        course.intent().jump_pressed = true;
        course.run(1);
        EXPECT_EQ(course.character().jumped(), late < 6) << late;
    }
}

TEST(Character, RemembersAJumpPressedJustBeforeLandingAndHasNoneInTheAir) {
    for (const float height : {2.0F, 40.0F}) {
        Course course({"#"}, {8, -height});
        course.intent().jump_pressed = true;
        int jumps = 0;
        for (int i = 0; i < 60; ++i) {
            course.run(1);
            jumps += course.character().jumped() ? 1 : 0;
        }
        EXPECT_EQ(jumps, height < 10 ? 1 : 0);
    }
}

TEST(Character, ClimbsAShaftStandsOnItsTopAndClimbsDownAgain) {
    Course course({"#H#", "#H#", " H ", " H ", "###"}, {15, 64});
    course.intent().move.y = -1;
    course.run(6);
    EXPECT_NEAR(course.feet().y, 54, 0.01);
    course.intent().move.y = 0;
    course.run(20);
    EXPECT_NEAR(course.feet().y, 54, 0.01);

    course.intent().move.y = -1;
    for (int i = 0; i < 60; ++i) {
        course.run(1);
        ASSERT_TRUE(course.character().climbing() || course.grounded());
    }
    EXPECT_EQ(course.feet(), (Vec2{24, 0}));
    EXPECT_FALSE(course.character().climbing());

    course.intent().move.y = 1;
    course.run(60);
    EXPECT_EQ(course.feet(), (Vec2{24, 64}));
    EXPECT_FALSE(course.character().climbing());
}

TEST(Character, ClimbsDownOntoAOneWayPlatformAndNotThroughIt) {
    for (int ticks_up = 1; ticks_up < 30; ++ticks_up) {
        Course course({" H ", " H ", "---", "   "}, {24, 32});
        course.intent().move.y = -0.9F;
        course.run(ticks_up);
        course.intent().move.y = 1;
        course.run(60);
        EXPECT_EQ(course.feet(), (Vec2{24, 32})) << ticks_up;
        EXPECT_FALSE(course.character().climbing());
    }
}

TEST(Character, ALaunchIsNotCutShortAndAStunIgnoresTheIntent) {
    Course course({"########"}, {64, 0});
    course.intent().move.x = 1;
    course.character().launch({-100, -300}, Seconds(0.4));
    course.run(24);
    EXPECT_NEAR(course.feet().x, 24, 0.01);
    EXPECT_LT(course.feet().y, -35);
    EXPECT_FALSE(course.character().stunned());
}

TEST(Character, StillStandsOnTheFloorAfterAStepOfFiveSeconds) {
    Course course({" ", " ", "-"}, {8, 0});
    course.step(Seconds(5));
    EXPECT_TRUE(course.grounded());
    EXPECT_EQ(course.feet().y, 32);
}

TEST(Character, RidesAPlatformInEveryDirection) {
    for (const Body::Kind kind : {Body::Kind::solid, Body::Kind::one_way}) {
        for (const Vec2 velocity : {Vec2{90, 0}, Vec2{-33, -400}, Vec2{20, 900}, Vec2{3000, 70}}) {
            Course course({" "}, {0, -1});
            const Entity lift = course.add(Position{}, Motion{}, Body{{-16, 0, 32, 4}, kind});
            course.run(10);
            course.get<Motion>(lift).velocity = velocity;
            for (int i = 0; i < 60; ++i) {
                course.run(1);
                ASSERT_TRUE(course.grounded());
                ASSERT_LT(length(course.feet() - course.at(lift)), 0.05F);
            }
        }
    }
}

} // namespace
} // namespace gr::test
