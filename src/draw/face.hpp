#pragma once

#include "bitmap_font.hpp"

#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>
#include <greenroom/draw/font.hpp>

#include <freetype/freetype.h>
#include <hb.h>

#include <memory>
#include <string>
#include <variant>

namespace gr::detail {

/// The file of a TrueType or OpenType font, or a bitmap font.
struct FontData {
    std::variant<std::string, BitmapFont> source;
};

/// The picture of a glyph.
struct Raster {
    /// White, with coverage as alpha, unless it has colours of its own. Empty for a space or a damaged glyph.
    Bitmap bitmap;
    /// From the pen, on the baseline, to the bitmap's top left corner.
    Vec2 bearing;
};

/// A font that is open for shaping and drawing. It has a FreeType library of its own, so any one thread may use it.
class Face {
public:
    [[nodiscard]] static Result<Face> open(const Font& font, bool bold);

    /// Its lengths are in `units_per_em`ths of an em.
    [[nodiscard]] hb_font_t* for_shaping() const { return shaping_.get(); }
    static constexpr int units_per_em = 64'000;

    /// 0 if the font lacks the character.
    [[nodiscard]] unsigned glyph_for(char32_t character) const;

    /// From the top of a line to its baseline, in ems.
    [[nodiscard]] float ascent() const { return ascent_; }
    /// In ems.
    [[nodiscard]] float line_height() const { return line_height_; }
    /// Null for a font of outlines.
    [[nodiscard]] const BitmapFont* bitmap() const { return bitmap_; }

    /// `shift` moves it right by a fraction of a pixel, and `outline` grows it by that many pixels all round.
    /// A bitmap font has only its own size, and no fractions.
    [[nodiscard]] Raster rasterise(unsigned glyph, float pixels_per_em, float shift, float outline);

private:
    struct Close {
        void operator()(FT_Library library) const;
        void operator()(hb_font_t* font) const;
    };

    Face() = default;
    void open_bitmap(const BitmapFont& font);
    Result<> open_outlines(bool bold);
    Raster rasterise_outlines(unsigned glyph, float pixels_per_em, float shift, float outline);

    Font font_;
    const BitmapFont* bitmap_ = nullptr;
    std::unique_ptr<FT_LibraryRec_, Close> library_;
    /// Belongs to the library.
    FT_Face face_ = nullptr;
    std::unique_ptr<hb_font_t, Close> shaping_;
    float ascent_ = 0;
    float line_height_ = 0;
    float pixels_per_em_ = 0;
};

} // namespace gr::detail
