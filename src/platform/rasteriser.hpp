#pragma once

#include "placement.hpp"
#include "sdl.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gr::detail {

/// Draws quads on the processor. SDL blends; the texels are picked here, because SDL's own scaling and turning drop
/// the fractions of positions, and shift when they are clipped.
class Rasteriser {
public:
    /// Of every surface that it reads. A target may also leave its alpha unused.
    static constexpr SDL_PixelFormat format = SDL_PIXELFORMAT_ARGB8888;

    /// What follows is drawn on that area of the surface.
    [[nodiscard]] bool begin(SDL_Surface& surface, Recti area);
    void clear(Color color);
    /// The sheet's blend mode tells whether its alpha is premultiplied.
    void draw(const Quad& quad, SDL_Surface* sheet);

private:
    using Pixel = std::uint32_t;
    struct Texels;

    [[nodiscard]] Pixel* target_at(int x, int y) const;
    [[nodiscard]] Pixel* strip_row(int row) const;
    void blend(SDL_Surface& source, Vec2i corner, Recti pixels) const;

    void fill(Recti pixels, Color color);
    void draw_unscaled(Recti pixels, SDL_Surface& sheet, Vec2i corner, bool opaque);
    void draw_upright(const Placement& place, const Texels& texels, bool opaque);
    void draw_turned(const Placement& place, const Texels& texels);

    SDL_Surface* surface_ = nullptr;
    Recti area_;
    /// Texels wait here to be blended, a few rows at a time.
    OwnedSurface strip_;
    std::vector<std::ptrdiff_t> columns_;
};

} // namespace gr::detail
