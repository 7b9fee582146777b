#include "support/files.hpp"

#include <greenroom/core/rng.hpp>
#include <greenroom/ui/strings.hpp>

#include <gtest/gtest.h>

namespace gr {
namespace {

constexpr std::string_view gems = "{n, plural, one {# gem} other {# gems}}";

class Translation : public testing::Test {
protected:
    /// Adds a table, reads them all afresh, and chooses its language.
    Strings& with(std::string_view code, std::string_view json) {
        folder.write(format("{}.json", code), json);
        errors.clear();
        strings = std::make_unique<Strings>(folder.path(), [this](const Error& error) { errors += error.message; });
        EXPECT_EQ(strings->set_language(code), Result<>());
        return *strings;
    }
    std::string tr(const Text& text) const { return strings->translate(text).words; }
    std::string file(std::string_view name) const { return to_utf8(folder / name); }

    test::TempFolder folder;
    std::string errors;
    std::unique_ptr<Strings> strings = std::make_unique<Strings>();
};

TEST_F(Translation, ATextOwnsItsKeyAndArgumentsAtAnyLength) {
    for (std::size_t length = 1; length < 300; ++length) {
        const std::string words(length, 'x');
        EXPECT_EQ(Text(words).key(), words);
        EXPECT_EQ(tr({"{a}{b}", {{"a", words}, {"b", 1}}}), words + "1");
    }
    EXPECT_EQ(Text(""), Text());
    EXPECT_NE(Text("a"), Text::verbatim("a"));
    EXPECT_NE(Text(gems, {{"n", 1}}), Text(gems, {{"n", 2}}));
}

TEST_F(Translation, PluralsAndNumbersFollowTheLanguage) {
    EXPECT_EQ(tr({gems, {{"n", 1}}}), "1 gem");
    EXPECT_EQ(tr({gems, {{"n", 1200}}}), "1,200 gems");
    with("pl",
         format(R"({{"{}": "{{n, plural, one {{# klejnot}} few {{# klejnoty}} other {{# klejnotów}}}}"}})", gems));
    EXPECT_EQ(tr({gems, {{"n", 22}}}), "22 klejnoty");
    EXPECT_EQ(tr({gems, {{"n", 1.5}}}), "1,5 klejnotów");
    ASSERT_TRUE(strings->set_language("en"));
    EXPECT_EQ(tr({gems, {{"n", 22}}}), "22 gems");
}

TEST_F(Translation, OnlyAKeyWithArgumentsIsAPattern) {
    with("fr", R"({"Jump": "Sauter", "Hold": "'{tenir"})");
    EXPECT_EQ(tr("it''s {odd"), "it''s {odd");
    EXPECT_EQ(tr("Hold"), "'{tenir");
    EXPECT_EQ(tr(Text::verbatim("Jump")), "Jump");
    EXPECT_EQ(tr({"{a} {b} {c}", {{"a", "{b} #'"}, {"b", "Jump"}, {"c", Text("Jump")}}}), "{b} #' Jump Sauter");
    EXPECT_EQ(errors, "");
}

TEST_F(Translation, TheGameComesBeforeTheFrameworkAndEnglishLast) {
    with("en", R"({"intro": "Welcome"})");
    with("ZH_cn", "\xEF\xBB\xBF{\r\n// a note\r\n\"Yes\": \"好\", /* to do */ \"Jump\": \"\"\r\n}\r\n");
    EXPECT_EQ(tr("Yes") + tr("No") + tr("Jump") + tr("intro"), "好否JumpWelcome");
    EXPECT_EQ(errors, "");
}

TEST_F(Translation, CodesFindTheNearestLanguage) {
    for (const char* code : {"zh-TW", "pt-BR", "pt-PT", "fr", "zh-CN"}) with(code, "{}");
    const auto found = [&](std::string_view code) {
        const Result<> set = strings->set_language(code);
        return set ? strings->language() : set.error().message;
    };
    for (const char* code : {"zh", "zh_CN", "ZH-cn", "zh-Hans", "zh_CN.UTF-8", "zh-SG"})
        EXPECT_EQ(found(code), "zh-CN");
    EXPECT_EQ(found("zh-HK"), "zh-TW");
    EXPECT_EQ(found("pt_pt"), "pt-PT");
    EXPECT_EQ(found("en_GB"), "en");
    for (const char* code : {"de", "", "und", "../x", "中文"})
        EXPECT_EQ(found(code),
                  format("there is no language '{}'; the game has en, fr, pt-BR, pt-PT, zh-CN, zh-TW", code));
    EXPECT_EQ(strings->language(), "en");
}

TEST_F(Translation, LanguagesHaveTheirOwnNames) {
    using Languages = std::vector<Strings::Language>;
    EXPECT_EQ(strings->languages(), (Languages{{"en", "English"}}));
    with("zh-CN", "{}");
    EXPECT_EQ(with("fr", "{}").languages(), (Languages{{"en", "English"}, {"fr", "Français"}, {"zh-CN", "简体中文"}}));
}

TEST_F(Translation, ABrokenFileIsNamedWithItsCause) {
    using namespace std::literals;
    for (const auto& [json, cause] : {std::pair{"{\n\"a\" \"b\"}"sv, "line 2"},
                                      {"[]", "expected an object"},
                                      {"\xFF\xFE{\0}\0"sv, "UTF-8"},
                                      {R"({"a": 1})", R"("a": expected text)"}}) {
        with("fr", json);
        EXPECT_TRUE(errors.starts_with(file("fr.json")) && errors.contains(cause)) << errors;
        EXPECT_EQ(tr("a"), "a");
    }
    folder.write("french.json", "{}");
    with("fr", "{}");
    EXPECT_TRUE(errors.starts_with(file("french.json") + ": the name is not a language code")) << errors;
}

TEST_F(Translation, ABrokenPatternIsNamedOnceAndEnglishShown) {
    for (const auto& [pattern, cause] : {std::pair{"{n", "a brace is not closed"},
                                         {"{m}", "there is no argument 'm'"},
                                         {"{n, plural, one {x}}", "a plural or select has no 'other' case"},
                                         {"{n, nombre}", "an argument's type is unknown, or does not suit its value"},
                                         {"d'{n}", "the apostrophe before {n} makes it plain text; write ’ or ''"}}) {
        with("fr", format(R"({{"Level {{n}}": "{}", "Yes": "Oui"}})", pattern));
        EXPECT_EQ(tr({"Level {n}", {{"n", 1}}}) + tr({"Level {n}", {{"n", 2}}}) + tr("Yes"), "Level 1Level 2Oui");
        EXPECT_EQ(errors, format("{}: \"Level {{n}}\": {}", file("fr.json"), cause));
    }
}

TEST_F(Translation, ATextInUseIsKeptWhileOthersComeAndGo) {
    const RichText* const kept = &strings->translate("Resume");
    for (int n = 0; n < 10'000; ++n) {
        ASSERT_EQ(tr(std::to_string(n)), std::to_string(n));
        ASSERT_EQ(&strings->translate("Resume"), kept);
    }
}

TEST_F(Translation, MarkupBecomesSpans) {
    using enum TextSpan::Kind;
    EXPECT_EQ(strings->translate("a[color=#ff000080]b[ Color = white ]c[/color][/COLOR][icon=gem][button=menu back]"),
              (RichText{"abc\uFFFC\uFFFC",
                        {{color, 1, 3, {255, 0, 0, 128}},
                         {color, 2, 3, white},
                         {icon, 3, 6, white, "gem"},
                         {button, 6, 9, white, "menu back"}}}));
    EXPECT_EQ(strings->translate("[Paused] [[color=red] a[b=c] [ ]["), RichText("[Paused] [color=red] a[b=c] [ ]["));
    EXPECT_EQ(strings->translate({"{n, plural, other {[color=#00ff00]#[/color] gems}}", {{"n", 12}}}),
              (RichText{"12 gems", {{color, 0, 2, rgb(0x00ff00)}}}));
    EXPECT_EQ(strings->translate({"{inner}b", {{"inner", Text("[color=black]a")}}}),
              (RichText{"ab", {{color, 0, 1, black}}}));
    EXPECT_EQ(with("fr", R"({"Gem": "La [color=white]gemme"})").translate("Gem"),
              (RichText{"La gemme", {{color, 3, 8, white}}}));
}

TEST_F(Translation, NoArgumentIsEverMarkup) {
    const std::vector<std::string> pieces{"[",          "]",      "[[", "color=red", "[color=red]", "[/color]",
                                          "[icon=gem]", "{",      "'",  "\x1b",      "\033e]",      "\x1bigem]",
                                          "\uFFFC",     "/color", "#",  "{a}"};
    Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        std::string name;
        for (int count = rng.between(1, 5); count > 0; --count) name += rng.pick(pieces);
        EXPECT_EQ(strings->translate(Text::verbatim(name)), RichText(name));
        EXPECT_EQ(strings->translate({"[{a}]", {{"a", name}}}), RichText("[" + name + "]"));
        EXPECT_EQ(strings->translate({"[color=white]{a}[/color]!", {{"a", Text::verbatim(name)}}}),
                  (RichText{name + "!", {{.end = name.size()}}}));
    }
    EXPECT_EQ(strings->translate({"[color={a}]x", {{"a", "red"}}}), RichText("[color=red]x"));
}

TEST_F(Translation, NoArgumentReordersTheSentence) {
    // '<' and '>' stand for the ends of an isolate, and '!' for a right-to-left override.
    const auto spelled = [](std::string_view marks) {
        std::string text;
        for (const char mark : marks) {
            const std::size_t control = std::string_view("<>!").find(mark);
            if (control == std::string_view::npos)
                text += mark;
            else
                text += {'\xE2', "\x81\x81\x80"[control], "\xA8\xA9\xAE"[control]};
        }
        return text;
    };
    for (const auto& [name, shown] : {std::pair{"Ann 小明", "Ann 小明"},
                                      {"علي", "<علي>"},
                                      {"𞤀", "<𞤀>"},
                                      {"!evil", "<!evil>"},
                                      {">>!evil", "<!evil>"},
                                      {"<<a>b", "<<<a>b>>"},
                                      {"<a\r\n!b", "<<a>>\r\n<!b>"}}) {
        EXPECT_EQ(tr({"{a} won", {{"a", spelled(name)}}}), spelled(shown) + " won");
        EXPECT_EQ(tr({"{a} won", {{"a", Text::verbatim(spelled(name))}}}), spelled(shown) + " won");
    }
    EXPECT_EQ(tr(Text::verbatim("علي")), "علي");
    EXPECT_EQ(tr({"{g, select, ذكر {He} other {They}}: {a}", {{"g", "ذكر"}, {"a", "علي"}}}), spelled("He: <علي>"));
    with("he", R"({"{a} won {g}": "{a} {g, select, f {ניצחה} other {ניצח}}"})");
    EXPECT_EQ(tr({"{a} won {g}", {{"a", "Ann"}, {"g", "f"}}}), spelled("<Ann> ניצחה"));
}

TEST_F(Translation, AMistakenTagIsReportedAndShown) {
    with("fr", R"({"Gem": "[color=or]Gemme[/color]"})");
    EXPECT_EQ(tr("Gem"), "[color=or]Gemme[/color]");
    EXPECT_TRUE(errors.starts_with(file("fr.json") + R"(: "Gem": [color=or]: expected #rrggbb)")) << errors;
    errors.clear();
    EXPECT_EQ(tr("[icon=]"), "[icon=]");
    EXPECT_EQ(errors, R"(the game's code: "[icon=]": [icon=]: expected a plain name)");
}

TEST_F(Translation, TellsOfEachKeyThatTheLanguageLacks) {
    std::string heard;
    with("zh-CN", R"({"Gem": "宝石", "Got {item}": "得到{item}"})").on_untranslated = [&](std::string_view key) {
        heard += format("{};", key);
    };
    for (const Text& text : {Text("Gem"), Text("Settings"), Text("Lamp"), Text("Lamp"), Text("1 / 2"),
                             Text("[icon=gem]"), Text::verbatim("Ann"), Text("{n}%", {{"n", 1}}),
                             Text(gems, {{"n", 1}}), Text("Got {item}", {{"item", Text("Map")}})})
        std::ignore = tr(text);
    EXPECT_EQ(heard, format("Lamp;Lamp;{};Map;", gems));
    heard.clear();
    ASSERT_TRUE(strings->set_language("en"));
    EXPECT_EQ(tr("Lamp"), "Lamp");
    EXPECT_EQ(heard, "");
}

} // namespace
} // namespace gr
