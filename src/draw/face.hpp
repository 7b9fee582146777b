#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>
#include <greenroom/draw/font.hpp>

#include <freetype/freetype.h>
#include <hb.h>

#include <memory>
#include <string>

namespace gr::detail {

struct FontData {
    std::string file;
};

/// A font opened with FreeType and HarfBuzz. It has a library of its own, so any one thread may use it.
class Face {
public:
    struct Raster {
        /// White, with coverage as alpha. Empty for a space or a damaged glyph.
        Bitmap bitmap;
        /// From the pen, on the baseline, to the bitmap's top left corner.
        Vec2i bearing;
    };

    [[nodiscard]] static Result<Face> open(const Font& font, bool bold);

    /// Its lengths are in `units_per_em`ths of an em.
    [[nodiscard]] hb_font_t* for_shaping() const { return shaping_.get(); }
    static constexpr int units_per_em = 64'000;

    /// 0 if the font lacks the character.
    [[nodiscard]] unsigned glyph_for(char32_t character) const;

    /// From the top of a line to its baseline, in ems.
    [[nodiscard]] float ascent() const;
    /// In ems.
    [[nodiscard]] float line_height() const;

    /// `shift` moves the outline right by a fraction of a pixel.
    [[nodiscard]] Raster rasterise(unsigned glyph, float pixels_per_em, float shift);

private:
    struct Close {
        void operator()(FT_Library library) const;
        void operator()(hb_font_t* font) const;
    };

    Face() = default;
    void set_size(float pixels_per_em);

    Font font_;
    std::unique_ptr<FT_LibraryRec_, Close> library_;
    /// Belongs to the library.
    FT_Face face_ = nullptr;
    std::unique_ptr<hb_font_t, Close> shaping_;
    float pixels_per_em_ = 0;
};

} // namespace gr::detail
