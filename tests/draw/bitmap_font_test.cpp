#include "support/files.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/rng.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <gtest/gtest.h>

namespace gr {
namespace {

using namespace std::string_literals;

constexpr const char* text_form =
    "info face=\"Some Font\" size=-10 bold=0 charset=\"\" unicode=1 padding=0,0,0,0 spacing=1,1\r\n"
    "common lineHeight=12 base=9 scaleW=8 scaleH=8 pages=2 packed=0 alphaChnl=1\r\n"
    "page id=0 file=\"字 0.png\"\r\n"
    "page id=1 file=\"more\\b.png\"\r\n"
    "chars count=4\r\n"
    "char id=-1   x=0     y=0     width=1     height=1     xoffset=0     yoffset=0     xadvance=1     page=0  "
    "chnl=15\r\n"
    "char id=86   letter=\"\"\" x=4 y=0 width=3 height=7 xoffset=-1 yoffset=2 xadvance=5 page=0 chnl=15\r\n"
    "char id=65   x=0 y=0 width=4 height=6 xoffset=1 yoffset=3 xadvance=6 page=0 chnl=15 letter=\" \"\r\n"
    "char id=20013 x=0 y=0 width=8 height=8 xoffset=0 yoffset=1 xadvance=10 page=1 chnl=15\r\n"
    "kernings count=1\r\n"
    "kerning first=65  second=86  amount=-3  \r\n";

constexpr const char* xml_form = R"(<?xml version="1.0"?>
<font>
  <info face="Some Font" size="10"/>
  <common lineHeight="12" base="9" pages="2" packed="0"/>
  <pages><page id="1" file="more/b.png"/><page id="0" file="字 0.png"/></pages>
  <chars count="3">
    <char id="65" x="0" y="0" width="4" height="6" xoffset="1" yoffset="3" xadvance="6" page="0" letter="<"/>
    <char id="86" x="4" y="0" width="3" height="7" xoffset="-1" yoffset="2" xadvance="5.0" page="0"/>
    <char id="20013" x="0" y="0" width="8" height="8" xoffset="0" yoffset="1" xadvance="10" page="1"/>
  </chars>
  <kernings count="1"><kerning first="65" second="86" amount="-3"/></kernings>
</font>)";

std::string binary_form() {
    const auto shorts = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
        return bytes;
    };
    const auto block = [&](char type, const std::string& bytes) {
        return type + shorts({static_cast<int>(bytes.size()), 0}) + bytes;
    };
    return "BMF\3" + block(1, shorts({-10, 0, 100, 1, 0, 0, 0}) + "Some Font\0"s) +
           block(2, shorts({12, 9, 8, 8, 2, 0, 0}) + '\0') + block(3, "字 0.png\0more/b.png\0"s) +
           block(4, shorts({65, 0, 0, 0, 4, 6, 1, 3, 6, 0xf00}) + shorts({86, 0, 4, 0, 3, 7, -1, 2, 5, 0xf00}) +
                        shorts({20013, 0, 0, 0, 8, 8, 0, 1, 10, 0xf01})) +
           block(5, shorts({65, 0, 86, 0, -3}));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

class BitmapFonts : public testing::Test {
protected:
    BitmapFonts() {
        folder.write("字 0.png", encode_png(Bitmap({8, 8}, {255, 128, 64, 255})).value());
        std::filesystem::create_directory(folder / "more");
        folder.write("more/b.png", encode_png(Bitmap({8, 8}, rgb(0x505050))).value());
    }

    Result<Font> load(std::string_view bytes) { return Font::load(assets, folder.write("font.FNT", bytes)); }
    std::string error(std::string_view bytes) {
        return load(bytes).error_or(Error{}).message.substr(to_utf8(folder / "font.FNT").size());
    }
    std::vector<Rect> boxes(std::string_view text, const TextStyle& style, float scale = 1) {
        std::vector<Rect> all;
        for (const auto& glyph : type.set(text, style, scale)) all.push_back(Rect::at(glyph.offset, glyph.size));
        return all;
    }
    Texel first_texel(std::string_view text, const Font& font) {
        const Image& image = *type.set(text, {.font = font}, 1)[0].image;
        const Texel texel = image.texture()->pin()[image.area().y * image.texture()->size().x + image.area().x];
        image.texture()->unpin();
        return texel;
    }

