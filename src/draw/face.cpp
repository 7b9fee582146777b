#include "face.hpp"

#include <greenroom/core/text.hpp>

#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <hb-ft.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace gr {

namespace embedded {
std::span<const unsigned char> font_medium();
std::span<const unsigned char> font_bold();
} // namespace embedded

namespace {

using detail::BitmapFont;

/// FreeType's lengths are in 64ths of a pixel.
constexpr float fixed_one = 64;
/// A damaged font can claim a glyph of any size.
constexpr float most_ems_a_glyph = 16;
/// In a bitmap font's own pixels.
constexpr float widest_bitmap_outline = 8;

std::span<const unsigned char> file_of(const Font& font, bool bold) {
    if (font.data() == nullptr) return bold ? embedded::font_bold() : embedded::font_medium();
    const auto& bytes = std::get<std::string>(font.data()->source);
    return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
}

const BitmapFont* bitmap_of(const Font& font) {
    return font.data() != nullptr ? std::get_if<BitmapFont>(&font.data()->source) : nullptr;
}

// What HarfBuzz asks of a bitmap font, which is then shaped like any other.

hb_position_t to_units(const BitmapFont& font, float pixels) {
    const float ems = std::clamp(pixels / font.size, -most_ems_a_glyph, most_ems_a_glyph);
    return static_cast<hb_position_t>(snap(ems * detail::Face::units_per_em));
}

hb_bool_t bitmap_glyph(hb_font_t* /*font*/, void* data, hb_codepoint_t character, hb_codepoint_t* glyph,
                       void* /*user*/) {
    *glyph = static_cast<const BitmapFont*>(data)->number_of(character);
    return static_cast<hb_bool_t>(*glyph != 0);
}

hb_position_t bitmap_advance(hb_font_t* /*font*/, void* data, hb_codepoint_t glyph, void* /*user*/) {
    const auto& font = *static_cast<const BitmapFont*>(data);
    return to_units(font, glyph != 0 ? font.glyphs[glyph - 1].advance : snap(font.size / 2));
}

hb_position_t bitmap_kerning(hb_font_t* /*font*/, void* data, hb_codepoint_t left, hb_codepoint_t right,
                             void* /*user*/) {
    const auto& font = *static_cast<const BitmapFont*>(data);
    if (left == 0 || right == 0) return 0;
    const auto found = font.kerning.find({font.glyphs[left - 1].character, font.glyphs[right - 1].character});
    return found != font.kerning.end() ? to_units(font, found->second) : 0;
}

/// Replaces the glyph with the outer edge of a stroke around it.
void grow(FT_Library library, FT_Glyph& glyph, float pixels) {
    FT_Stroker stroker = nullptr;
    if (FT_Stroker_New(library, &stroker) != 0) return;
    FT_Stroker_Set(stroker, std::lround(pixels * fixed_one), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph_StrokeBorder(&glyph, stroker, /*inside=*/0, /*destroy=*/1);
    FT_Stroker_Done(stroker);
}

detail::Raster raster_of(const FT_BitmapGlyphRec& glyph) {
    const FT_Bitmap& coverage = glyph.bitmap;
    Bitmap bitmap({static_cast<int>(coverage.width), static_cast<int>(coverage.rows)}, white);
    for (int y = 0; y < bitmap.size.y; ++y) {
        for (int x = 0; x < bitmap.size.x; ++x) bitmap.at(x, y).a = coverage.buffer[y * coverage.pitch + x];
    }
    return {std::move(bitmap), Vec2(Vec2i{glyph.left, -glyph.top})};
}

} // namespace

Result<Font> Font::load(Assets& assets, const Path& file) {
    const auto holding = [](auto&& source) {
        Font font;
        font.data_ = std::make_shared<const detail::FontData>(std::forward<decltype(source)>(source));
        return font;
    };
    if (const std::string type = to_utf8(file.extension()); same_name(type, ".fnt") || same_name(type, ".xml"))
        return BitmapFont::load(assets, file).transform(holding);

    Result<Font> font = read_file(file).transform(holding);
    if (!font) return font;
    if (const auto face = detail::Face::open(*font, false); !face)
        return fail("{}: {}", to_utf8(file), face.error().message);
    return font;
}

std::optional<float> Font::native_size() const {
    const BitmapFont* const bitmap = bitmap_of(*this);
    return bitmap != nullptr ? std::optional(bitmap->size) : std::nullopt;
}

namespace detail {

void Face::Close::operator()(FT_Library library) const { FT_Done_FreeType(library); }
void Face::Close::operator()(hb_font_t* font) const { hb_font_destroy(font); }

Result<Face> Face::open(const Font& font, bool bold) {
    Face face;
    face.font_ = font;
    if (const BitmapFont* const bitmap = bitmap_of(font))
        face.open_bitmap(*bitmap);
    else if (const Result<> opened = face.open_outlines(bold); !opened)
        return fail(opened.error());
    hb_font_set_scale(face.shaping_.get(), units_per_em, units_per_em);
    return face;
}

void Face::open_bitmap(const BitmapFont& font) {
    bitmap_ = &font;
    ascent_ = font.base / font.size;
    line_height_ = font.line_height / font.size;

    hb_face_t* const no_tables = hb_face_create(hb_blob_get_empty(), 0);
    shaping_.reset(hb_font_create(no_tables));
    hb_face_destroy(no_tables);
    hb_font_funcs_t* const answers = hb_font_funcs_create();
    hb_font_funcs_set_nominal_glyph_func(answers, bitmap_glyph, nullptr, nullptr);
    hb_font_funcs_set_glyph_h_advance_func(answers, bitmap_advance, nullptr, nullptr);
    hb_font_funcs_set_glyph_h_kerning_func(answers, bitmap_kerning, nullptr, nullptr);
    hb_font_set_funcs(shaping_.get(), answers, const_cast<BitmapFont*>(&font), nullptr); // they only read it
    hb_font_funcs_destroy(answers);
}

Result<> Face::open_outlines(bool bold) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return fail("FreeType cannot start");
    library_.reset(library);

