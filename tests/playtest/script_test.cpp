#include "game/small_game.hpp"

#include <sstream>

namespace gr::test {
namespace {

using playtest::Exit;

/// Writes down the events that reach it.
struct Echo : Scene {
    std::string heard;

    explicit Echo(Context& game) : Scene(game) {
        expose("heard", [this] { return std::exchange(heard, {}); });
        expose("x", [] { return 0.1F + 32; });
        expose("whole", [] { return 32.0F; });
        expose("flag", [] { return true; });
    }
    bool handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::press) heard += name_of(event.control) + ';';
        if (event.kind == InputEvent::Kind::pointer) heard += format("{},{};", event.pointer.x, event.pointer.y);
        heard += event.text;
        return false;
    }
};

std::pair<Exit, std::string> failure_of(std::string_view script) {
    Game game(starting<Level>());
    const playtest::Stop stop = playtest::play(game, script).error_or(playtest::Stop{Exit::fine});
    return {stop.exit, stop.message};
}

TEST(Script, SendsKeysButtonsThePointerAndText) {
    Game game(starting<Echo>());
    EXPECT_EQ(play(game, "tap Left Shift\ntap \"#\"\ndown pad:dpright\ntap mouse:left\nmouse 1.5 -2\n"
                         "type \"a # \\\"b\\\" 字\" # a comment\nprint heard"),
              "heard=Left Shift;#;pad:dpright;mouse:left;1.5,-2;a # \"b\" 字\n");
}

TEST(Script, ABackslashIsOnlyAnEscapeBeforeAQuoteOrAnother) {
    Game game(starting<Echo>());
    EXPECT_EQ(play(game, R"(type "a\b\\")"
                         "\nprint heard"),
              "heard=a\\b\\\n");
}

TEST(Script, ShortHitchesAddUp) {
    Game game(starting<Level>());
    std::string script;
    for (int i = 0; i < 100; ++i) script += "hitch 0.01\n";
    play(game, script + "expect tick 60");
}

TEST(Script, PrintsAndComparesValues) {
    Game game(starting<Echo>());
    EXPECT_EQ(play(game, "wait 3\nprint stack tick x whole flag focus nothing"),
              "stack=Echo\ntick=3\nx=32.1\nwhole=32\nflag=true\nfocus=\nnothing=\n");
    play(game, "expect whole 32.0\nexpect x 32.1\nexpect nothing \"\"");
}

TEST(Script, ReadsFilesAsPeopleSaveThem) {
    for (const std::string_view script :
         {"\xEF\xBB\xBFtap P\r\n\r\nwait 2\r\nprint stack tick\r\n", "tap P\rwait 2\rprint stack tick",
          "\n# 暂停\n\t TAP  p \nWait\t2# two\n\nPRINT stack tick\n\n"}) {
        Game game(starting<Level>());
        EXPECT_EQ(play(game, script), "stack=Level>Pause\ntick=2\n");
    }
}

TEST(Script, ABadLineIsNamedBeforeAnyIsPlayed) {
    for (const auto& [line, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"jump", "there is no command called 'jump'"},
             {"tap Spcae", "there is no key or button called 'Spcae'"},
             {"tap", "tap takes a key or button, but got nothing"},
             {"wait -1", "wait takes a whole number of ticks, 0 or more, but got '-1'"},
             {"wait 1.5", "but got '1.5'"},
             {"wait 1 2", "but got '1 2'"},
             {"wait 99999999999999999999", "wait takes a whole number"},
             {"hitch nan", "hitch takes a number of seconds"},
             {"mouse 1 x", "mouse takes two numbers"},
             {"window explode", "window takes blur, focus"},
             {"expect stack", "expect takes a name and a value"},
             {"choose \"New game", "a quotation mark is not closed"},
             {std::string_view("\xFF\xFEt\0a\0", 6), "save it as UTF-8"}}) {
        const auto [exit, message] = failure_of(format("expect tick 99\r\n\r\n{}", line));
        EXPECT_EQ(exit, Exit::bad_input);
        EXPECT_TRUE(message.starts_with("script: line 3: ") && message.contains(cause)) << message;
    }
}

TEST(Script, AFailedCheckNamesItsLineAndWhatThereWas) {
    const auto failed = [](std::string message) { return std::pair(Exit::check_failed, std::move(message)); };
    EXPECT_EQ(failure_of("wait 2\nexpect tick 3"), failed("script: line 2: expected tick to be '3', but it is '2'"));
    EXPECT_EQ(failure_of("until Pause"),
              failed("script: line 1: Pause was not on top within 30 s; the stack is Level"));
    EXPECT_EQ(failure_of("window close\nwait 5\nuntil Level"),
              failed("script: line 3: the game ended before Level came"));
    EXPECT_EQ(failure_of("choose Resume"),
              failed("script: line 1: cannot choose \"Resume\" in 'Level': there is nothing to choose"));
    EXPECT_EQ(failure_of("tap P\nchoose Save"),
              failed(R"(script: line 2: cannot choose "Save" in 'Level>Pause': the choices are "Resume", "Quit")"));
}

TEST(Script, ChooseTakesOneTickAndUntilNoneIfItIsThereAlready) {
    Game game(starting<Level>());
    play(game, "until Level\ntap P\nchoose Quit\nuntil Confirm\nexpect tick 1");
}

TEST(Script, ChooseTellsWidgetsOfOneLabelApartByNumber) {
    struct Slots : MenuScene {
        explicit Slots(Context& game) : MenuScene(game) {
            for (const int slot : {1, 2, 3}) button("Empty", [this, slot] { chosen = slot; });
            button("", [this] { chosen = 4; });
            expose("chosen", [this] { return chosen; });
        }
        int chosen = 0;
    };
    Game game(starting<Slots>());
    play(game, "choose \"Empty #3\"\nexpect chosen 3\nchoose Empty\nexpect chosen 1\nchoose \"#1\"\nexpect chosen 4");
}

TEST(Script, AStreamIsReadOnlyAsFarAsItIsPlayed) {
    Game game(starting<Level>());
    std::istringstream stream("wait 1\nnonsense\n");
    playtest::Player player(game, playtest::Script::follow(stream, "pipe"), {});
    EXPECT_EQ(player.advance().value(), true);
    game.tick();
    EXPECT_TRUE(player.advance().error().message.starts_with("pipe: line 2: there is no command"));
}

} // namespace
} // namespace gr::test
