// A program of its own, since it replaces the global allocator.
#include "small_game.hpp"
#include "support/allocations.hpp"

namespace gr::test {
namespace {

/// Waits in every way that there is.
struct Busy : Level {
    float value = 0;

    explicit Busy(Context& game) : Level(game) {
        after(1h, [] {});
        every(50ms, [] {});
        tween(value, 1, 1h);
        start([]() -> Task { co_await wait(1h); });
        start([] { return until([] { return false; }); });
        start([]() -> Task {
            while (true) co_await next_tick();
        });
    }
};

long allocations_in_steady_frames(Game& game) {
    Frame frame;
    const auto run = [&] {
        for (int i = 0; i < 200; ++i) {
            game.frame(Seconds(1.0 / 144));
            game.draw(frame);
        }
    };
    run();
    const long before = allocations();
    run();
    return allocations() - before;
}

TEST(Allocation, AFrameInWhichNothingChangesAllocatesNothing) {
    Game game(starting<Busy>());
    game.set_picture_size({640, 360});
    EXPECT_GT(allocations(), 0);
    game.handle(ControlChanged{Key::space, true});
    EXPECT_EQ(allocations_in_steady_frames(game), 0);

    game.handle(ControlChanged{Key::p, true});
    ASSERT_EQ(game.stack().names(), "Busy>Pause");
    EXPECT_EQ(allocations_in_steady_frames(game), 0);
}

/// With a list and a line of text that are both too long to show whole.
struct Crowded : MenuScene {
    std::string player = std::string(80, 'm');

    explicit Crowded(Context& game) : MenuScene(game, "Crowded") {
        add<ui::TextField>("Name", player);
        add<ui::ProgressBar>(0.5F);
        auto& list = add<ui::List>();
        for (int row = 0; row < 100; ++row) list.add<ui::Button>(Text("Row {n}", {{"n", row}}), ui::Handler<>());
    }
};

TEST(Allocation, NorDoesOneOfADialogue) {
    Game game(starting<Dialogue>(Speaker{"Gran"}, "[color=gold]Press[/color] [button=menu back]\n2\n3\n4"));
    EXPECT_EQ(allocations_in_steady_frames(game), 0);
}

TEST(Allocation, NorDoesOneOfAnyMenu) {
    Game game({.start = [](Context& context) { context.stack().push<Crowded>().value(); }});
    game.set_picture_size({1280, 720});
    EXPECT_EQ(allocations_in_steady_frames(game), 0);
    game.stack().push<SettingsScene>().value();
    game.stack().push<ControlsScene>().value();
    game.stack().push<SaveSlotsScene>(SlotUse::save, std::vector<Slot>{{.name = "1", .summary = "Caves"}}).value();
    EXPECT_EQ(allocations_in_steady_frames(game), 0);
}

} // namespace
} // namespace gr::test