    const auto file = file_of(font_, bold);
    if (FT_New_Memory_Face(library, file.data(), static_cast<FT_Long>(file.size()), 0, &face_) != 0 ||
        !FT_IS_SFNT(face_))
        return fail("it is not a TrueType or OpenType font, or is damaged");
    if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) return fail("the font has no outlines");
    const auto ems = [this](int units) { return static_cast<float>(units) / static_cast<float>(face_->units_per_EM); };
    line_height_ = ems(face_->height);
    // The gap between lines is shared out above and below, so that centred text looks centred.
    ascent_ = ems(face_->height + face_->ascender + face_->descender) / 2;

    hb_face_t* const tables = hb_ft_face_create(face_, nullptr);
    shaping_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    return {};
}

unsigned Face::glyph_for(char32_t character) const {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(shaping_.get(), character, &glyph);
    return glyph;
}

Raster Face::rasterise(unsigned glyph, float pixels_per_em, float shift, float outline) {
    if (bitmap_ == nullptr) return rasterise_outlines(glyph, pixels_per_em, shift, outline);
    if (glyph == 0) return {};
    const BitmapFont::Glyph& found = bitmap_->glyphs[glyph - 1];
    const float reach = outline > 0 ? std::clamp(snap(outline), 1.0F, widest_bitmap_outline) : 0;
    return {bitmap_->picture(found, static_cast<int>(reach)), found.offset - Vec2{reach, reach + bitmap_->base}};
}

Raster Face::rasterise_outlines(unsigned glyph, float pixels_per_em, float shift, float outline) {
    if (std::exchange(pixels_per_em_, pixels_per_em) != pixels_per_em)
        FT_Set_Char_Size(face_, 0, std::lround(pixels_per_em * fixed_one), 0, 0);
    // Light hinting moves points up and down only, so it sharpens a glyph without changing its advance.
    if (FT_Load_Glyph(face_, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) return {};
    FT_GlyphSlot slot = face_->glyph;
    const auto extent = static_cast<float>(std::max(slot->metrics.width, slot->metrics.height)) / fixed_one;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE || extent > most_ems_a_glyph * pixels_per_em) return {};
    FT_Outline_Translate(&slot->outline, std::lround(shift * fixed_one), 0);

    FT_Glyph shape = nullptr;
    if (FT_Get_Glyph(slot, &shape) != 0) return {};
    if (outline > 0) grow(library_.get(), shape, outline);
    const bool drawn = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_LIGHT, nullptr, /*destroy=*/1) == 0;
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owned(shape, FT_Done_Glyph);
    return drawn ? raster_of(*reinterpret_cast<FT_BitmapGlyph>(shape)) : Raster();
}

} // namespace detail
} // namespace gr
