#include "yard.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace gr::test {
namespace {

using enum Body::Kind;
using enum Contact::Phase;

std::vector<Contact> contacts_of(const World& world) {
    return {world.physics.contacts().begin(), world.physics.contacts().end()};
}

TEST(Physics, NothingTunnelsAtAnySpeedOrSize) {
    for (const float size : {0.01F, 1.0F, 15.0F, 300.0F}) {
        for (const float speed : {1e5F, 1e9F, 1e30F}) {
            for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
                for (const bool tile : {true, false}) {
                    // A terrain with a slope anywhere is crossed in another way, so some have one, far below.
                    std::vector<std::string_view> rows(20, " ");
                    rows.front() = tile ? "#" : " ";
                    rows.back() = way.x != 0 && speed < 1e30F ? "/" : " ";
                    Yard yard(rows, {-8, -8});
                    if (!tile) yard.add(Position{}, Body{Rect::around({}, {0.5F, 0.5F}), solid});
                    const Entity body =
                        yard.add(Position{way * -500}, Motion{way * speed}, Body{Rect::around({}, {size, size})});
                    yard.run(1);
                    const Vec2 end = yard.at(body) * way;
                    EXPECT_NEAR(end.x + end.y, -size / 2 - (tile ? 8 : 0.25F), 0.01F) << size << " at " << speed;
                    EXPECT_EQ(yard.get<Motion>(body).velocity, Vec2{});
                }
            }
        }
    }
}

TEST(Physics, AQuickDiagonalDoesNotGoRoundAWallInItsWay) {
    for (const float speed : {18'000.0F, 1e5F}) {
        for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -0.5F}, Vec2{-0.25F, -1}}) {
            Yard yard({"#"}, {-8, -8});
            const Entity body = yard.add(Position{way * -150}, Motion{way * speed}, Body{Rect::around({}, {2, 2})});
            yard.run(1);
            const Vec2 end = yard.at(body);
            EXPECT_TRUE(std::abs(end.x) == 9 || std::abs(end.y) == 9) << end.x << ", " << end.y;
            EXPECT_NE(yard.get<Motion>(body).velocity, way * speed);
        }
    }
}

TEST(Physics, EachOfACrowdMovesOnceWhereverItsPatternBreaks) {
    constexpr int count = 2500;
    for (const int odd_one : {0, 1023, 1024, 2047, count - 1, count}) {
        World world;
        std::vector<Entity> crowd;
        for (int i = 0; i <= count; ++i) {
            const Position start{{static_cast<float>(i), 0}};
            crowd.push_back(i == odd_one ? world.add(start) : world.add(start, Motion{{0, 2}}));
        }
        world.get<Position>(crowd[odd_one]).now.y = 4;
        world.step(Seconds(1));
        world.step(Seconds(1));
        for (const auto [i, entity] : std::views::enumerate(crowd)) {
            ASSERT_EQ(world.get<Position>(entity).now, (Vec2{static_cast<float>(i), 4})) << odd_one;
            ASSERT_EQ(world.get<Position>(entity).before.y, i == odd_one ? 4 : 2) << odd_one;
        }
    }
}

TEST(Physics, WallsHaveNoEndAndTheOpenSideLetsBodiesOut) {
    Yard yard({"    ", "    "});
    yard.physics.terrain.walls = {.left = true, .right = true, .top = true};
    const Entity up = yard.add(Position{{30, 30}}, Motion{{-900, -900}}, Body{hero_box});
    const Entity down = yard.add(Position{{30, 300}}, Motion{{900, 60}}, Body{hero_box});
    yard.run(60);
    EXPECT_EQ(yard.at(up), (Vec2{5, 18}));
    EXPECT_EQ(yard.at(down), (Vec2{59, 360}));
}

TEST(Physics, ABodyPutIntoTheGroundComesOutOnTop) {
    Yard yard({"   ", "###", "   "});
    const Entity body = yard.add(Position{{24, 21}}, Motion{{}, {0, 980}}, Body{hero_box});
    yard.run(30);
    EXPECT_EQ(yard.at(body), (Vec2{24, 16}));
}

TEST(Physics, ASolidPushesAtAnySpeedAndCrushesAgainstAWall) {
    Yard yard({"         #"});
    const Entity body = yard.add(Position{{40, 16}}, Motion{}, Body{hero_box});
    yard.add(Position{}, Motion{{6000, 0}}, Body{{-2, 0, 2, 16}, solid});
    yard.run(1);
    EXPECT_NEAR(yard.at(body).x, 105, 0.01);
    EXPECT_FALSE(yard.get<Body>(body).outcome.crushed);
    yard.run(1);
    EXPECT_EQ(yard.at(body).x, 139);
    EXPECT_TRUE(yard.get<Body>(body).outcome.crushed);
}

