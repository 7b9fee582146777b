#include "small_game.hpp"

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/renderer.hpp>

#include <algorithm>

namespace gr::test {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);

/// Around the pixels of one colour.
Recti extent_of(const Bitmap& picture, Color color) {
    Vec2i low = picture.size;
    Vec2i high;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            if (picture.at(x, y) != color) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
        }
    }
    return Recti::at(low, high - low);
}

struct TextPicture : testing::Test {
    [[nodiscard]] Bitmap of(const Text& text, const TextStyle& style = {.size = 40}) const {
        Frame frame;
        {
            Canvas canvas(frame, {{240, 90}}, context.typesetter());
            canvas.text(context.strings().translate(text), {10, 10}, style);
        }
        return renderer->capture(frame).value();
    }
    Bitmap of_game() const {
        Frame frame;
        game.draw(frame);
        return renderer->capture(frame).value();
    }
    static Image square(Color color) { return {std::make_shared<Texture>(Bitmap({4, 4}, color)), {0, 0, 4, 4}}; }

    Game game{{.size = {320, 180}, .actions = {jump}, .start = [](Context& at) { at.stack().push<Level>().value(); }}};
    Context& context = game.context();
    std::unique_ptr<Renderer> renderer = Renderer::offscreen().value();
};

TEST_F(TextPicture, ASpanColoursItsLettersAndMovesNone) {
    Bitmap picture = of("H[color=#ff0000]H[/color]H");
    const Recti middle = extent_of(picture, red);
    EXPECT_NEAR(middle.centre().x, extent_of(picture, white).centre().x, 1);
    EXPECT_LT(middle.width, 28);
    for (Color& pixel : picture.pixels) pixel.g = pixel.b = pixel.r;
    EXPECT_TRUE(picture == of("HHH"));
    EXPECT_TRUE(extent_of(of({"{name}", {{"name", "[color=#ff0000]H"}}}), red).empty());
}

TEST_F(TextPicture, AnOutlineSurroundsTheLettersAndAShadowFollowsBoth) {
    const Recti letters = extent_of(of("HH"), white);
    const Bitmap picture = of("HH", {.size = 40, .outline = {3, red}, .shadow = {{4, 5}, blue}});
    EXPECT_EQ(extent_of(picture, white), letters);
    EXPECT_EQ(extent_of(picture, red), letters.grown(3));
    EXPECT_EQ(extent_of(picture, blue).right(), letters.right() + 3 + 4);
    EXPECT_EQ(extent_of(picture, blue).bottom(), letters.bottom() + 3 + 5);
    EXPECT_TRUE(of("[color=red]H[button=jump]",
                   {.color = transparent, .outline = {3, red}, .shadow = {{4, 5}, blue}}) == of(""));
}

TEST_F(TextPicture, AnIconStandsInTheLine) {
    context.typesetter().add_icon("gem", square(green));
    const Bitmap picture = of("[color=#ff0000]H[icon=gem][color=#0000ff]H");
    const Recti icon = extent_of(picture, green);
    EXPECT_EQ(icon.size(), (Vec2i{44, 44}));
    EXPECT_LT(extent_of(picture, red).right(), icon.x);
    EXPECT_GT(extent_of(picture, blue).x, icon.right());
    EXPECT_NEAR(icon.centre().y, extent_of(picture, red).centre().y, 2);
}

TEST_F(TextPicture, AButtonFollowsTheDeviceAndTheBindings) {
    std::vector<Bitmap> seen{of("")};
    const auto expect_new = [&] {
        const Bitmap picture = of("[button=jump]");
        EXPECT_FALSE(std::ranges::contains(seen, picture)) << seen.size();
        seen.push_back(picture);
    };
    expect_new();
    play(game, "pad connect\ntap pad:north");
    expect_new();
    game.handle(PadChanged{.pad = 7, .connected = true, .identity = 7, .style = PadStyle::playstation});
    expect_new();
    context.typesetter().add_icon("pad:south/playstation", square(green));
    EXPECT_EQ(extent_of(of("[button=jump]"), green).size(), (Vec2i{44, 44}));
    play(game, "tap Q");
    EXPECT_TRUE(of("[button=jump]") == seen[1]);
    for (const std::vector<Control>& controls : {std::vector<Control>{Key::k}, {Key::up}, {Key::down}, {}}) {
        context.bindings().bind(jump, controls);
        expect_new();
    }
}

TEST_F(TextPicture, TypingOnlyAddsToThePicture) {
    const Text text = "Hop [button=jump] over the wall";
    TextStyle style{.size = 20, .origin = {0.02F, 0}, .wrap_width = 150};
    const Bitmap whole = of(text, style);
    long before = -1;
    for (const std::size_t revealed : {0, 1, 5, 9, 17, 19}) {
        style.revealed = revealed;
        const Bitmap part = of(text, style);
        const long lit = std::ranges::count_if(part.pixels, [](Color pixel) { return pixel.g > 200; });
        EXPECT_GT(lit, std::exchange(before, lit)) << revealed;
        EXPECT_TRUE(std::ranges::equal(part.pixels, whole.pixels, std::less_equal(), &Color::g, &Color::g)) << revealed;
    }
    EXPECT_TRUE(of(text, style) == whole);
}

TEST_F(TextPicture, ABitmapFontIsDrawnPixelForPixel) {
    const Font font = *context.assets().load<Font>(TINY_FONT).value();
    const Bitmap picture = of("LT", {.size = 16, .font = font, .outline = {2, red}});
    std::string drawn;
    for (int y = 10; y < 24; y += 2, drawn += '\n') {
        for (int x = 8; x < 30; x += 2) drawn += picture.at(x, y) == white ? '#' : picture.at(x, y) == red ? 'o' : '.';
    }
    EXPECT_EQ(drawn, "ooo.ooooooo\n"
                     "o#o.o#####o\n"
                     "o#o.ooo#ooo\n"
                     "o#o...o#o..\n"
                     "o#ooooo#o..\n"
                     "o####oo#o..\n"
                     "ooooooooo..\n");
}

TEST_F(TextPicture, ADialogueShowsItsPortraitAndWordsAndThenItsChoices) {
    ASSERT_TRUE(
        game.stack().push<Dialogue>(Speaker{"", square(green)}, "[color=#0000ff]HHH WWW", Choices{"Yes", "No"}));
    const Color accent = context.theme().accent;
    const auto is_blue = [](Color pixel) { return pixel.b > 200 && pixel.g < 50; };
    const Bitmap first = of_game();
    const Recti plate = extent_of(first, context.theme().panel);
    EXPECT_GT(plate.y, 80);
    EXPECT_EQ(extent_of(first, green).size(), (Vec2i{64, 64}));
    EXPECT_EQ(first.at(160, 40), level_color);
    EXPECT_TRUE(std::ranges::none_of(first.pixels, is_blue));
    EXPECT_TRUE(extent_of(first, accent).empty());

    play(game, "wait 30");
    const Bitmap last = of_game();
    EXPECT_TRUE(std::ranges::any_of(last.pixels, is_blue));
    EXPECT_FALSE(extent_of(last, accent).empty());
    EXPECT_LT(extent_of(last, accent).bottom(), plate.y);
}

} // namespace
} // namespace gr::test
