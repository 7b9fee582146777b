#include "lua/pattern_trial.hpp"
#include "scripted.hpp"

namespace gr::test {
namespace {

using Limits = Scripted;

TEST_F(Limits, LeaveNoWayOutOfTheGame) {
    EXPECT_EQ(output_of("print(io, os, debug, package, load, loadfile, dofile, string.dump, collectgarbage)"),
              "nil nil nil nil nil nil nil nil nil");
    EXPECT_TRUE(has(error_of("require('os')"), "os.lua: cannot open"));
    EXPECT_EQ(output_of("print(getmetatable(gr.fade()))"), "Transition");
}

TEST_F(Limits, StopEveryKindOfEndlessWork) {
    const std::string spin = "function() while true do end end";
    const std::string closing =
        "function() local _ <close> = setmetatable({}, { __close = " + spin + " }) while true do end end";
    for (const std::string& body : std::initializer_list<std::string>{
             "while true do end",
             "local function f() return f() end f()",
             "while true do pcall(" + spin + ") end",
             format("while true do xpcall({0}, {0}) end", spin),
             "xpcall(error, " + spin + ") while true do end",
             "while true do coroutine.resume(coroutine.create(" + spin + ")) end",
             "while true do coroutine.wrap(function() for _ = 1, 200 do end end)() end",
             "pcall(" + closing + ")",
             "coroutine.wrap(" + closing + ")()",
             "local co = coroutine.create(" + closing + ") coroutine.resume(co) coroutine.close(co)",
             R"(local m = {} function m.__close(t) local _ <close> = t while true do end end
                pcall(m.__close, setmetatable({}, m)))",
             "table.sort({ 1, 2 }, " + spin + ")",
             "table.sort(setmetatable({}, { __len = function() return 1 << 50 end }), rawequal)",
             "table.move({}, 1, 1 << 50, 1)",
             "table.concat(setmetatable({}, { __index = table.concat }), '', 1, 1 << 50)",
             "string.rep('', 1 << 50)",
             "while true do string.rep('x', 100000) end",
             "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
             "string.match(('a'):rep(60), ('(a?)'):rep(30) .. ('a'):rep(61))",
             "string.gsub(('a'):rep(100000), '.-b', '')",
             "string.gsub(('a'):rep(10000), '', ('%0'):rep(10000))",
             "for _ in ('('):rep(100000):gmatch('%b()') do end",
             "string.find(('a'):rep(400000), ('a'):rep(200000) .. 'b', 1, true)",
             "tostring(setmetatable({}, { __tostring = " + spin + " }))",
             "gr.every(1e-6, function() end)",
             "while true do gr.start(function() end) end",
             "local over = gr.start(type, 1) while true do over:wait() end"}) {
        EXPECT_TRUE(has(error_of(body), "the script ran more than 500000 instructions")) << body;
        play("choose Back\nexpect stack Base");
    }
}

TEST_F(Limits, StopEveryKindOfMemoryHog) {
    api.limits.instructions = 10'000'000;
    const std::string hog = "function() local t while true do t = { t } end end";
    for (const std::string& body : std::initializer_list<std::string>{
             "local t = {} while true do t[#t + 1] = {} end", "local s = 'x' while true do s = s .. s end",
             "string.rep('x', 1 << 30)", "pcall(string.rep, 'x', 1 << 30)", "pcall(" + hog + ")",
             "coroutine.resume(coroutine.create(" + hog + "))", "pcall(coroutine.wrap(" + hog + "))",
             "local function f() f() end f()"}) {
        EXPECT_TRUE(has(error_of(body), "main.lua:1: the script needs more than 4 MB")) << body;
    }
}

TEST_F(Limits, CountWhatTheGamesFunctionsGive) {
    api.add("text()", "", [](const Scene&) { return std::string(1 << 20, 'x'); });
    EXPECT_TRUE(has(error_of("local t = { 1, 2, 3, 4, 5 } for i = 1, 5 do t[i] = game.text() end"), "4 MB"));
}

TEST_F(Limits, AreForAllScriptsTogetherAndComeBackWithTheScene) {
    save("big.lua", "hoard = ('x'):rep(1 << 20) .. 'y'");
    start("menu.button('More', function() for _ = 1, 4 do gr.push('big.lua') end end)");
    play("choose More\nuntil Message");
    EXPECT_TRUE(has(errors.at(0), "big.lua:1: the script needs more than 4 MB"));
    game->stack().pop_to("Main");
    game->stack().push<lua::File<"big.lua">>();
    EXPECT_EQ(value("stack"), "Base>Main>Big");
}

TEST_F(Limits, BeginAgainOnEachTickAndEachFrame) {
    start(R"(
             scene.update = function() for _ = 1, 300000 do end end
             scene.draw = scene.update)");
    for (int i = 0; i < 3; ++i) draw();
    play("wait 3\nexpect stack Base>Main");
}

TEST_F(Limits, StopDeepRecursionBeforeTheProgramsStackEnds) {
    api.limits = {};
    for (const char* body : {"local function f() gr.start(f) end f()", "local function f() ('x'):gsub('.', f) end f()",
                             "local function f() coroutine.wrap(f)() end f()",
                             "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) print(t.x)"})
        EXPECT_TRUE(has(error_of(body), "stack overflow")) << body;
}

TEST_F(Limits, CoverWhatAScriptMakesOutsideLua) {
    api.limits = {};
    EXPECT_TRUE(has(error_of("for _ = 1, 10001 do gr.after(9, print) end"), "more than 10000 timers and tasks"));
    EXPECT_TRUE(has(error_of("while true do menu.label('x') end"), "at most 1000 widgets"));
    EXPECT_TRUE(has(error_of("local t = {} for _ = 1, 40 do t = { t, t } end gr.close(t)"), "over the limit of 4 MB"));
    EXPECT_TRUE(has(error_of("table.insert(setmetatable({}, { __len = print }), 1, 1)"), "without __len"));
}

TEST_F(Limits, HaveTheClockAsALastResort) {
    api.limits = {.instructions = std::int64_t{1} << 60, .time = 20ms};
    EXPECT_TRUE(has(error_of("local a, b = ('x'):rep(100000), ('x'):rep(100000) while a == b do end"),
                    "ran for more than 0.02 seconds"));
}

TEST_F(Limits, NeverRunAFinaliser) {
    EXPECT_EQ(output_of(R"(
        setmetatable({}, { __gc = function() while true do end end })
        local late = {}
        setmetatable({}, late).x, late.__gc = 1, function() while true do end end
        for _ = 1, 20000 do local _ = {} end
        gr.close()
        print("done"))"),
              "done");
}

// The count of steps can be trusted only if the trial takes the same way as Lua.
TEST_F(Limits, TryPatternsAsLuaMatchesThem) {
    api.limits = {};
    api.add("trial(subject, pattern)", "", [](const Scene&, const std::string& subject, const std::string& pattern) {
        lua::detail::PatternTrial first(subject, pattern, 1'000'000);
        lua::detail::PatternTrial all(subject, pattern, 1'000'000);
        const auto end = first.find(0);
        return format("{} {}", end ? std::to_string(*end) : "nil", all.count(0, 1000));
    });
    EXPECT_EQ(output_of(R"lua(
        local parts = { "a", "b", ".", "%a", "%S", "%d", "%z", "%.", "[ab]", "[^a]", "[a-c]", "[]]", "[%d-]", "*", "+",
                        "-", "?", "(", ")", "()", "(.)", "%1", "%b()", "%baa", "%f[a]", "%f[%W]", "^", "$", "[", "%" }
        local letters = { "a", "a", "b", "c", "1", " ", "(", ")", "]", "-", "^", "\0" }
        local function some(list, most)
            local text = ""
            for _ = 1, math.random(0, most) do text = text .. list[math.random(#list)] end
            return text
        end
        local matched = 0
        for _ = 1, 8000 do
            local subject, pattern = some(letters, 8), some(parts, 4) .. "a?"
            local tried = game.trial(subject, pattern)
            local valid, expected = pcall(function()
                local count = 0
                for _ in subject:gmatch(pattern) do count = count + 1 end
                return tostring((select(2, subject:find(pattern, 1)) or nil)) .. " " .. count
            end)
            if valid and tried ~= expected then error(("%q in %q: %s, %s"):format(pattern, subject, tried, expected)) end
            if valid and not tried:find("nil") then matched = matched + 1 end
        end
        print(matched > 1000))lua"),
              "true");
}

} // namespace
} // namespace gr::test