TEST(Physics, OnlyTheLayersItNamesStopABody) {
    Yard yard({"  #     "});
    yard.add(Position{}, Body{.box = {60, 0, 8, 16}, .kind = solid, .layers = 2});
    yard.add(Position{}, Body{.box = {90, 0, 8, 16}, .kind = solid, .layers = 4});
    const Entity ghost = yard.add(Position{{8, 16}}, Motion{{600, 0}}, Body{.box = hero_box, .stopped_by = 4});
    yard.run(30);
    EXPECT_EQ(yard.at(ghost).x, 85);
}

TEST(Physics, AContactBeginsStaysAndEndsOnceAlsoWhenItsBodyIsRemoved) {
    Yard yard({" "});
    const Entity sensor = yard.add(Position{}, Body{.box = {0, 0, 10, 10}, .kind = trigger, .senses = 2});
    const Entity passing = yard.add(Position{{-7, 0}}, Motion{{360, 0}}, Body{.box = {0, 0, 2, 2}, .layers = 2});
    const Entity staying = yard.add(Position{}, Body{.box = {0, 0, 2, 2}, .layers = 2});
    yard.add(Position{}, Body{.box = {0, 0, 2, 2}, .layers = 4});
    yard.run(1);
    EXPECT_EQ(contacts_of(yard), (std::vector<Contact>{{sensor, passing, begin}, {sensor, staying, begin}}));
    yard.remove(staying);
    yard.run(1);
    EXPECT_EQ(contacts_of(yard), (std::vector<Contact>{{sensor, passing, stay}, {sensor, staying, end}}));
    yard.run(1);
    EXPECT_EQ(contacts_of(yard), (std::vector<Contact>{{sensor, passing, end}}));
}

TEST(Physics, ABodyThatPassesThroughAnotherInOneStepHasAContact) {
    for (const float size : {0.01F, 1.0F, 300.0F}) {
        for (const float speed : {1e5F, 1e9F, 1e30F}) {
            for (const Vec2 way : {Vec2{1, 0}, Vec2{0, -1}, Vec2{-1, 1}}) {
                for (int kinds = 0; kinds < 8; ++kinds) {
                    SCOPED_TRACE(format("{} at {} along {},{}, kinds {}", size, speed, way.x, way.y, kinds));
                    Yard yard({" "});
                    const Body wire{Rect::around({}, {0.5F, 0.5F}), trigger, (kinds & 1) != 0, 2};
                    const Body shot{Rect::around({}, {size, size}), kinds & 2 ? trigger : actor, (kinds & 4) != 0};
                    const Entity hit = yard.add(Position{}, wire);
                    yard.add(Position{Vec2{way.y, -way.x} * (size + 1)}, wire);
                    const Entity body = yard.add(Position{way * -500}, Motion{way * speed}, shot);
                    yard.get<Body>(body).senses = 2;
                    yard.run(1);
                    EXPECT_EQ(contacts_of(yard), (std::vector<Contact>{{body, hit, begin}}));
                    yard.run(1);
                    EXPECT_EQ(contacts_of(yard), (std::vector<Contact>{{body, hit, end}}));
                }
            }
        }
    }
}

TEST(Physics, TeleportingFollowingAndSlidingPastMakeNoContact) {
    Yard yard({" "});
    const Body body{.box = {0, 0, 4, 4}, .kind = trigger, .senses = all_layers};
    const Entity jumper = yard.add(Position{{-50, 0}}, body);
    yard.add(Position{}, body);
    yard.add(Position{{-50, 4}}, Motion{{6000, 0}}, body);
    yard.add(Position{{-60, 4}}, Motion{{6000, 0}}, body);
    yard.run(1);
    EXPECT_TRUE(contacts_of(yard).empty());
    yard.get<Position>(jumper).now = {50, 0};
    yard.run(1);
    EXPECT_TRUE(contacts_of(yard).empty());
}

