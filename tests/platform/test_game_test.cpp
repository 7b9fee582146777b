#include "support/files.hpp"

#include <greenroom/greenroom.hpp>
#include <greenroom/platform/test_game.hpp>

#include <gtest/gtest.h>

namespace {

struct Counter : gr::Scene {
    explicit Counter(gr::Context& game) : Scene(game) {
        expose("count", [this] { return count; });
    }
    void update(const gr::Tick& tick) override { count += static_cast<int>(tick.input.pressed(gr::menu::confirm)); }
    void draw(gr::Canvas& canvas) const override {
        canvas.fill({0, 0, 8.0F * static_cast<float>(count), 4}, gr::white);
    }

    int count = 0;
};

struct Unloadable : gr::Scene {
    explicit Unloadable(gr::Context& game) : Scene(game) { load<gr::Image>("missing.png"); }
};

std::string thrown_by(const auto& action) try {
    action();
    return "";
} catch (const std::runtime_error& error) {
    return error.what();
}

TEST(TestGame, PlaysCommandsAndComparesPictures) {
    const gr::test::TempFolder folder;
    const gr::Path picture = folder / "one.png";
    gr::TestGame first(gr::starting_with<Counter>({.size = {64, 32}}));
    EXPECT_EQ(first.play("tap Space\nwait 1\nprint count"), "count=1\n");
    EXPECT_TRUE(first.difference_from(picture).ends_with("one.actual.png"));
    std::filesystem::rename(folder / "one.actual.png", picture);

    gr::TestGame game(gr::starting_with<Counter>({.size = {64, 32}}), {.seed = 1});
    game.play("tap Space\nwait 1");
    EXPECT_EQ(game.value("count"), "1");
    EXPECT_EQ(game.difference_from(picture), "");

    const std::string compare = gr::format("compare \"{}\"\n", gr::to_utf8(picture));
    EXPECT_TRUE(thrown_by([&] { game.play(compare + "tap Space\nwait 1\n" + compare); })
                    .contains(gr::format("line 4: {}: the picture differs from it in 32 pixels, first at 8, 0",
                                         gr::to_utf8(picture))));
}

TEST(TestGame, ThrowsWhatGoesWrong) {
    gr::TestGame game(gr::starting_with<Counter>());
    EXPECT_EQ(thrown_by([&] { game.play("expect count 2"); }),
              "script: line 1: expected count to be '2', but it is '0'");
    EXPECT_TRUE(thrown_by([] { gr::TestGame(gr::starting_with<Unloadable>()).play(""); }).contains("missing.png"));
}

} // namespace
