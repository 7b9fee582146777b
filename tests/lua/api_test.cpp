#include "scripted.hpp"

namespace gr::test {
namespace {

using GameApi = Scripted;

struct Shop : MenuScene {
    using Reply = int;

    Shop(Context& game, int price) : MenuScene(game) {
        button("Buy", [this, price] { close_with(-price); });
    }
};

TEST_F(GameApi, ConvertsArgumentsAndResults) {
    api.add("describe(count, weight, name, extra)", "",
            [](const Scene& scene, int count, float weight, const std::string& name, std::optional<bool> extra) {
                return format("{} {} {} {} {}", scene.name(), count, weight, name, extra.value_or(true));
            });
    api.add("swap(pair)", "",
            [](Scene&, const lua::Data& pair) { return lua::Data::Table{{1, pair[2]}, {2, pair[1]}}; });
    EXPECT_EQ(output_of("print(game.describe(2.0, 3, 'x'), table.unpack(game.swap { 'a', false }))"),
              "Main 2 3 x true false a");
    EXPECT_TRUE(has(error_of("game.describe(2.5)"), "game.describe: argument 1 must be an integer, not 2.5"));
    EXPECT_TRUE(has(error_of("game.describe(1 << 40)"), "must be an integer from -2147483648 to 2147483647"));
    api.add("shade(level)", "", [](Scene&, unsigned char) {});
    EXPECT_TRUE(has(error_of("game.shade(300)"), "argument 1 must be an integer from 0 to 255, not 300"));
    EXPECT_TRUE(has(error_of("game.describe(1, 1)"), "argument 3 must be a string, not nil"));
}

TEST_F(GameApi, LetsAScriptWaitForATaskOrAScene) {
    api.add_scene<Shop, int>();
    api.add("walk(place)", "", [](Scene&, const std::string& place) -> TaskOf<std::string> {
        co_await wait(1s);
        co_return "at the " + place;
    });
    start("function scene.enter() print(game.walk('door'), gr.open('Shop', 4)) end");
    play("wait 58\nexpect stack Base>Main>Shop\nchoose Buy");
    EXPECT_EQ(printed, "at the door\t-4");
}

TEST_F(GameApi, GivesNilForASceneThatACutsceneClosedWithAnotherKindOfResult) {
    api.add_scene<Shop, int>();
    save("closing.lua", "gr.close('sold out')");
    start("function scene.enter() print(gr.open('Shop', 4) == nil) end");
    auto& shop = *game->stack().find<Shop>();
    shop.start([&] { return lua::run(shop, "closing.lua"); });
    play("wait 1\nexpect stack Base>Main");
    EXPECT_EQ(printed, "true");
}

TEST_F(GameApi, KeepsFunctionsThatChangeTheGameFromDrawing) {
    api.add("look()", "", [](const Scene&) {});
    api.add("touch()", "", [](Scene&) {});
    start("function scene.draw() game.look()\ngame.touch() end");
    draw();
    EXPECT_TRUE(has(errors.at(0), "main.lua:2: game.touch: it cannot be called while drawing"));
}

TEST_F(GameApi, TurnsFailuresIntoErrorsAndSkipsNoDestructor) {
    const auto held = std::make_shared<int>();
    api.add("fail()", "", [&](Scene&) -> Result<> { return fail("no gold ({})", std::shared_ptr(held).use_count()); });
    api.add("trip()", "", [&](Scene&) -> Task {
        const auto share = held; // NOLINT(performance-unnecessary-copy-initialization): its end is tested
        co_await next_tick();
        throw std::runtime_error("fell over");
    });
    EXPECT_TRUE(has(error_of("game.fail()"), "main.lua:1: game.fail: no gold (2)"));
    EXPECT_TRUE(has(error_of("game.trip()"), "main.lua:1: fell over"));
    EXPECT_EQ(held.use_count(), 1);
}

TEST_F(GameApi, LetsNoScriptHideABug) {
    api.add("slip()", "", [](Scene&) { require(false, "a mistake"); });
    EXPECT_THROW(start("function scene.update() pcall(game.slip) end"), Bug);
    EXPECT_THROW(api.add("slip()", "", [](Scene&) {}), Bug);
    EXPECT_THROW(api.add("two(a)", "", [](Scene&, int, int) {}), Bug);
}

TEST_F(GameApi, IsAnnotatedBesideTheBuiltInFunctions) {
    api.add_scene<Shop, int>();
    api.add("walk(place, speed)", "Goes there.",
            [](Scene&, const std::string&, std::optional<float>) -> TaskOf<bool> { co_return true; });
    const std::string annotations = api.annotations();
    EXPECT_TRUE(annotations.starts_with("---@meta\n"));
    EXPECT_TRUE(has(annotations, R"(---@alias gr.SceneName string|"Shop")"));
    EXPECT_TRUE(has(annotations, "---Goes there.\n---@async\n---@param place string\n---@param speed number?\n"
                                 "---@return boolean\nfunction game.walk(place, speed) end\n"));

    // They are Lua, and declare just the functions that there are.
    const std::string list = "for _, t in ipairs { gr, scene, menu, input, draw, game } do "
                             "for name in pairs(t) do print(name) end end";
    EXPECT_EQ(output_of(annotations + list), output_of(list));
}

} // namespace
} // namespace gr::test