TEST(Physics, CratesPileUpStopActorsAndRideALiftAsOne) {
    Yard yard({" "});
    const Entity lift = yard.add(Position{}, Motion{}, Body{{-20, 0, 40, 4}, solid});
    const Motion falling{{}, {0, 980}};
    std::vector<Entity> pile{yard.add(Position{{0, -200}}, falling, Body{hero_box})};
    for (const float y : {-150.0F, -90.0F, -20.0F})
        pile.push_back(yard.add(Position{{0, y}}, falling, Body{{-8, -16, 16, 16}, crate}));
    for (const Vec2 velocity : {Vec2{}, Vec2{120, -600}, Vec2{-60, 300}}) {
        yard.get<Motion>(lift).velocity = velocity;
        yard.run(60);
        for (float height = 48; const Entity entity : pile) {
            EXPECT_LT(length(yard.at(entity) + Vec2{0, height} - yard.at(lift)), 0.01F) << height << " " << velocity.y;
            height -= 16;
        }
    }
}

TEST(Physics, MarksCountInsideAnOpenCellAndAgainstASolidOne) {
    Terrain terrain({2, 1}, {16, 16});
    terrain.set({0, 0}, {.marks = 1});
    terrain.set({1, 0}, {.shape = Block::Shape::solid, .marks = 2});
    EXPECT_EQ(terrain.marks({8, -10, 16, 10}), 2);
    EXPECT_EQ(terrain.marks({2, -9, 4, 10}), 1);
    EXPECT_EQ(terrain.marks({8, -11, 16, 10}), 0);
}

TEST(Physics, ARayMeetsTheNearestOfSlopesPlatformsAndBodies) {
    Yard yard({"-   ", "  /#"});
    Physics& physics = yard.physics;
    const auto slope = physics.cast_ray({-1000, 24}, {1000, 24});
    ASSERT_TRUE(slope);
    EXPECT_NEAR(slope->point.x, 40, 0.01);
    EXPECT_NEAR(slope->normal.y, -0.707, 0.001);
    EXPECT_EQ(physics.cast_ray({8, -32}, {8, 32})->point, (Vec2{8, 0}));
    EXPECT_FALSE(physics.cast_ray({8, 32}, {8, -32}));
    EXPECT_FALSE(physics.cast_ray({0, 24}, {39, 24}));

    const Entity ball = yard.add(Position{{20, 27}}, Body{.box = {-5, -5, 10, 10}, .round = true, .layers = 2});
    EXPECT_EQ(physics.cast_ray({0, 24}, {64, 24})->entity, ball);
    EXPECT_NEAR(physics.cast_ray({0, 24}, {64, 24})->point.x, 16, 0.01);
    EXPECT_EQ(physics.cast_ray({0, 24}, {64, 24}, terrain_layer)->entity, no_entity);
}

/// A crowd of every size on a random map, checked by the slowest and plainest means.
class Crowd : public Yard {
public:
    explicit Crowd(std::uint64_t seed) : Yard({" "}), rng_(seed) {
        const float side = rng_.chance(0.5F) ? 16 : rng_.between(6.0F, 40.0F);
        physics.terrain = Terrain({24, 24}, {side, side * rng_.between(0.5F, 1.5F)}, within(3000));
        physics.terrain.walls = {true, true, true, true};
        for (int i = 0; i < 90; ++i)
            physics.terrain.set({rng_.below(24), rng_.below(24)}, block_of("####-H/\\abcd"[rng_.below(12)]));

        for (int i = 0; i < 4; ++i) solids_.push_back(somewhere());
        for (const Rect& box : solids_) add(Position{}, Body{.box = box, .kind = solid, .layers = 8});
        while (actors_.size() < 25) {
            const Rect box = somewhere();
            if (in_wall(box, 0)) continue;
            const Body body{.box = Rect::at({}, box.size()),
                            .round = rng_.chance(0.3F),
                            .layers = 1U << rng_.below(3),
                            .senses = static_cast<Layers>(rng_.below(8))};
            actors_.push_back(add(Position{box.corner()}, Motion{{}, {0, 980}}, body));
        }
    }

