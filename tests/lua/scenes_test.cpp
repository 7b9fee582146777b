#include "scripted.hpp"

#include <greenroom/draw/image_file.hpp>

namespace gr::test {
namespace {

using Scenes = Scripted;

static_assert(lua::File<"menus/game_over.lua">::scene_name == "GameOver");

TEST_F(Scenes, GetTheCallbacksOfTheStackInOrder) {
    save("some/next-room.lua", R"(
        local name, door = ...
        print("load", name, door.key[2])
        function scene.enter() print("in") gr.close() end
        function scene.leave() print("out") end)");
    EXPECT_EQ(output_of(R"(
        for _, name in ipairs { "pause", "resume", "leave" } do scene[name] = function() print(name) end end
        function scene.enter() print("enter") gr.push("some/next-room.lua", "hall", { key = { 1, 2.5 } }) end
        function scene.update(dt) print(dt == 1 / 60) gr.close() end)"),
              "enter load hall 2.5 pause in out resume true leave");
}

TEST_F(Scenes, MakeEveryRequestAndAreNamedAfterTheirFiles) {
    save("game_over.lua", R"(
        menu.button("Push", function() gr.push("game_over.lua") end)
        menu.button("Replace", function() gr.replace(gr.wipe(0.1, "up"), "last.lua") end)
        menu.button("Pop", function() gr.pop_to("main.lua") end)
        menu.button("Restart", function() gr.close() gr.replace("last.lua") end))");
    save("last.lua", R"(
        menu.button("Set", function() gr.set(gr.fade(), "game_over.lua") end)
        menu.button("Quit", gr.quit))");
    start(R"(menu.button("Go", function() gr.push("game_over.lua") end))");
    play(R"(choose Go
            choose Push
            expect stack Base>Main>GameOver>GameOver
            choose Pop
            choose Go
            choose Restart
            expect stack Base>Last
            choose Set
            until GameOver
            choose Replace
            until Last
            expect stack Last
            choose Quit)");
    EXPECT_TRUE(game->finished());
}

TEST_F(Scenes, WaitForTimeThatStandsStillWhileTheyAreCovered) {
    start(R"(
        local log = ""
        scene.expose("log", function() return log end)
        gr.after(0.5, function() log = log .. "a" end)
        local beat = gr.every(0.4, function() log = log .. "b" end)
        gr.start(function(mark)
            assert(math.abs(gr.wait(1) - 1) < 1e-6)
            beat:cancel()
            log = log .. mark
            gr.after(1, function() end):wait()
            log = log .. tostring(beat:active())
        end, "!"))");
    play("wait 28\nexpect log ba");
    game->stack().push<Base>();
    play("wait 200\nexpect log ba\ntap Escape\nwait 30\nexpect log bab!\nwait 60\nexpect log bab!false");
}

TEST_F(Scenes, WaitForTheResultOfADialog) {
    save("pick.lua", R"(menu.button("Sword", function() gr.close(gr.fade(), { item = "sword" }) end))");
    start(R"(menu.button("Ask", function()
                 local picked = gr.open("pick.lua")
                 print(picked and picked.item, select(2, pcall(gr.confirm, "Sure?")))
             end))");
    play("choose Ask\nchoose Sword\nuntil Confirm\nchoose Yes\nchoose Ask\ntap Escape\ntap Escape");
    EXPECT_EQ(printed, "sword\ttrue nil\tfalse");
}

TEST_F(Scenes, WaitForTheDialogueBox) {
    save("gran.png", encode_png(Bitmap({8, 8}, white)).value());
    start(R"(local gran = { name = "Gran", portrait = gr.image("gran.png") }
             function scene.enter()
                 print(gr.say("Ada", "Hello"), gr.say(gran, "Soup?", { "Yes", "Later" }), gr.say(nil, "Bye") == nil)
             end)");
    play("expect dialogue Hello\nchoose OK\nexpect dialogue Soup?\nchoose Later\ntap Escape\nexpect stack Base>Main");
    EXPECT_EQ(printed, "1\t2\ttrue");
}

TEST_F(Scenes, GetNilAndNotNothingFromAWait) {
    save("pause.lua", "menu.label('Paused')");
    start(R"(gr.start(function(...)
                 print(select("#", ...), tostring(gr.open("pause.lua")), tostring(gr.say(nil, "Hello")))
             end))");
    play("tap Escape\ntap Escape");
    EXPECT_EQ(printed, "0\tnil\tnil");
}