    test::TempFolder folder;
    Assets assets;
    Typesetter type;
};

TEST_F(BitmapFonts, EveryFormGivesTheSameGlyphsKerningAndPages) {
    for (const std::string& form :
         std::vector<std::string>{text_form, "\xEF\xBB\xBF\n"s + text_form, xml_form, binary_form()}) {
        const TextStyle style{.size = 10, .font = load(form).value()};
        EXPECT_EQ(style.font.native_size(), 10);
        EXPECT_EQ(boxes("AV\n中A", style),
                  (std::vector<Rect>{{1, 3, 4, 6}, {2, 2, 3, 7}, {0, 13, 8, 8}, {11, 15, 4, 6}}));
        EXPECT_EQ(boxes("VA", style, 3), (std::vector<Rect>{{-3, 6, 9, 21}, {18, 9, 12, 18}}));
        EXPECT_EQ(snap(type.measure("AV\n中A", style)), (Vec2{16, 24}));
    }
    EXPECT_EQ(Font().native_size(), std::nullopt);
}

TEST_F(BitmapFonts, CentredLettersStayEvenlyApart) {
    const Font font = load(replaced(text_form, "size=-10", "size=7")).value();
    const std::vector<Rect> all = boxes("VVVVVVVVVVV", {.size = 7, .origin = anchor::centre, .font = font});
    for (std::size_t i = 1; i < all.size(); ++i) EXPECT_EQ(all[i].x - all[i - 1].x, 5);
}

TEST_F(BitmapFonts, WhatTheFontLacksComesFromTheBuiltInOne) {
    const TextStyle style{.size = 10, .font = load(text_form).value()};
    EXPECT_NEAR(type.measure("Az", style).x, 6 + type.measure("z", {.size = 10}).x, 1e-3);
}

TEST_F(BitmapFonts, AnIsolateDrawsNothing) {
    TextStyle style{.size = 10, .font = load(text_form).value()};
    for (style.revealed = 0; style.revealed <= 3; ++style.revealed)
        EXPECT_EQ(boxes("V\u2068A\u2069中", style), boxes("VA中", style)) << style.revealed;
}

TEST_F(BitmapFonts, AGreyPageOrASingleChannelIsCoverage) {
    const Font font = load(text_form).value();
    EXPECT_EQ(first_texel("A", font), 0xffff8040);
    EXPECT_EQ(first_texel("中", font), 0x50505050U);
    const std::string packed = replaced(text_form, "packed=0", "packed=1");
    EXPECT_EQ(first_texel("A", load(replaced(packed, "chnl=15 letter", "chnl=1 letter")).value()), 0x40404040U);
    EXPECT_EQ(first_texel("A", load(replaced(packed, "chnl=15 letter", "chnl=2 letter")).value()), 0x80808080);
}

TEST_F(BitmapFonts, AMistakeIsNamedWithItsPlace) {
    EXPECT_EQ(error(replaced(text_form, "x=4", "x=four")), ": line 7: x: expected a number up to 16384, not 'four'");
    EXPECT_EQ(error(replaced(xml_form, R"(xadvance="6")", "")), ": line 7: 'char' has no xadvance");
    EXPECT_EQ(error(replaced(xml_form, "</chars>", "")), ": line 12: Start-end tags mismatch");
    EXPECT_EQ(error(replaced(text_form, "x=4", "x=40")), ": char 86: it lies outside 字 0.png, which is 8x8");
    EXPECT_EQ(error(replaced(text_form, "page=1", "page=2")), ": char 20013: there is no page 2");
    EXPECT_TRUE(
        error(replaced(text_form, "b.png", "c.png")).starts_with(": page 1: " + to_utf8(folder / "more/c.png")));
    EXPECT_EQ(error(binary_form().substr(0, 40)), ": byte 33: the block is cut short");
    EXPECT_EQ(error("no font"), ": 'common' is missing, or has no lineHeight");
    EXPECT_EQ(error(""), ": the file is empty");
}

TEST_F(BitmapFonts, ADamagedFileIsRefusedOrDrawn) {
    Rng rng(1);
    const std::vector marks{'9', '-', '"', '=', ' ', '\n', '\0', '\x7f'};
    const std::vector<std::string> forms{text_form, xml_form, binary_form()};
    for (int round = 0; round < 150; ++round) {
        std::string bytes = rng.pick(forms);
        const auto at = static_cast<std::size_t>(rng.below(static_cast<int>(bytes.size())));
        bytes[at] = rng.pick(marks);
        if (round % 5 == 0) bytes.resize(at);
        const Result<Font> font = load(bytes);
        if (font)
            EXPECT_LE(boxes("AV中", {.font = *font, .outline = {1}}).size(), 6U);
        else
            EXPECT_TRUE(font.error().message.starts_with(to_utf8(folder / "font.FNT")));
    }
}

} // namespace
} // namespace gr
