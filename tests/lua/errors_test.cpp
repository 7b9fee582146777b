#include "scripted.hpp"

#include <greenroom/draw/image_file.hpp>

namespace gr::test {
namespace {

using Errors = Scripted;

TEST_F(Errors, ShowFileLineAndTracebackOnceAndStopTheScript) {
    start(R"(local function hurt(hero)
                 hero.health = 0
             end
             gr.every(0, function() print("beat") end)
             function scene.update()
                 hurt()
             end)");
    play("wait 30\nexpect stack Base>Main>ScriptError");
    EXPECT_EQ(errors, std::vector<std::string>{"main.lua:2: attempt to index a nil value (local 'hero')\n"
                                               "  main.lua:2: in hurt\n"
                                               "  main.lua:6: in the function at line 5"});
    EXPECT_EQ(printed, "beat");
    play("choose Retry\nwait 1\nexpect stack Base>Main>ScriptError\ntap Escape\nexpect stack Base\nchoose Stay");
    EXPECT_EQ(printed, "beat beat");
}

TEST_F(Errors, InTheOnlySceneOfferToQuit) {
    save("only.lua", "function scene.update() error({}) end");
    start("gr.set('only.lua')");
    play("tap Escape\nexpect stack Only>ScriptError\nchoose Quit");
    EXPECT_TRUE(has(errors.at(0), "only.lua:1: an error that is a table value"));
    EXPECT_TRUE(game->finished());
}

TEST_F(Errors, InTheLoadLeaveTheStackAsItWas) {
    for (const auto& [source, error] : {std::pair("\nlocal = 1", "main.lua:2: <name> expected"),
                                        {"gr.push('main.lua')\nassert(false, 'no')", "main.lua:2: no"},
                                        {"while true do end", "main.lua:1: the script ran more than"},
                                        {"gr.wait(1)", "a scene cannot wait while it loads"},
                                        {"coroutine.yield()", "a scene cannot wait while it loads"},
                                        {"gr.image('none.png')", "none.png"},
                                        {"require('main')", "main.lua"},
                                        {"scene.phase = 'dancing'", "main.lua: scene.phase must be"},
                                        {"\x1bLuaT", "main.lua: it is compiled"}}) {
        start(source);
        play("expect stack Base>Message\nchoose OK\nexpect stack Base");
        ASSERT_EQ(errors.size(), 1U) << source;
        EXPECT_TRUE(has(errors[0], error));
    }
}

TEST_F(Errors, OfEveryCallbackReachTheDialog) {
    for (const char* source :
         {"function scene.draw() gr.close() end", "function scene.draw() math.random() end",
          "function scene.draw() coroutine.yield() end", "scene.draw = 3",
          "scene.expose('x', function() while true do end end)", "scene.expose('x', function() return print end)",
          "gr.after(0, error)", "gr.start(function() gr.wait() gr.start(error) end)",
          "function scene.pause() error() end function scene.enter() gr.message('Hi') end"}) {
        start(source);
        for (int i = 0; i < 3; ++i) {
            draw();
            play("print hash\nwait 1");
        }
        EXPECT_EQ(game->stack().top()->name(), "ScriptError") << source;
        EXPECT_EQ(errors.size(), 1U) << source;
        play("choose Back\nexpect stack Base");
    }
}

TEST_F(Errors, OfASceneThatHasGoneAreStillShown) {
    start("function scene.enter() gr.close() end function scene.leave() error('late') end");
    play("expect stack Base>ScriptError\nchoose OK\nexpect stack Base");
}

TEST_F(Errors, OnAFullStackCanBeLeftWithBack) {
    api.limits.bytes = 64 << 20;
    save("main.lua", "function scene.update() error() end");
    open_game();
    while (game->stack().scenes().size() + 1 < flow::Stack::most_scenes) game->stack().push<Base>();
    game->stack().push<lua::File<"main.lua">>();
    play("wait 3\ntap Escape");
    EXPECT_EQ(game->stack().top()->name(), "Base");
}

TEST_F(Errors, NameTheFunctionAndTheArgument) {
    for (const auto& [body, error] :
         {std::pair("gr.wait('soon')", R"(main.lua:1: gr.wait: argument 1 must be a number of seconds, not "soon")"),
          {"gr.after(0 / 0, print)", "argument 1 must be a number of seconds"},
          {"gr.after(1)", "argument 2 must be a function, not nil"},
          {"gr.play('a.ogg', { volume = {} })", "volume must be a finite number, not a table"},
          {"gr.slide(1, 'sideways')", "must be one of left, right, up, down"},
          {"input.held('fly')", R"(not "fly")"},
          {"gr.push('Nowhere')", "neither a .lua file nor a scene"},
          {"gr.push('main.lua', print)", "argument 2: only plain data"},
          {"local t = {} t[1] = t gr.close(t)", "a table is inside itself"},
          {"gr.run('../main.lua')", "not a path inside the folder of assets"},
          {"gr.image('/a.png')", "not a path inside the folder of assets"},
          {"gr.image('none.png')", "none.png: cannot open"},
          {"gr.after(1, print).cancel(gr.fade())", "argument 1 must be a job"},
          {"draw.cover(0)", "only from scene.draw"},
          {"coroutine.wrap(gr.wait)()", "use gr.start"},
          {"table.sort({ 1, 2 }, function() gr.wait() end)", "cannot wait inside a built-in function"}})
        EXPECT_TRUE(has(error_of(body), error));
}

TEST_F(Errors, WithNoLineNameTheFileAndWhatIsWrong) {
    for (const auto& [source, error] :
         {std::pair("scene.update = 5", "main.lua: scene.update must be a function, not a number"),
          {"scene.draw = {}", "main.lua: scene.draw must be a function, not a table"},
          {"scene.expose('x', gr.fade)", "main.lua: gr.fade: it cannot be called"},
          {"scene.expose('x', function() return print end)", R"(main.lua: the exposed value "x": only plain data)"},
          {"gr.after(0, error)", "main.lua: an error that is a nil value"},
          {"function scene.enter()\ngr.start(scene.enter) end", "main.lua:2: C stack overflow"}}) {
        api.limits = {};
        start(source);
        draw();
        play("print hash");
        ASSERT_EQ(errors.size(), 1U) << source;
        EXPECT_TRUE(errors[0].starts_with(error)) << errors[0];
    }
    EXPECT_EQ(output_of("scene.enter = setmetatable({}, { __call = function() print('in') end })"), "in");
}

TEST_F(Errors, OfRequireNameItAndACycle) {
    save("a.lua", "require('lib.b')");
    save("lib/b.lua", "return require('a')");
    EXPECT_TRUE(has(error_of("require('none')"), "main.lua:1: require: "));
    EXPECT_TRUE(has(error_of("pcall(require, 'lib.b') require('a')"),
                    "lib/b.lua:1: require: files need each other in a cycle: a.lua > lib/b.lua > a.lua"));
}

TEST_F(Errors, AreAllThatOddArgumentsCause) {
    api.limits = {.instructions = std::int64_t{1} << 40};
    save("a.png", encode_png(Bitmap({8, 8}, white)).value());
    save("a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>
        <layer name="a.png" width="2" height="1"><data encoding="csv">1,1</data></layer></map>)");
    start(R"(
        local image, map = gr.image("a.png"), gr.map("a.tmx")
        local numbers = { 0, 1, -1, 0.5, 7, 1e-30, 1e9, -1e30, 3e38, 0 / 0, math.huge, math.mininteger }
        local others = { "", "a.png", "jump", "\xff\0[color=", "top", true, print, { "a" }, image, map, gr.fade() }
        local fields = { "size", "scale", "degrees", "opacity", "wrap_width", "volume", "pitch", "pan" }
        local function any(list) return list[math.random(#list)] end
        local function odd()
            local kind = math.random(8)
            return kind < 6 and any(numbers) or kind < 8 and any(others) or { [any(fields)] = any(numbers) }
        end
        local function calls_of(functions)
            local calls = {}
            for _, f in pairs(functions) do
                for _ = 1, 60 do
                    local first = any { image, map, "a.png", odd(), odd(), odd() }
                    table.insert(calls, { f, table.unpack({ first, odd(), odd(), odd(), odd() }, 1, math.random(5)) })
                end
            end
            return function() for _, call in ipairs(calls) do pcall(table.unpack(call)) end end
        end
        scene.draw = calls_of(draw)
        scene.enter = calls_of { menu.label, menu.slider, menu.choice, menu.toggle, menu.close_on, input.axis, gr.play,
                                 gr.music, gr.tr, gr.fade, gr.wipe, image.part, image.cells, map.has_tile })");
    draw();
    EXPECT_EQ(errors, std::vector<std::string>());
    EXPECT_EQ(value("stack"), "Base>Main");
}

TEST_F(Errors, CanBeCaught) {
    EXPECT_EQ(output_of(R"(
        function scene.enter()
            print(pcall(gr.wait, -1) == false, pcall(math.max, 1, 2))
            print(xpcall(function(n) gr.wait() error(n) end, function(e) return e + 1 end, 1))
            print(xpcall(math.min, print, 3, 4))
            print(pcall(coroutine.wrap(function() error("x", 0) end)))
            for n in coroutine.wrap(function() coroutine.yield(1) coroutine.yield(2) end) do print(n) end
        end)"),
              "true true 2 false 2 true 3 false x 1 2");
}

struct Reloads : Scripted {
    void edit(std::string_view file, std::string_view source) {
        save(file, source);
        game->reload_changed_files();
    }

    static std::string counting(int by) {
        return format(R"(
            local state = scene.keep {{ count = 0, by{0} = true }}
            assert(state.by{0})
            scene.expose("count", function() return state.count end)
            gr.every(0, function() state.count = state.count + {0} end)
            menu.button("First", print)
            menu.button("Second", function() state.count = nil + 1 end))",
                      by);
    }
};

TEST_F(Reloads, RunTheNewFileInPlaceWithWhatWasKept) {
    start(counting(1));
    play("tap Down\nexpect count 2");
    edit("main.lua", counting(100));
    play("wait 1\nexpect stack Base>Main\nexpect count 102\nexpect focus Second");
    EXPECT_EQ(game->form()->focusable().size(), 2U);

    edit("main.lua", ""); // as an editor may leave it for a moment
    edit("main.lua", counting(1000));
    play("wait 1\nexpect count 1102");
}

TEST_F(Reloads, KeepWhatWasRemovedAwayAndMakeHandlesAnew) {
    const std::string source = R"(
        local s = scene.keep { shield = true, "k1", "k2", runs = 0, way = gr.fade(), hero = { say = print } }
        s.runs = s.runs + 1
        print(s.runs, s.shield, #s, getmetatable(s.way), s.hero.say == print)
        s.shield, s[2] = nil)";
    start(source);
    edit("main.lua", source);
    edit("main.lua", source);
    std::ranges::replace(printed, '\t', ' ');
    EXPECT_EQ(printed, "1 true 2 Transition true 2 nil 1 Transition true 3 nil 1 Transition true");
}

TEST_F(Reloads, OfABrokenFileKeepTheOldOne) {
    start(counting(1));
    edit("main.lua", "if if");
    play("wait 1\nexpect stack Base>Main>ScriptError");
    edit("main.lua", counting(100) + "\nerror('oops')");
    play("wait 1\nexpect stack Base>Main>ScriptError\nchoose OK\nexpect stack Base>Main\nexpect count 5");
    EXPECT_EQ(errors.size(), 2U);
    EXPECT_EQ(game->form()->focusable().size(), 2U);
}

TEST_F(Reloads, MendAScriptThatHasStopped) {
    start(counting(1));
    play("choose Second\nexpect stack Base>Main>ScriptError");
    edit("main.lua", counting(10));
    play("expect stack Base>Main\nwait 1\nexpect count 12");
}

TEST_F(Reloads, CloseTheDialogsOfTheOldScript) {
    save("pause.lua", "menu.label('Paused')");
    for (const auto& [call, stack] : {std::pair("gr.confirm('Sure?')", "Base>Main>Confirm"),
                                      {"gr.message('Hello')", "Base>Main>Message"},
                                      {"gr.say(nil, 'Hello')", "Base>Main>Dialogue"}}) {
        const std::string source = format("function scene.enter() {} print('answered') end", call);
        start(source);
        edit("main.lua", source);
        EXPECT_EQ(value("stack"), stack);
        edit("main.lua", "if if");
        play(format("wait 1\nexpect stack {}>ScriptError", stack));
        edit("main.lua", source);
        play(format("expect stack {}\ntap Escape\nexpect stack Base>Main", stack));
        EXPECT_EQ(printed, "answered");
    }
    start("function scene.enter() gr.push('pause.lua') end");
    edit("main.lua", "");
    EXPECT_EQ(value("stack"), "Base>Main>Pause");
}

TEST_F(Reloads, AndRetryUncoverAScriptThatHasStopped) {
    save("pause.lua", "menu.label('Paused')");
    start("function scene.enter() gr.push('pause.lua') error('x') end");
    play("choose Retry\nwait 1\nexpect stack Base>Main>Pause>ScriptError");
    edit("main.lua", "function scene.enter() gr.push('pause.lua') end");
    EXPECT_EQ(value("stack"), "Base>Main>Pause");
}

TEST_F(Reloads, FollowAModule) {
    save("word.lua", "return 'old'");
    start("function scene.enter() print(require('word')) end");
    edit("word.lua", "return 'new'");
    EXPECT_EQ(printed, "old new");
}

} // namespace
} // namespace gr::test
