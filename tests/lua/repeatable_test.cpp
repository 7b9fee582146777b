#include "scripted.hpp"

#include <greenroom/playtest/run.hpp>

namespace gr::test {
namespace {

using Repeatable = Scripted;

constexpr std::string_view mixed_keys = R"(
    local first, second, third, fourth = {}, function() end, coroutine.create(print), gr.fade()
    local t = { [fourth] = "o4", zebra = "z", [third] = "o3", [true] = "t", [2] = "2", [first] = "o1", [-1.5] = "-1.5",
                apple = "a", [second] = "o2", [false] = "f", [1] = "1", Zebra = "Z", [print] = "p",
                [math.maxinteger] = "max", [math.maxinteger - 1] = "almost" }
)";

TEST_F(Repeatable, PairsAndNextGoByValueAndThenByAge) {
    for (const char* loop : {"pairs(t)", "next, t"}) {
        EXPECT_EQ(output_of(format("{} for _, v in {} do print(v) end", mixed_keys, loop)),
                  "-1.5 1 2 almost max Z a z f t p o1 o2 o3 o4");
    }
}

TEST_F(Repeatable, FieldsCanBeClearedOnTheWay) {
    for (const char* loop : {"pairs(t)", "next, t"}) {
        EXPECT_EQ(output_of(format(R"(local t = {{ a = 1, b = 2, c = 3, d = 4 }}
                                      for k, v in {} do t[k], t.c, t.d = nil, nil, t.d and 9 print(v) end
                                      print(next(t)))",
                                   loop)),
                  "1 2 9 nil");
    }
    EXPECT_EQ(output_of("for _, v in pairs(setmetatable({}, { __pairs = function() return ipairs { 7 } end })) do "
                        "print(v) end"),
              "7");
}

TEST_F(Repeatable, SortIsStable) {
    EXPECT_EQ(output_of(R"(
        for _, size in ipairs { 0, 1, 2, 3, 50, 1000 } do
            local list, plain = {}, {}
            for i = 1, size do list[i], plain[i] = { key = math.random(5), place = i }, math.random(99) end
            table.sort(list, function(a, b) return a.key > b.key end)
            table.sort(plain)
            for i = 2, size do
                local a, b = list[i - 1], list[i]
                assert(plain[i - 1] <= plain[i] and (a.key > b.key or a.key == b.key and a.place < b.place))
            end
            print(#list)
        end)"),
              "0 1 2 3 50 1000");
}

TEST_F(Repeatable, NoAddressShows) {
    const std::string source = R"(print({}, print, coroutine.create(print), gr.fade(), ("%d%% %5s"):format(1, {}),
                                        setmetatable({}, { __tostring = function() return "own" end })))";
    const std::string first = output_of(source);
    EXPECT_FALSE(first.contains("0x")) << first;
    EXPECT_TRUE(has(first, " 1% table: "));
    EXPECT_TRUE(first.ends_with(" own"));
    EXPECT_EQ(output_of(source), first);
    EXPECT_TRUE(has(error_of("string.format('%10p', {})"), "not the same on every run"));
}

TEST_F(Repeatable, NoTableIsWeak) {
    EXPECT_EQ(output_of(R"(
        local early, meta = setmetatable({ {} }, { __mode = "v" }), {}
        local late = setmetatable({ {} }, meta)
        meta.__mode = "v"
        for _ = 1, 50000 do local _ = {} end
        print(#early, #late))"),
              "1 1");
}

TEST_F(Repeatable, RandomNumbersAreTheScenesOwn) {
    const std::string source = "print(math.random(), math.random(1000000), math.random(0))";
    const std::string first = output_of(source);
    EXPECT_EQ(output_of(source), first);
    ++seed;
    EXPECT_NE(output_of(source), first);
    EXPECT_EQ(output_of(R"(
        local seen = {}
        for _ = 1, 200 do seen[math.random(-1, 1)], seen[math.random(2) * 10], seen[math.random() // 1] = 1, 1, 1 end
        for number in pairs(seen) do print(number) end
        math.randomseed(3)
        local once = math.random(0)
        math.randomseed(3)
        print(once == math.random(0)))"),
              "-1 0 1 10 20 true");
}

TEST_F(Repeatable, DrawingLeavesNoMark) {
    const auto hash_after_frames = [&](int frames_a_tick) {
        start(R"(
            local things, trail = {}, {}
            scene.expose("trail", function() return trail end)
            function scene.update()
                things[{}], things["k" .. math.random(99)] = math.random(99), 1
                for _ in pairs { [{}] = 1, [{}] = 2 } do end
                for key, value in pairs(things) do trail[#trail + 1] = tostring(key) .. value end
            end
            function scene.draw() for _ in pairs(things) do draw.text(tostring({}), 0, 0) end end)");
        for (int tick = 0; tick < 10; ++tick) {
            for (int frame = 0; frame < frames_a_tick; ++frame) draw(), std::ignore = game->hash();
            play("wait 1");
        }
        EXPECT_EQ(value("stack"), "Base>Main");
        return game->hash();
    };
    // Each run has other addresses, and so other hashes of its keys.
    const std::uint64_t undrawn = hash_after_frames(0);
    for (int run = 0; run < 6; ++run) EXPECT_EQ(hash_after_frames(run % 3), undrawn);
}

TEST_F(Repeatable, AnErrorOfDrawingOrOfAValueIsInTheReplay) {
    const auto begin = [&](playtest::Plan plan) {
        errors.clear();
        const auto log = [this](Severity severity, std::string_view line) {
            if (severity == Severity::error) errors.emplace_back(line);
        };
        plan.launch = [this, log] { return Launch{.assets = folder.path(), .log = log}; };
        return playtest::Run::begin(starting_with<lua::File<"main.lua">>(), std::move(plan)).value();
    };
    for (const char* looking : {"scene.draw = look", "scene.expose('x', look)"}) {
        // It fails only between the two presses, and the second is heard all the same.
        save("main.lua", format(R"(local presses = 0
                                   local function look() assert(presses ~= 1, "odd") end
                                   scene.expose("presses", function() return presses end)
                                   menu.button("Press", function() presses = presses + 1 end)
                                   {})",
                                looking));
        for (const bool exploring : {false, true}) {
            playtest::Run run = begin({.record = folder / "run.replay", .isolated = exploring});
            test::play(run.game(), "wait 3\ntap Return");
            Frame frame;
            run.draw(frame);
            test::play(run.game(), "expect presses 1\nprint hash\ntap Return\nexpect presses 2\nwait 3");
            EXPECT_EQ(run.game().stack().names(), exploring ? "Main" : "Main>ScriptError");
            ASSERT_TRUE(run.finish());
            const std::vector<std::string> logged = errors;
            ASSERT_EQ(logged.size(), 1U);
            EXPECT_TRUE(has(logged[0], "main.lua:2: odd"));

            playtest::Run again = begin({.replay = playtest::Replay::read(folder / "run.replay").value()});
            while (!again.over()) again.tick();
            EXPECT_TRUE(again.finish()) << looking;
            EXPECT_EQ(errors, exploring ? std::vector<std::string>() : logged);
        }
    }
}

} // namespace
} // namespace gr::test