TEST_F(Scenes, GiveTheirResultToCpp) {
    save("sum.lua", "local a, b = ... function scene.enter() gr.close(a + b.n) end");
    open_game();
    std::optional<lua::Data> reply;
    game->context().clock().start(
        [&]() -> Task { reply = co_await game->stack().open<lua::File<"sum.lua">>(2, lua::Data::Table{{"n", 3}}); });
    EXPECT_EQ(reply, lua::Data(5));
}

TEST_F(Scenes, SeeEachPressOnceAndPauseOnRequest) {
    save("pause.lua", R"(menu.close_on("pause") menu.button("Resume", gr.close))");
    start(R"(
        local pressed, held, released = 0, 0, 0
        scene.phase = "playing"
        scene.pause_with("pause", "pause.lua")
        scene.expose("jump", function() return pressed .. "/" .. held .. "/" .. released end)
        function scene.update()
            if input.pressed("jump") then pressed = pressed + 1 end
            if input.released("jump") then released = released + 1 end
            held = held + math.floor(input.axis("menu left", "jump"))
        end)");
    EXPECT_EQ(game->stack().phase(), Phase::playing);
    play("down J\nwait 3\nup J\nwait 2\nexpect jump 1/3/1\ntap P\nexpect stack Base>Main>Pause");
    EXPECT_EQ(game->stack().phase(), Phase::paused);
    play("tap P\nexpect stack Base>Main\nwindow blur\nexpect stack Base>Main>Pause");
}

TEST_F(Scenes, PauseRatherThanGoBack) {
    save("pause.lua", "menu.label('Paused')");
    start(R"(menu.label("Score") scene.pause_with("menu back", "pause.lua"))");
    play("tap Escape\nexpect stack Base>Main>Pause");
}

TEST_F(Scenes, AreNoMenuOnceItIsCleared) {
    start(R"(menu.button("Start", menu.clear))");
    play("choose Start\ntap Escape\nexpect stack Base>Main");
    EXPECT_EQ(game->form(), nullptr);
}

TEST_F(Scenes, CanLetTheSceneBelowRun) {
    save("over.lua", "scene.run_below = true");
    start(R"(scene.expose("now", function() return gr.now() > 1 end) gr.push("over.lua"))");
    play("wait 70\nexpect stack Base>Main>Over\nexpect now true");
}

TEST_F(Scenes, HaveMenusWithFields) {
    start(R"(
        local function build()
            menu.clear()
            menu.toggle("Shake", true, print)
            menu.slider("Speed", 0.5, function(speed) print(("%.2f"):format(speed)) end)
            menu.choice("Level", { "Easy", "Hard" }, 1, print)
            menu.button("Again", build)
        end
        build()
        function scene.back() print("back") end)");
    play("choose Shake\ntap Down\ntap Right\nchoose Level\nchoose Again\nexpect focus Again\ntap Escape");
    EXPECT_EQ(printed, "false 0.55 2 back");
    EXPECT_EQ(value("stack"), "Base>Main");
}

