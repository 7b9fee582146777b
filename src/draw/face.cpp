#include "face.hpp"

#include <freetype/ftoutln.h>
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

/// FreeType's lengths are in 64ths of a pixel.
constexpr float fixed_one = 64;
/// A damaged font can claim a glyph of any size.
constexpr float most_ems_a_glyph = 16;

std::span<const unsigned char> file_of(const Font& font, bool bold) {
    if (const auto* data = font.data())
        return {reinterpret_cast<const unsigned char*>(data->file.data()), data->file.size()};
    return bold ? embedded::font_bold() : embedded::font_medium();
}

} // namespace

Result<Font> Font::load(Assets& /*assets*/, const Path& file) {
    auto bytes = read_file(file);
    if (!bytes) return fail(bytes.error());
    Font font;
    font.data_ = std::make_shared<const detail::FontData>(std::move(*bytes));
    if (const auto face = detail::Face::open(font, false); !face)
        return fail("{}: {}", to_utf8(file), face.error().message);
    return font;
}

namespace detail {

void Face::Close::operator()(FT_Library library) const { FT_Done_FreeType(library); }
void Face::Close::operator()(hb_font_t* font) const { hb_font_destroy(font); }

Result<Face> Face::open(const Font& font, bool bold) {
    Face face;
    face.font_ = font;
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return fail("FreeType cannot start");
    face.library_.reset(library);

    const auto file = file_of(font, bold);
    if (FT_New_Memory_Face(library, file.data(), static_cast<FT_Long>(file.size()), 0, &face.face_) != 0 ||
        !FT_IS_SFNT(face.face_))
        return fail("it is not a TrueType or OpenType font, or is damaged");
    if (!FT_IS_SCALABLE(face.face_) || face.face_->units_per_EM == 0) return fail("the font has no outlines");

    hb_face_t* const tables = hb_ft_face_create(face.face_, nullptr);
    face.shaping_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    hb_font_set_scale(face.shaping_.get(), units_per_em, units_per_em);
    return face;
}

void Face::set_size(float pixels_per_em) {
    if (std::exchange(pixels_per_em_, pixels_per_em) != pixels_per_em)
        FT_Set_Char_Size(face_, 0, std::lround(pixels_per_em * fixed_one), 0, 0);
}

unsigned Face::glyph_for(char32_t character) const {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(shaping_.get(), character, &glyph);
    return glyph;
}

float Face::line_height() const { return static_cast<float>(face_->height) / static_cast<float>(face_->units_per_EM); }

float Face::ascent() const {
    // The gap between lines is shared out above and below, so that centred text looks centred.
    const int twice = face_->height + face_->ascender + face_->descender;
    return static_cast<float>(twice) / 2 / static_cast<float>(face_->units_per_EM);
}

Face::Raster Face::rasterise(unsigned glyph, float pixels_per_em, float shift) {
    set_size(pixels_per_em);
    // Light hinting moves points up and down only, so it sharpens a glyph without changing its advance.
    if (FT_Load_Glyph(face_, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) return {};
    FT_GlyphSlot slot = face_->glyph;
    const auto extent = static_cast<float>(std::max(slot->metrics.width, slot->metrics.height)) / fixed_one;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE || extent > most_ems_a_glyph * pixels_per_em) return {};
    FT_Outline_Translate(&slot->outline, std::lround(shift * fixed_one), 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0) return {};

    const FT_Bitmap& coverage = slot->bitmap;
    Bitmap bitmap({static_cast<int>(coverage.width), static_cast<int>(coverage.rows)}, white);
    for (int y = 0; y < bitmap.size.y; ++y) {
        for (int x = 0; x < bitmap.size.x; ++x) bitmap.at(x, y).a = coverage.buffer[y * coverage.pitch + x];
    }
    return {std::move(bitmap), {slot->bitmap_left, -slot->bitmap_top}};
}

} // namespace detail
} // namespace gr
