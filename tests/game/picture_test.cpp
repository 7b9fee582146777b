#include "small_game.hpp"

#include <greenroom/platform/renderer.hpp>

#include <algorithm>

namespace gr::test {
namespace {

struct Picture : testing::Test {
    Bitmap of(const Game& game, double alpha = 1) const {
        Frame frame;
        game.draw(frame, alpha);
        return renderer->capture(frame).value();
    }
    /// Halfway through a transition from the blue Title to the red Level.
    Bitmap halfway(const Transition& transition) const {
        Game game(starting<Title>(std::optional(transition)));
        play(game, "tap Return\nwait 30\nexpect stack Title>Level");
        return of(game);
    }

    std::unique_ptr<Renderer> renderer = Renderer::offscreen().value();
    const Bitmap all_level{{160, 90}, level_color};
};

TEST_F(Picture, S5ASwitchInAFrameWithNoTickDrawsTheNewScene) {
    Game game(starting<Title>());
    play(game, "tap Return\nexpect tick 0");
    EXPECT_TRUE(of(game) == all_level);
}

TEST_F(Picture, T3NoFrameOfAFadeShowsTheNewSceneEarly) {
    Game game(starting<Title>(std::optional(fade(300ms))));
    play(game, "tap Return");
    std::vector<int> blue_less_red;
    for (int tick = 0; tick <= 18; ++tick, game.tick()) {
        for (const double alpha : {0.0, 0.5, 1.0}) {
            const Color color = of(game, alpha).at(80, 45);
            EXPECT_EQ(tick < 9 ? color.r : color.b, 0) << tick;
            blue_less_red.push_back(color.b - color.r);
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(blue_less_red, std::greater()));
    EXPECT_EQ(blue_less_red.front(), 255);
    EXPECT_EQ(blue_less_red.back(), -255);
}

TEST_F(Picture, TheOldSceneIsAPictureWhileTheNewOneIsRevealed) {
    const Color mixed = halfway(cross_fade(1s)).at(80, 45);
    EXPECT_NEAR(mixed.r, 128, 2);
    EXPECT_NEAR(mixed.b, 128, 2);

    const Bitmap slid = halfway(slide(1s, Direction::left));
    EXPECT_EQ(slid.at(79, 45), title_color);
    EXPECT_EQ(slid.at(80, 45), level_color);

    const Bitmap wiped = halfway(wipe(1s, Direction::down));
    EXPECT_EQ(wiped.at(80, 44), level_color);
    EXPECT_EQ(wiped.at(80, 45), title_color);
}

TEST_F(Picture, APausedGameIsDimmedAndDrawsTheSameFrameEveryTime) {
    Game game(starting<Level>());
    play(game, "tap P");
    EXPECT_NEAR(of(game).at(0, 0).r, 108, 2);

    Frame first;
    Frame later;
    game.draw(first);
    game.frame(40ms);
    game.draw(later);
    EXPECT_TRUE(first == later);
}

TEST_F(Picture, ANestedStackIsDrawnIntoItsArea) {
    struct Phone : Scene {
        Stack& inner = nest();
        explicit Phone(Context& game) : Scene(game) { inner.push<Level>(); }
        void draw(Canvas& canvas) const override { inner.draw(canvas, {80, 0, 80, 45}); }
    };
    const Bitmap picture = of(Game(starting<Phone>()));
    EXPECT_EQ(std::ranges::count(picture.pixels, level_color), 80 * 45);
    EXPECT_EQ(picture.at(80, 44), level_color);
}

} // namespace
} // namespace gr::test