TEST_F(Scenes, DrawSprites) {
    save("sheet.png", encode_png(Bitmap({32, 8}, white)).value());
    start(R"(
        local cells = gr.image("sheet.png"):cells(8, 8)
        function scene.draw()
            draw.sprite(cells[#cells], 10, 20)
            draw.camera(0, 0)
            draw.sprite(cells[1], 0, 0, { origin = "centre", scale = 2, tint = 0xff0000 })
        end)");
    const std::vector<Quad> quads = draw().lists.front().quads;
    ASSERT_EQ(quads.size(), 2U);
    EXPECT_EQ((Vec2{quads[0].left, quads[0].bottom}), (Vec2{10, 28}));
    EXPECT_EQ(quads[0].source.x - quads[1].source.x, 24);
    EXPECT_EQ((Vec2{quads[1].left, quads[1].bottom}), (Vec2{312, 188}));
    EXPECT_EQ(quads[1].tint, rgb(0xff0000));
}

TEST_F(Scenes, ReadMapsAndRunTheirTriggers) {
    save("maps/cave.tmx", R"(<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
        <objectgroup name="things"><object id="7" name="chest" x="8" y="4" width="8" height="8"><properties>
            <property name="script" type="file" value="../triggers/chest.lua"/>
            <property name="gold" type="int" value="3"/>
        </properties></object></objectgroup></map>)");
    save("triggers/chest.lua", "local chest = ... gr.wait() return chest.name, chest.properties.gold");
    EXPECT_EQ(output_of(R"(
        local cave = gr.map("maps/cave.tmx")
        local chest = cave:objects()[1]
        print(chest.properties.script, cave:has_tile("things", 0, 0), cave:size())
        function scene.enter() print(gr.run(chest.properties.script, chest)) end)"),
              "triggers/chest.lua false 32 16 chest 3");
}

TEST_F(Scenes, RequireAModuleOnce) {
    save("lib/util.lua", "print(...) return { n = 4 }");
    EXPECT_EQ(output_of("print(require('lib.util') == require('lib.util'), require('lib.util').n)"), "lib.util true 4");
}

TEST_F(Scenes, ReadTheSameWithABomOrCrlf) {
    EXPECT_EQ(output_of("\xEF\xBB\xBFprint(#[[a\r\nb]])\r\n\r\nprint('门')\r\n"), "3 门");
    start("\xEF\xBB\xBF\r\n\r\nerror('here')\r\n");
    EXPECT_TRUE(has(errors.at(0), "main.lua:3: here"));
}

using Cutscenes = Scripted;

TEST_F(Cutscenes, RunOnTheClockOfACppSceneAndGiveTheirResult) {
    save("toll.lua", "gr.after(2, function() print('late') end) gr.wait(1) return gr.confirm('Pay?') and ...");
    open_game();
    auto& scene = *game->stack().find<Base>();
    std::optional<lua::Data> paid;
    scene.start([&]() -> Task { paid = co_await lua::run(scene, "toll.lua", {5}); });
    play("wait 59\nexpect stack Base\nwait 1\nexpect stack Base>Confirm\nwait 200\nchoose Yes");
    EXPECT_FALSE(paid);
    play("wait 60");
    EXPECT_EQ(paid, lua::Data(5));
    EXPECT_EQ(printed, "late");
}

TEST_F(Cutscenes, EndWithTheTaskThatAwaitsThem) {
    save("beat.lua", "gr.every(0, function() print('beat') end) gr.wait(0.1) print('end')");
    open_game();
    auto& scene = *game->stack().find<Base>();
    const Job job = scene.start([&] { return lua::run(scene, "beat.lua"); });
    play("wait 2");
    job.cancel();
    play("wait 20");
    EXPECT_EQ(printed, "beat beat");
}

TEST_F(Cutscenes, ShowTheirErrorAndGiveNil) {
    save("late.lua", "gr.wait()\nmenu.label('no')");
    save("typo.lua", "if then");
    save("odd.lua", "return print");
    for (const auto& [file, error] : {std::pair("late.lua", "late.lua:2: menu.label: only a file that is a scene"),
                                      {"typo.lua", "typo.lua:1:"},
                                      {"odd.lua", "odd.lua: its result: only plain data"},
                                      {"none.lua", "none.lua: cannot open"}}) {
        open_game();
        auto& scene = *game->stack().find<Base>();
        std::optional<lua::Data> result;
        scene.start([&]() -> Task { result = co_await lua::run(scene, file); });
        play("wait 2\nexpect stack Base>ScriptError\nchoose OK\nexpect stack Base");
        EXPECT_EQ(result, lua::Data());
        ASSERT_EQ(errors.size(), 1U);
        EXPECT_TRUE(has(errors[0], error));
    }
}

} // namespace
} // namespace gr::test
