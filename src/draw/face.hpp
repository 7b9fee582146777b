#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>
#include <greenroom/draw/font.hpp>

#include <freetype/freetype.h>

#include <memory>

namespace gr::detail {

/// A font opened with FreeType. It has a library of its own, so any one thread may use it.
class Face {
public:
    struct Raster {
        /// White, with coverage as alpha. Empty for a space or a damaged glyph.
        Bitmap bitmap;
        /// From the pen, on the baseline, to the bitmap's top left corner.
        Vec2i bearing;
    };

    /// Tells apart the faces that are open.
    [[nodiscard]] static const void* identity(const Font& font, bool bold);
    [[nodiscard]] static Result<Face> open(const Font& font, bool bold);

    /// Set to a size at which advances are exact: `units_per_em` units of 26.6 fixed point make an em.
    [[nodiscard]] FT_Face for_shaping();
    [[nodiscard]] float units_per_em() const;

    /// From the top of a line to its baseline, in ems.
    [[nodiscard]] float ascent() const;
    /// In ems.
    [[nodiscard]] float line_height() const;

    /// `shift` moves the outline right by a fraction of a pixel.
    [[nodiscard]] Raster rasterise(unsigned glyph, float pixels_per_em, float shift);

private:
    struct Close {
        void operator()(FT_Library library) const;
    };

    Face() = default;
    void set_size(float pixels_per_em);

    Font font_;
    std::unique_ptr<FT_LibraryRec_, Close> library_;
    /// Belongs to the library.
    FT_Face face_ = nullptr;
    float pixels_per_em_ = 0;
};

} // namespace gr::detail
