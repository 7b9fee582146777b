#include "yard.hpp"

#include <greenroom/save/data_folder.hpp>
#include <greenroom/world/snapshot.hpp>

#include <gtest/gtest.h>

namespace gr::test {
namespace {

struct Fuse {
    Seconds left{};
    int sparks = 0;

    GREENROOM_SAVED(left)
};
struct Asleep {};

struct Kept : Yard {
    explicit Kept(int sparks = 1) : Yard({" H  ", " H  ", " H  ", "####"}) {
        keeper.keep<Fuse>("fuse");
        keeper.keep<Asleep>("asleep");
        bomb = add(Position{{50, 0}}, Motion{{1, 0}, {0, 10}}, Fuse{Seconds{9}, sparks}, Asleep{});
        keeper.track(bomb, "bomb");
    }

    Entity place(const std::string& key) {
        const Entity entity = add(Position{});
        keeper.track(entity, key);
        return entity;
    }

    Keeper keeper{*this};
    Entity bomb;
};

Snapshot through_a_save(const Snapshot& snapshot) {
    DataFolder folder = DataFolder::in_memory();
    folder.saves().write("slot", snapshot);
    EXPECT_TRUE(folder.flush().at(0).result);
    return folder.saves().read<Snapshot>("slot").value().data;
}

TEST(Snapshot, KeptComponentsComeBackAndGoOnAlike) {
    Kept before;
    before.run(20);
    before.get<Fuse>(before.bomb).left = Seconds{2.5};
    before.registry.remove<Asleep>(before.bomb);

    Kept after(7);
    ASSERT_TRUE(after.keeper.restore(through_a_save(before.keeper.snapshot())));
    EXPECT_EQ(after.get<Fuse>(after.bomb).left, Seconds{2.5});
    EXPECT_EQ(after.get<Fuse>(after.bomb).sparks, 7);
    EXPECT_FALSE(after.registry.all_of<Asleep>(after.bomb));
    EXPECT_EQ(after.get<Position>(after.bomb).before, before.at(before.bomb));
    before.run(20);
    after.run(20);
    EXPECT_EQ(after.at(after.bomb), before.at(before.bomb));
}

TEST(Snapshot, TheGoneStayGoneThroughManySavesAndAChangedMapKeepsWhatIsNew) {
    Kept first;
    first.place("coin");
    first.remove(first.place("coin"));
    first.place("since deleted");
    Snapshot snapshot = first.keeper.snapshot();

    for (int i = 0; i < 2; ++i) {
        Kept next;
        const std::array entities{next.place("coin"), next.place("coin"), next.place("since added")};
        next.set(entities[0], Fuse{});
        EXPECT_TRUE(next.keeper.restore(through_a_save(snapshot)).value().empty());
        next.run(1);
        EXPECT_NE(next.find<Fuse>(entities[0]), nullptr);
        EXPECT_FALSE(next.alive(entities[1]));
        EXPECT_TRUE(next.alive(entities[2]));
        snapshot = next.keeper.snapshot();
    }
}

TEST(Snapshot, EntitiesWithoutKeysAreMadeAgainOnceAndUntrackedOnesAreNot) {
    Kept before;
    for (int i = 0; i < 100; ++i) {
        const Entity dropped = before.add(Position{{static_cast<float>(i), 4}}, Asleep{});
        before.keeper.track(dropped);
        if (i != 30) before.remove(dropped);
    }
    before.add(Position{});
    const Snapshot snapshot = through_a_save(before.keeper.snapshot());

    Kept after;
    const std::vector<Entity> made = after.keeper.restore(snapshot).value();
    ASSERT_EQ(made.size(), 1U);
    EXPECT_EQ(after.at(made[0]), (Vec2{30, 4}));
    EXPECT_TRUE(after.registry.all_of<Asleep>(made[0]));
    EXPECT_EQ(after.keeper.restore(snapshot).value().size(), 1U);
    EXPECT_FALSE(after.alive(made[0]));
}

TEST(Snapshot, ACharacterStaysOnItsLadder) {
    const auto climber_in = [](Kept& world) {
        const Entity climber = world.add(Position{{24, 48}}, Motion{}, Body{hero_box}, Character());
        world.keeper.track(climber, "climber");
        return climber;
    };
    Kept before;
    const Entity first = climber_in(before);
    before.get<Character>(first).intent.move.y = -1;
    before.run(12);
    ASSERT_LT(before.at(first).y, 40);

    Kept after;
    const Entity second = climber_in(after);
    ASSERT_TRUE(after.keeper.restore(through_a_save(before.keeper.snapshot())));
    after.run(30);
    EXPECT_EQ(after.at(second), before.at(first));
}

TEST(Snapshot, AComponentThatDoesNotFitIsNamed) {
    Kept world;
    Snapshot snapshot = world.keeper.snapshot();
    snapshot.placed["bomb"]["fuse"]["left"] = "long";
    const auto restored = world.keeper.restore(snapshot);
    ASSERT_FALSE(restored);
    EXPECT_TRUE(restored.error().message.starts_with("the saved entity 'bomb': fuse: left: "))
        << restored.error().message;
    EXPECT_THROW(world.keeper.keep<Asleep>("fuse"), Bug);
}

} // namespace
} // namespace gr::test