    void stir() {
        for (const Entity actor : actors_)
            if (rng_.chance(0.3F)) get<Motion>(actor).velocity = within(rng_.chance(0.2F) ? 30'000 : 400);
    }

    [[nodiscard]] bool in_wall(const Rect& box, float tolerance) const {
        const Terrain& terrain = physics.terrain;
        const Rect core = box.grown(-tolerance);
        const Rect bounds = terrain.bounds();
        bool inside =
            core.x < bounds.x || core.y < bounds.y || core.right() > bounds.right() || core.bottom() > bounds.bottom();
        terrain.each(box.grown(1), [&](Vec2i cell, const Block& block) {
            const Rect area = terrain.area_of(cell);
            if ((block.shape != Block::Shape::solid && block.shape != Block::Shape::slope) || !area.overlaps(core))
                return;
            for (const float x : {std::max(core.x, area.x), std::min(core.right(), area.right())}) {
                const float height = mix(block.left, block.right, (x - area.x) / area.width) / Block::full;
                inside = inside || core.bottom() > area.bottom() - height * area.height;
            }
        });
        return inside || std::ranges::any_of(solids_, [&](const Rect& wall) { return wall.overlaps(core); });
    }

    /// Negative if they overlap, `part` of the way through the latest step.
    [[nodiscard]] float gap(Entity a, Entity b, float part = 1) const {
        float radii = 0;
        const auto inner_box = [&](Entity entity) {
            const Body& body = get<Body>(entity);
            const Rect box = part == 1 ? box_of(entity) : body.box.moved(get<Position>(entity).at(part));
            if (body.round) radii += std::min(box.width, box.height) / 2;
            return body.round ? Rect::at(box.centre(), {}) : box;
        };
        const Vec2 apart = -inner_box(a).clipped(inner_box(b)).size();
        return (apart.x > 0 && apart.y > 0 ? length(apart) : std::max(apart.x, apart.y)) - radii;
    }

    /// Whether they should have a contact; nothing if they only grazed.
    [[nodiscard]] std::optional<bool> met(Entity a, Entity b) const {
        if (a == b || (get<Body>(a).senses & get<Body>(b).layers) == 0) return false;
        if (gap(a, b) < 0) return true;
        const Vec2 way = at(a) - get<Position>(a).before - (at(b) - get<Position>(b).before);
        if (gap(a, b) > length(way) || (gap(a, b, 0) < 0 && touching_.contains({a, b}))) return false;
        float from = 0;
        float span = 1;
        for (int round = 0; round < 29; ++round) {
            if (gap(a, b, from + span / 3) > gap(a, b, from + span * 2 / 3)) from += span / 3;
            span *= 2.0F / 3;
        }
        if (gap(a, b, from) > 0.1F) return false;
        const bool quick = std::abs(way.x) > box_of(a).width || std::abs(way.y) > box_of(a).height;
        return quick && gap(a, b, from) < -0.1F ? std::optional(true) : std::nullopt;
    }

    [[nodiscard]] std::vector<Contact> contacts_by_brute_force() {
        std::vector<Contact> contacts;
        for (const Entity a : actors_) {
            for (const Entity b : actors_) {
                const Contact lasting{a, b, touching_.contains({a, b}) ? stay : begin};
                const std::optional<bool> verdict = met(a, b);
                if (verdict ? *verdict : std::ranges::contains(physics.contacts(), lasting)) {
                    contacts.push_back(lasting);
                    touching_.insert({a, b});
                } else if (touching_.erase({a, b}) > 0) {
                    contacts.push_back({a, b, end});
                }
            }
        }
        return contacts;
    }

    [[nodiscard]] Rect somewhere() {
        const Rect bounds = physics.terrain.bounds();
        const float most = rng_.chance(0.15F) ? 90 : 20;
        return Rect::at(bounds.corner() + bounds.size() * Vec2{rng_.unit(), rng_.unit()},
                        {rng_.between(0.5F, most), rng_.between(0.5F, most)});
    }
    [[nodiscard]] const std::vector<Entity>& actors() const { return actors_; }

private:
    Vec2 within(float reach) { return {rng_.between(-reach, reach), rng_.between(-reach, reach)}; }

    Rng rng_;
    std::vector<Rect> solids_;
    std::vector<Entity> actors_;
    std::set<std::pair<Entity, Entity>> touching_;
};

TEST(Physics, OnRandomMapsNoBodyIsInAWallAndOverlapsAreThoseOfBruteForce) {
    std::size_t contacts = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Crowd crowd(seed);
        for (int step = 0; step < 60; ++step) {
            SCOPED_TRACE(format("seed {}, step {}", seed, step));
            crowd.stir();
            crowd.run(1);
            for (const Entity actor : crowd.actors()) ASSERT_FALSE(crowd.in_wall(crowd.box_of(actor), 0.13F));
            ASSERT_EQ(contacts_of(crowd), crowd.contacts_by_brute_force());
            contacts += crowd.physics.contacts().size();

            const Rect area = crowd.somewhere().grown(40);
            std::vector<Entity> expected = crowd.actors();
            const Entity probe = crowd.add(Position{}, Body{.box = area, .layers = 0});
            std::erase_if(expected, [&](Entity actor) { return crowd.gap(actor, probe) >= 0; });
            ASSERT_TRUE(std::ranges::equal(crowd.physics.bodies_in(area, 7), expected));
            crowd.remove(probe);
        }
    }
    EXPECT_GT(contacts, 300U);
}

} // namespace
} // namespace gr::test
