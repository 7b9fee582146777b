#include <greenroom/core/color.hpp>
#include <greenroom/core/control.hpp>
#include <greenroom/core/log.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/core/texture.hpp>

#include <gtest/gtest.h>

#include <array>
#include <limits>

namespace gr {
namespace {

TEST(Geometry, RectanglesThatTouchDoNotOverlap) {
    constexpr Rect box{0, 0, 10, 10};
    EXPECT_FALSE(box.overlaps(box.moved({10, 0})));
    EXPECT_TRUE(box.overlaps(box.moved({9.5F, -9.5F})));
    EXPECT_TRUE(box.contains({0, 0}));
    EXPECT_FALSE(box.contains({10, 5}));
    EXPECT_EQ(box.clipped(box.moved({4, -3})), (Rect{4, 0, 6, 7}));
}

TEST(Geometry, HalvesSnapUpOnBothSidesOfZero) {
    EXPECT_EQ(snap(Vec2{0.5F, -0.5F}), (Vec2{1, 0}));
    EXPECT_EQ(snap(Vec2{1.49F, -1.51F}), (Vec2{1, -2}));
}

TEST(Color, MixesFadesAndTints) {
    EXPECT_EQ(mix(black, white, 0.5F), rgb(0x808080));
    EXPECT_EQ(mix(black, white, 7), white);
    EXPECT_EQ(rgb(0x102030).faded(0.2F), (Color{16, 32, 48, 51}));
    EXPECT_EQ(rgb(0xff8000) * rgb(0x80ff80), rgb(0x808000));
}

TEST(Rng, GivesTheReferenceSequenceOfSplitMix64) {
    Rng rng(1234567);
    EXPECT_EQ(rng.next(), 6457827717110365317U);
    EXPECT_EQ(rng.next(), 3203168211198807973U);
}

TEST(Rng, CoversARangeEvenlyWithBothEnds) {
    Rng rng(1);
    std::array<int, 5> counts{};
    for (int i = 0; i < 5000; ++i) ++counts.at(rng.between(-2, 2) + 2);
    for (const int count : counts) EXPECT_NEAR(count, 1000, 100);

    using Limits = std::numeric_limits<int>;
    EXPECT_NE(rng.between(Limits::min(), Limits::max()), rng.between(Limits::min(), Limits::max()));
    EXPECT_THROW(rng.below(0), Bug);
}

TEST(Rng, ShufflesIntoAPermutation) {
    constexpr std::array sorted{1, 2, 3, 4, 5, 6, 7, 8};
    std::array cards = sorted;
    Rng(3).shuffle(cards);
    EXPECT_NE(cards, sorted);
    EXPECT_TRUE(std::ranges::is_permutation(cards, sorted));
}

TEST(Hasher, DependsOnOrderAndBoundaries) {
    EXPECT_NE(Hasher().add(1).add(2).value(), Hasher().add(2).add(1).value());
    EXPECT_NE(Hasher().add("ab").add("c").value(), Hasher().add("a").add("bc").value());
}

TEST(Control, NamesGoBothWaysInAnyCase) {
    EXPECT_EQ(name_of(Key::enter), "Return");
    EXPECT_EQ(name_of(Pad::right), "pad:dpright");
    EXPECT_EQ(find_control("left SHIFT"), Control(Key::left_shift));
    EXPECT_EQ(find_control("Mouse:Right"), Control(Mouse::right));
    EXPECT_EQ(name_of(find_control("key:260").value()), "key:260");
    EXPECT_FALSE(find_control("Spcae"));
}

template <class T>
struct Boxed {
    struct Inner {};
};

TEST(Text, TypeNamesLoseTheirNamespacesAndArguments) {
    struct Local {};
    EXPECT_EQ(type_name<Rng>(), "Rng");
    EXPECT_EQ(type_name<Local>(), "Local");
    EXPECT_EQ(type_name<Boxed<Boxed<Rng>>>(), "Boxed");
    EXPECT_EQ(type_name<Boxed<int>::Inner>(), "Inner");
}

TEST(Log, GivesEachWarningOnce) {
    std::string lines;
    Log log([&](Severity, std::string_view line) { lines += line; });
    for (const int n : {1, 1, 2}) {
        log.warn("w{}", n);
        log.info("i");
    }
    EXPECT_EQ(lines, "w1iiw2i");
}

TEST(Texture, HandsOverOnlyTheRowsThatChanged) {
    Texture texture({4, 8});
    const auto changes = [&](Texture::Bookmark& bookmark, int most_rows) {
        std::string runs;
        const auto note = [&](int top, std::span<const Texel> rows) { runs += format("{}+{} ", top, rows.size() / 4); };
        while (texture.read_changes(bookmark, most_rows, note)) {
        }
        return runs;
    };
    Texture::Bookmark reader;
    EXPECT_EQ(changes(reader, 8), "");
    texture.write({1, 0}, Bitmap({2, 3}, white));
    EXPECT_EQ(changes(reader, 2), "0+2 2+1 ");
    texture.write_unseen({1, 5}, Bitmap({1, 1}, white));
    EXPECT_EQ(changes(reader, 8), "5+1 ");
    EXPECT_EQ(changes(reader, 8), "");
    EXPECT_EQ(texture.rewrites(), 1U);

    EXPECT_EQ(changes(reader = {}, 8), "0+3 5+1 ");
    EXPECT_EQ(changes(reader = {.seen = 0}, 8), "0+8 ");
    EXPECT_THROW(texture.write({3, 0}, Bitmap({2, 1})), Bug);
}

TEST(Texture, ARowThatChangesBehindAReaderIsHandedOverAgain) {
    Texture texture(Bitmap({1, 4}, black));
    Texture::Bookmark reader;
    std::array<Texel, 4> copy{};
    const auto take = [&](int top, std::span<const Texel> rows) { std::ranges::copy(rows, copy.begin() + top); };
    texture.read_changes(reader, 2, take);
    texture.write({}, Bitmap({1, 1}, {255, 0, 100, 51}));
    while (texture.read_changes(reader, 2, take)) {
    }
    EXPECT_EQ(copy, (std::array<Texel, 4>{0x33330014, 0xff000000, 0xff000000, 0xff000000}));
}

} // namespace
} // namespace gr
