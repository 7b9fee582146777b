#include <greenroom/assets/assets.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <gtest/gtest.h>

#include <ranges>

namespace gr {
namespace {

/// Text in other writing systems than the built-in font's.
class Scripts : public testing::Test {
protected:
    using Shapes = std::vector<std::pair<int, int>>;

    Scripts() {
        type.add_fallback(chinese, font(CUT_FONTS "/fallback-bold.ttf"));
        type.add_fallback(dejavu);
    }

    Font font(const Path& file) { return *assets.load<Font>(file).value(); }
    float width(std::string_view text, const TextStyle& style = {}) { return type.measure(text, style).x; }

    /// The sizes of the glyphs from left to right, drawn so large that this tells them apart.
    Shapes shapes(std::string_view text, const TextStyle& style = {}) {
        Shapes sizes;
        for (const auto& glyph : type.set(text, style, 40))
            sizes.emplace_back(glyph.image->size().x, glyph.image->size().y);
        return sizes;
    }
    Shapes in_order(std::initializer_list<std::string_view> characters) {
        Shapes all;
        for (const std::string_view character : characters) all.append_range(shapes(character));
        return all;
    }

    Assets assets;
    Font chinese = font(CUT_FONTS "/fallback.ttf");
    Font dejavu = font(DEJAVU_FILE);
    Typesetter type;
};

TEST_F(Scripts, EachCharacterComesFromTheFirstFontThatHasIt) {
    EXPECT_EQ(width("a"), Typesetter().measure("a", {}).x);
    EXPECT_EQ(width("你好"), 28);
    EXPECT_EQ(width("א"), width("א", {.font = dejavu}));
    EXPECT_NEAR(width("a你א"), width("a") + 14 + width("א"), 1e-4);
    EXPECT_EQ(width("a", {.font = chinese}), width("a"));
    EXPECT_EQ(type.measure("你", {}).y, type.measure("a", {}).y);
    EXPECT_NE(shapes("你", {.bold = true}), shapes("你"));
}

TEST_F(Scripts, AnAccentKeepsToTheFontOfItsLetter) {
    EXPECT_EQ(shapes("a\u20D7"), shapes("a\u20D7", {.font = dejavu}));
    EXPECT_EQ(shapes("e\u0301你"), shapes("\u00e9你"));
}

TEST_F(Scripts, AFallbackAppliesToTextThatWasAlreadySet) {
    Typesetter late;
    EXPECT_NE(late.measure("你", {}).x, 14);
    late.add_fallback(chinese);
    EXPECT_EQ(late.measure("你", {}).x, 14);
}

TEST_F(Scripts, TheCutFontHasWhatItWasAskedForAndLittleElse) {
    for (const char* kept : {"勇", "龙", "\U00020087", "丁", "确", "简"}) EXPECT_EQ(width(kept), 14) << kept;
    EXPECT_NE(width("鑫"), 14);
    EXPECT_LT(std::filesystem::file_size(CUT_FONTS "/fallback.ttf"), 200'000U);
}

TEST_F(Scripts, RightToLeftRunsAreReorderedAndMirrored) {
    EXPECT_EQ(shapes("אבג"), in_order({"ג", "ב", "א"}));
    EXPECT_EQ(shapes("a אב 12 k"), in_order({"a", "1", "2", "ב", "א", "k"}));
    EXPECT_EQ(shapes("אב ak!"), in_order({"!", "a", "k", "ב", "א"}));
    EXPECT_EQ(shapes("א(ב"), in_order({"ב", ")", "א"}));
}

TEST_F(Scripts, AnIsolateKeepsItsDirectionToItselfAndIsNoCharacter) {
    const std::string_view text = "\u2068אב\u2069 12 k";
    EXPECT_EQ(shapes(text), in_order({"ב", "א", "1", "2", "k"}));
    EXPECT_NEAR(width(text), width("אב") + width(" 12 k"), 1e-4);
    EXPECT_EQ(shapes(text, {.revealed = 1}), shapes("א"));
    EXPECT_EQ(shapes(text, {.skipped = 3, .revealed = 4}), shapes("1"));
    EXPECT_EQ(type.lines(text, {}).front().end, 7U);
    EXPECT_EQ(type.lines("\u2068\u2069", {}).front().end, 0U);
}

TEST_F(Scripts, ArabicLettersJoin) {
    EXPECT_EQ(shapes("بيت"), in_order({"\uFE96", "\uFEF4", "\uFE91"}));
    EXPECT_EQ(shapes("لا").size(), 1U);
}

TEST_F(Scripts, WrappedRightToLeftTextStartsOnItsFirstLine) {
    EXPECT_EQ(shapes("אב גד הל", {.wrap_width = width("אב גד")}), in_order({"ד", "ג", "ב", "א", "ל", "ה"}));
}

TEST_F(Scripts, ChineseWrapsBetweenCharactersButKeepsItsPunctuation) {
    const auto wrapped = [&](std::string_view text) { return type.measure(text, {.wrap_width = 28}); };
    EXPECT_EQ(wrapped("你好世界"), type.measure("你好\n世界", {}));
    EXPECT_EQ(wrapped("你好，世界。"), type.measure("你\n好，\n世\n界。", {}));
    EXPECT_EQ(wrapped("你「勇者」"), type.measure("你\n「勇\n者」", {}));
}

TEST_F(Scripts, TextsThatShareALayoutShowTheirOwnDigits) {
    EXPECT_EQ(shapes("x 10:47"), in_order({"x", "1", "0", ":", "4", "7"}));
    EXPECT_EQ(shapes("x 82:00"), in_order({"x", "8", "2", ":", "0", "0"}));
    EXPECT_NE(shapes("1"), shapes("0"));
    EXPECT_EQ(shapes("1\u20D7"), shapes("1\u20D7", {.font = dejavu}));
    EXPECT_NE(shapes("1\u20D7"), shapes("0\u20D7"));
}

TEST_F(Scripts, TheSpareFontServesWhatNoOtherHas) {
    const float box = width("鑫");
    type.set_spare_font("no such file.ttf");
    EXPECT_EQ(width("鑫"), box);
    type.set_spare_font(CUT_FONTS "/spare.ttf");
    EXPECT_EQ(width("鑫桌面かな"), 5 * 14);
    EXPECT_EQ(width("鑫", {.bold = true}), 14);
    EXPECT_NE(shapes("한"), shapes("\U0010FFFD"));
    EXPECT_EQ(width("\U0010FFFD"), box);
}

TEST_F(Scripts, TextIsRevealedByWholeCharactersInReadingOrder) {
    EXPECT_EQ(shapes("你好世界", {.revealed = 2}), shapes("你好"));
    EXPECT_EQ(shapes("你好世界", {.skipped = 1, .revealed = 3}), shapes("好世"));
    EXPECT_EQ(shapes("a\u20D7b", {.revealed = 1}), shapes("a\u20D7"));
    EXPECT_EQ(shapes("12", {.revealed = 0}), Shapes());
    EXPECT_EQ(shapes("12", {.revealed = 1}), shapes("1"));
    EXPECT_EQ(shapes("你", {.skipped = 9}), Shapes());

    // The first letter is on the right, and is already joined to the one that is still to come.
    EXPECT_EQ(shapes("بيت", {.revealed = 1}), shapes("\uFE91"));
    const Vec2 rightmost = type.set("بيت", {}, 1).back().offset;
    EXPECT_EQ(type.set("بيت", {.revealed = 1}, 1).front().offset, rightmost);
    EXPECT_EQ(type.measure("بيت", {.revealed = 1}), type.measure("بيت", {}));
}

TEST_F(Scripts, LinesAreCountedInCharacters) {
    std::string all;
    for (const auto [begin, end, right_to_left] : type.lines("你好世\r\n\nאב e\u0301", {.wrap_width = 28}))
        all += format("{}-{}{} ", begin, end, right_to_left ? "<" : ">");
    EXPECT_EQ(all, "0-2> 2-4> 4-5> 5-8< 8-9< ");
    EXPECT_EQ(type.lines("", {}).size(), 1U);
}

TEST_F(Scripts, AnIconWrapsAndIsOrderedLikeALetter) {
    const Image square(std::make_shared<Texture>(Vec2i{4, 4}), {0, 0, 4, 4});
    type.add_icon("gem", square);
    const auto icon_at = [](std::size_t begin) { return TextSpan{TextSpan::Kind::icon, begin, begin + 3, {}, "gem"}; };
    EXPECT_EQ(type.set(RichText{"אב\uFFFC", {icon_at(4)}}, {}, 1).front().image->texture(), square.texture());
    const RichText two{"\uFFFC\uFFFC", {icon_at(0), icon_at(3)}};
    EXPECT_EQ(type.lines(two, {.wrap_width = 20}).size(), 2U);
    EXPECT_EQ(type.set(two, {.revealed = 1}, 1).size(), 1U);
    EXPECT_NE(type.measure(two, {}), type.measure(two.words, {}));
    // Spans that fit no words do no harm.
    EXPECT_EQ(type.set(RichText{"你", {icon_at(1), icon_at(1), icon_at(9), {.begin = 2, .end = 99}}}, {}, 1).size(),
              1U);
}

TEST_F(Scripts, TheCaretFollowsTheDirectionOfTheText) {
    EXPECT_EQ(type.caret_x("", {}, 0), 0);
    EXPECT_EQ(type.caret_x("你好", {}, 3), 14);
    EXPECT_EQ(type.caret_x("你好", {}, 4), 14);
    EXPECT_EQ(type.caret_x("你好", {}, 99), 28);
    EXPECT_NEAR(type.caret_x("אב", {}, 0), width("אב"), 1e-4);
    EXPECT_NEAR(type.caret_x("אב", {}, 2), width("ב"), 1e-4);
    EXPECT_EQ(type.caret_x("אב", {}, 4), 0);
    EXPECT_NEAR(type.caret_x("لا", {}, 2), width("لا") / 2, 1e-4);
    EXPECT_EQ(type.offset_at("你好", {}, 20), 3U);
    EXPECT_EQ(type.offset_at("你好", {}, 1e30F), 6U);
    EXPECT_EQ(type.offset_at("אב", {}, -5), 4U);
}

TEST_F(Scripts, TheCaretStepsOverWholeCharacters) {
    Rng rng(1);
    const std::vector<std::string> characters{"f", "i", "7", " ", "e\u0301", "你", "👩‍👩‍👧", "🇳🇿", "\xff"};
    for (int round = 0; round < 40; ++round) {
        std::string text;
        std::vector<std::size_t> edges{0};
        for (int count = rng.below(8); count > 0; --count) edges.push_back((text += rng.pick(characters)).size());
        for (const auto [start, end] : edges | std::views::pairwise) {
            EXPECT_EQ(Typesetter::next_grapheme(text, start), end) << text;
            EXPECT_EQ(Typesetter::previous_grapheme(text, end), start) << text;
            EXPECT_EQ(type.offset_at(text, {}, type.caret_x(text, {}, end)), end) << text;
        }
        EXPECT_EQ(Typesetter::previous_grapheme(text, 0), 0U);
        EXPECT_EQ(Typesetter::next_grapheme(text, text.size()), text.size());
    }
}

} // namespace
} // namespace gr
