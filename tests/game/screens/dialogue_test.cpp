#include "../small_game.hpp"

#include <greenroom/draw/typesetter.hpp>

namespace gr::test {
namespace {

/// Has one dialogue, and keeps the reply.
struct Talk : Scene {
    Talk(Context& game, Text words, Choices answers)
        : Scene(game), text(std::move(words)), choices(std::move(answers)) {
        expose("reply", [this] { return reply; });
    }
    void enter() override {
        start([this]() -> Task {
            const std::optional<int> chosen = co_await open<Dialogue>(Speaker{"Gran"}, text, choices);
            reply = chosen ? std::to_string(*chosen) : "none";
        });
    }

    Text text;
    Choices choices;
    std::string reply;
};

Config talking(const Text& text, const Choices& choices = {}) {
    return {.start = [=](Context& game) { game.stack().push<Talk>(text, choices).value(); }};
}

constexpr const char* three_pages = "1\n2\n3\n4\n5\n6\n7\n";
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): test data
const Choices three_choices{"Soup", "Cake", "Tea"};

TEST(Dialogue, EachDeviceFinishesAPageAndThenTurnsIt) {
    for (const char* control : {"Return", "pad:south", "mouse:left"}) {
        Game game(talking(three_pages));
        play(game, "pad connect\nuntil Dialogue");
        for (int press = 0; press < 5; ++press) play(game, format("tap {}\nexpect stack Talk>Dialogue", control));
        play(game, format("tap {}\nwait 1\nexpect stack Talk\nexpect reply 0", control));
    }
}

TEST(Dialogue, APageTypesItselfOutAndWaits) {
    Game game(talking(three_pages));
    play(game, "wait 600\ntap Return\nwait 600\ntap Return\nwait 600\nexpect stack Talk>Dialogue");
    play(game, "tap Return\nwait 1\nexpect reply 0");
}

TEST(Dialogue, TheChoicesComeAfterTheLastPage) {
    Game game(talking(three_pages, three_choices));
    play(game, "wait 60\ntap Down\nexpect focus OK\ntap Return\ntap Return\ntap Return\nexpect focus OK\nwait 60");
    play(game, "expect focus Soup\npad connect\ntap pad:dpup\nexpect focus Tea\ntap pad:south\nwait 1\nexpect reply 2");
}

TEST(Dialogue, AChoiceIsClickedOnlyOnceItShows) {
    Game game(talking("What will you have?", three_choices));
    play(game, "wait 1");
    const Vec2 at = game.form()->find("Cake")->area().centre();
    play(game, format("mouse {} {}\nexpect focus OK\ntap mouse:left\nwait 1\nexpect stack Talk>Dialogue", at.x, at.y));
    play(game, "tap mouse:left\nwait 1\nexpect reply 1");
}

TEST(Dialogue, ChooseReadsToTheEndFromAnyMoment) {
    for (const Text& text : {Text(three_pages), Text("Soup?"), Text()}) {
        for (const int ticks : {0, 3, 60}) {
            Game asking(talking(text, three_choices));
            play(asking, format("wait {}\nchoose Cake\nexpect reply 1", ticks));
            Game telling(talking(text));
            play(telling, format("wait {}\nchoose OK\nexpect reply 0", ticks));
        }
    }
}

TEST(Dialogue, BackGivesNoReply) {
    Game game(talking("Soup?", three_choices));
    play(game, "tap Escape\nwait 1\nexpect reply none");
}

TEST(Dialogue, ItsPagesShowEveryLetterOnceAtAnyTextSize) {
    std::string words;
    for (int i = 0; i < 60; ++i) words += "wwwww ";
    for (const float scale : {1.0F, 2.0F}) {
        Game game(talking(Text::verbatim(words), three_choices));
        game.context().theme().text_scale = scale;
        game.context().theme().text = rgb(0x123456);
        game.context().typesetter().on_clipped = [](std::string_view text) { ADD_FAILURE() << text; };
        game.context().theme().text_on_accent = white;
        long letters = 0;
        int pages = 0;
        for (; game.stack().names() == "Talk>Dialogue"; play(game, "tap Return\nwait 1"), ++pages) {
            play(game, "wait 300");
            Frame frame;
            game.draw(frame);
            letters += std::ranges::count(frame.lists.back().quads, rgb(0x123456), &Quad::tint);
        }
        EXPECT_EQ(letters, 300 + std::ssize(std::string_view("CakeTea")));
        EXPECT_GT(pages, 1);
    }
}

TEST(Dialogue, ManyChoicesScroll) {
    Choices many;
    for (int i = 0; i < 40; ++i) many.emplace_back(std::to_string(i));
    Game game(talking("Which?", many));
    play(game, "choose 39\nexpect reply 39");
}

} // namespace
} // namespace gr::test
