#include "support/files.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/draw/animation.hpp>
#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/image_file.hpp>

#include <gtest/gtest.h>
#include <png.h>
#include <turbojpeg.h>

#include <array>
#include <set>

namespace gr {
namespace {

using namespace literals;
using test::TempFolder;

Bitmap noise(Vec2i size, Rng& rng) {
    Bitmap bitmap(size);
    for (Color& pixel : bitmap.pixels) pixel = std::bit_cast<Color>(static_cast<std::uint32_t>(rng.next()));
    return bitmap;
}

std::vector<Texel> texels_of(const Image& image) {
    const Recti area(image.area());
    const Texel* const all = image.texture()->pin();
    std::vector<Texel> texels;
    for (std::ptrdiff_t y = area.y; y < area.bottom(); ++y)
        texels.append_range(std::span(all + y * image.texture()->size().x + area.x, area.width));
    image.texture()->unpin();
    return texels;
}

struct PngKind {
    const char* name;
    int color_type;
    int depth;
    /// Two pixels, as the file has them.
    std::vector<png_byte> row;
    std::array<Color, 2> expected;
    std::optional<png_color_16> transparent_color;
};

/// Nine equal rows, with a gamma that a reader must not apply.
std::string encode(PngKind kind, int interlace) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp to, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(reinterpret_cast<const char*>(data), count);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, 2, 9, kind.depth, kind.color_type, interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (kind.color_type == PNG_COLOR_TYPE_PALETTE) {
        const std::array<png_color, 2> palette{{{10, 20, 30}, {200, 100, 50}}};
        const png_byte alpha = 128;
        png_set_PLTE(png, info, palette.data(), 2);
        png_set_tRNS(png, info, &alpha, 1, nullptr);
    }
    if (kind.transparent_color) png_set_tRNS(png, info, nullptr, 0, &*kind.transparent_color);
    std::vector<png_bytep> rows(9, kind.row.data());
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string jpeg_of(const Bitmap& bitmap) {
    tjhandle jpeg = tj3Init(TJINIT_COMPRESS);
    tj3Set(jpeg, TJPARAM_QUALITY, 98);
    tj3Set(jpeg, TJPARAM_SUBSAMP, TJSAMP_444);
    unsigned char* data = nullptr;
    std::size_t size = 0;
    tj3Compress8(jpeg, &bitmap.pixels[0].r, bitmap.size.x, 0, bitmap.size.y, TJPF_RGBA, &data, &size);
    std::string bytes(reinterpret_cast<const char*>(data), size);
    tj3Free(data);
    tj3Destroy(jpeg);
    return bytes;
}

TEST(ImageFile, EveryKindOfPngGivesTheValuesItHolds) {
    const std::vector<PngKind> kinds{
        {"palette", PNG_COLOR_TYPE_PALETTE, 1, {0x40}, {{{10, 20, 30, 128}, {200, 100, 50}}}},
        {"grey 2", PNG_COLOR_TYPE_GRAY, 2, {0x70}, {{{85, 85, 85}, white}}},
        {"keyed grey", PNG_COLOR_TYPE_GRAY, 8, {7, 99}, {{{7, 7, 7, 0}, {99, 99, 99}}}, png_color_16{.gray = 7}},
        {"grey 16", PNG_COLOR_TYPE_GRAY, 16, {64, 64, 1, 255}, {{{64, 64, 64}, {2, 2, 2}}}},
        {"grey and alpha", PNG_COLOR_TYPE_GA, 8, {9, 1, 99, 255}, {{{9, 9, 9, 1}, {99, 99, 99}}}},
        {"keyed", PNG_COLOR_TYPE_RGB, 8, {1, 2, 3, 4, 5, 6}, {{{1, 2, 3}, {4, 5, 6, 0}}}, png_color_16{0, 4, 5, 6}},
        {"16",
         PNG_COLOR_TYPE_RGBA,
         16,
         {9, 9, 8, 8, 7, 7, 6, 6, 1, 1, 2, 2, 3, 3, 4, 4},
         {{{9, 8, 7, 6}, {1, 2, 3, 4}}}},
    };
    const TempFolder folder;
    for (const PngKind& kind : kinds) {
        Bitmap expected({2, 9});
        for (std::size_t i = 0; i < expected.pixels.size(); ++i) expected.pixels[i] = kind.expected[i % 2];
        for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7})
            EXPECT_EQ(read_image(folder.write("图.png", encode(kind, interlace))), expected) << kind.name;
    }
}

TEST(ImageFile, WhatIsWrittenIsReadBack) {
    const TempFolder folder;
    Rng rng(1);
    const Bitmap bitmap = noise({33, 17}, rng);
    ASSERT_TRUE(write_png(folder / "a.png", bitmap));
    EXPECT_EQ(read_image(folder / "a.png"), bitmap);
    EXPECT_FALSE(write_png(folder / "none/a.png", bitmap));
    EXPECT_FALSE(write_png(folder / "a.png", Bitmap()));
}

TEST(ImageFile, AJpegIsKnownByItsContent) {
    const TempFolder folder;
    const Bitmap read = read_image(folder.write("misnamed.png", jpeg_of(Bitmap({20, 10}, rgb(0xc86432))))).value();
    EXPECT_EQ(read.size, (Vec2i{20, 10}));
    EXPECT_NEAR(read.at(19, 9).r, 0xc8, 2);
    EXPECT_NEAR(read.at(19, 9).b, 0x32, 2);
    EXPECT_EQ(read.at(19, 9).a, 255);
}

