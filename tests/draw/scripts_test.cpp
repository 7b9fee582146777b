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
