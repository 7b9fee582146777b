#include "support/files.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace gr {
namespace {

class Text : public testing::Test {
protected:
    float width(std::string_view text) { return type.measure(text, {}).x; }
    long lines(std::string_view text, float wrap_width = 0) {
        return std::lround(type.measure(text, {.wrap_width = wrap_width}).y / type.measure("", {}).y);
    }
    /// Around all the glyphs.
    Rect ink(std::string_view text, const TextStyle& style, float scale) {
        Vec2 low{1e9, 1e9};
        Vec2 high = -low;
        for (const auto& [image, offset, size, tint] : type.set(text, style, scale)) {
            low = {std::min(low.x, offset.x), std::min(low.y, offset.y)};
            high = {std::max(high.x, offset.x + size.x), std::max(high.y, offset.y + size.y)};
        }
        return Rect::at(low, high - low);
    }

    Typesetter type;
};

TEST_F(Text, IsShapedAndScalesWithItsSize) {
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.2F);
    EXPECT_EQ(width("e\u0301"), width("\u00e9"));
    EXPECT_EQ(type.measure("Resume", {.size = 28}), type.measure("Resume", {.size = 14}) * 2);
    EXPECT_GT(type.measure("Resume", {.bold = true}).x, width("Resume"));
}

TEST_F(Text, FillsItsMeasuredBoxAtEveryScale) {
    const TextStyle style{.origin = anchor::centre};
    const Vec2 size = type.measure("Wavy\nWWWWWWWWWWWW", style);
    for (const float scale : {1.0F, 1.7F, 3.0F, 100.0F}) {
        const Rect drawn = ink("Wavy\nWWWWWWWWWWWW", style, scale);
        EXPECT_NEAR(drawn.width / scale, size.x, 2) << scale;
        EXPECT_NEAR(drawn.centre().x / scale, 0, 1) << scale;
        EXPECT_NEAR(drawn.centre().y / scale, 0, 1.5) << scale;
    }
}

TEST_F(Text, BreaksAtEveryKindOfNewline) {
    EXPECT_EQ(lines("a\nb\r\nc\rd\u2028e"), 5);
    EXPECT_EQ(lines("a\n\n"), 3);
    EXPECT_EQ(type.measure("\uFEFFa\r\nb", {}), type.measure("a\nb", {}));
    EXPECT_EQ(width("a\tb"), width("a b"));
}

TEST_F(Text, WrapsByUnicodeRules) {
    EXPECT_EQ(lines("one two three", width("one two three")), 1);
    EXPECT_EQ(type.measure("one two   three", {.wrap_width = width("one two t")}), type.measure("one two\nthree", {}));
    EXPECT_EQ(type.measure("a b\u00a0c", {.wrap_width = width("a b ")}), type.measure("a\nb c", {}));
    EXPECT_EQ(type.measure("中文。", {.wrap_width = width("中文")}), type.measure("中\n文。", {}));
    EXPECT_EQ(lines("mmmmmm", width("mm")), 3);
    EXPECT_EQ(lines("abc", 0.001F), 3);
}

TEST_F(Text, NoBytesOverflowTheWrapWidth) {
    Rng rng(1);
    const std::vector<std::string> pieces{"word", " ", "-", "\xff", "\xe4\xb8", "שלום", "😀", "\u0301", "\n", {'\0'}};
    for (int round = 0; round < 60; ++round) {
        std::string text;
        for (int count = rng.below(30); count > 0; --count) text += rng.pick(pieces);
        const TextStyle style{.wrap_width = rng.between(40.0F, 150.0F)};
        EXPECT_LE(type.measure(text, style).x, style.wrap_width + 1) << text;
        EXPECT_LE(ink(text, style, 1).right(), style.wrap_width + 3) << text;
    }
    EXPECT_EQ(width("a\xffz"), width("a\uFFFDz"));
}

TEST_F(Text, AnImpossibleSizeSetsNothing) {
    using Limits = std::numeric_limits<float>;
    for (const float size : {0.0F, -1.0F, Limits::quiet_NaN(), Limits::infinity()}) {
        EXPECT_EQ(type.measure("a", {.size = size}), Vec2{});
        EXPECT_TRUE(type.set("a", {.size = size}, 1).empty());
        EXPECT_TRUE(type.set("a", {}, size).empty());
    }
}

TEST_F(Text, OldGlyphsAreFreed) {
    const std::weak_ptr first = type.set("a", {}, 1).front().image->texture();
    for (float size = 450; !first.expired(); ++size) {
        ASSERT_LT(size, 512);
        EXPECT_EQ(type.set("WM@", {.size = size}, 1).size(), 3U);
    }
    EXPECT_FALSE(type.set("a", {}, 1).empty());
}

TEST_F(Text, ALayoutIsTheSameAfterManyOthersHaveComeAndGone) {
    const Vec2 often = type.measure("Often\nused", {});
    const Vec2 once = type.measure("Once", {});
    for (int round = 1; round <= 30; ++round) {
        // Control characters take up the cache's room, and little time.
        EXPECT_EQ(lines(std::string(20'000 + round, '\x01') + std::string(round, '\n')), round + 1);
        for (int wrap = 0; wrap < 20; ++wrap) EXPECT_EQ(lines("a", static_cast<float>(100 * round + wrap)), 1);
        EXPECT_EQ(type.measure("Often\nused", {}), often);
    }
    EXPECT_EQ(type.measure("Once", {}), once);
}

TEST_F(Text, TakesAFontFromAFile) {
    const test::TempFolder folder;
    Assets assets;
    const Font font = *assets.load<Font>(FONT_FILE).value();
    EXPECT_EQ(type.measure("Resume", {.font = font}), type.measure("Resume", {.bold = true}));
    EXPECT_EQ(assets.load<Font>(folder.write("a.ttf", "no font")).error().message,
              to_utf8(folder / "a.ttf") + ": it is not a TrueType or OpenType font, or is damaged");
}

} // namespace
} // namespace gr