TEST(ImageFile, ABadFileGivesItsNameAndTheCause) {
    const TempFolder folder;
    Rng rng(2);
    const Bitmap bitmap = noise({16, 12}, rng);
    ASSERT_TRUE(write_png(folder / "whole", bitmap));
    for (const std::string& whole : {read_file(folder / "whole").value(), jpeg_of(bitmap)}) {
        EXPECT_EQ(read_image(folder.write("big", whole), {15}).error().message,
                  to_utf8(folder / "big") + ": it is 16x12 pixels, over the limit of 15 a side");
        for (std::size_t length = 0; length + 30 < whole.size(); length += 7) {
            const auto cut = read_image(folder.write("cut", whole.substr(0, length)));
            ASSERT_FALSE(cut) << length;
            EXPECT_TRUE(cut.error().message.starts_with(to_utf8(folder / "cut") + ": "));
        }
    }
    EXPECT_TRUE(
        read_image(folder.write("a.gif", "GIF89a")).error().message.ends_with("neither a PNG nor a JPEG image"));
}

TEST(Atlas, ImagesKeepTheirTexelsAndShareFewPages) {
    Rng rng(3);
    Atlas atlas;
    std::vector<std::pair<Bitmap, Image>> added;
    std::set<const Texture*> pages;
    for (int i = 0; i < 900; ++i) { // about 1.4 pages of texels
        const Bitmap bitmap = noise({rng.between(1, 80), rng.between(1, 80)}, rng);
        pages.insert(added.emplace_back(bitmap, atlas.add(bitmap)).second.texture().get());
    }
    for (const auto& [bitmap, image] : added)
        ASSERT_TRUE(std::ranges::equal(texels_of(image), bitmap.pixels, {}, {}, to_texel));
    EXPECT_LE(pages.size(), 3U);
    EXPECT_EQ(atlas.add(Bitmap({2000, 3})).texture()->size(), (Vec2i{2000, 3}));
    EXPECT_TRUE(atlas.add(Bitmap()).empty());
}

TEST(Atlas, APageGoesWithItsLastImage) {
    Atlas atlas;
    Image part = atlas.add(Bitmap({8, 8})).part({0, 0, 4, 4});
    const std::weak_ptr page = part.texture();
    EXPECT_FALSE(page.expired());
    part = {};
    EXPECT_TRUE(page.expired());
    EXPECT_EQ(Recti(atlas.add(Bitmap({8, 8})).area()), (Recti{0, 0, 8, 8}));
}

TEST(Image, FilesOfOneCacheShareATexture) {
    const TempFolder folder;
    for (const char* name : {"a.png", "b.png"}) ASSERT_TRUE(write_png(folder / name, Bitmap({4, 4}, white)));
    Assets assets(folder.path());
    const auto a = assets.load<Image>("a.png").value();
    EXPECT_EQ(a->texture(), assets.load<Image>("b.png").value()->texture());
    assets.shared<ImageLimits>().most_pixels_a_side = 3;
    EXPECT_FALSE(assets.load<Image>("b.png"));
}

TEST(Image, PartsAreClippedAndSampledAsTheirImageIs) {
    Bitmap bitmap({9, 4}, white);
    bitmap.at(5, 1).a = 254;
    Atlas atlas;
    const Image first = atlas.add(bitmap);
    const Image sheet = atlas.add(bitmap);
    const auto cells = sheet.cells({4, 4});
    ASSERT_EQ(cells.size(), 2U);
    EXPECT_EQ(cells[0].sampling(), Sampling::nearest);
    EXPECT_EQ(sheet.sampled(Sampling::smooth).cells({4, 4})[0].sampling(), Sampling::smooth);
    EXPECT_EQ(texels_of(cells[1]).at(5), 0xfefefefe);
    EXPECT_EQ(sheet.part({-2, 1, INT_MAX, INT_MAX}).size(), (Vec2{9, 3}));
    EXPECT_TRUE(sheet.part({INT_MAX, 0, INT_MAX, 4}).empty());
    EXPECT_THROW(Image(first.texture(), {0, 0, 5000, 1}), Bug);
}

TEST(Animation, ShowsEachImageForItsTime) {
    const auto images = Atlas().add(Bitmap({3, 1})).cells({1, 1});
    const Animation loop(images, 100ms);
    Seconds time{};
    for (std::size_t tick = 0; tick < 6000; ++tick, time += Seconds(1.0 / 60))
        ASSERT_EQ(loop.index_at(time), tick / 6 % 3) << tick;
    EXPECT_EQ(loop.index_at(-50ms), 2U);
    EXPECT_FALSE(loop.finished_at(1h));

    const Animation once(std::vector<Animation::Cel>{{images[0], 1s}, {images[1], 0s}, {images[2], 2s}},
                         Playback::once);
    EXPECT_EQ(once.length(), 3s);
    EXPECT_EQ(once.index_at(1s), 2U);
    EXPECT_EQ(once.frame_at(1h).area(), images[2].area());
    EXPECT_FALSE(once.finished_at(2.9s));
    EXPECT_TRUE(once.finished_at(3s));
    EXPECT_TRUE(Animation().frame_at(1s).empty());
}

} // namespace
} // namespace gr
