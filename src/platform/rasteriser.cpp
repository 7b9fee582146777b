#include "rasteriser.hpp"

#include "painter.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace gr::detail {
namespace {

constexpr int strip_rows = 16;

constexpr std::uint32_t pack(Color color) {
    return std::uint32_t{color.a} << 24 | std::uint32_t{color.r} << 16 | std::uint32_t{color.g} << 8 | color.b;
}
constexpr Color unpack(std::uint32_t pixel) {
    Color color = rgb(pixel);
    color.a = static_cast<std::uint8_t>(pixel >> 24);
    return color;
}

std::ptrdiff_t stride_of(const SDL_Surface& surface) { return surface.pitch / int{sizeof(std::uint32_t)}; }

std::uint32_t* pixel_at(const SDL_Surface& surface, Vec2i at) {
    return static_cast<std::uint32_t*>(surface.pixels) + at.y * stride_of(surface) + at.x;
}

/// Pixels of one row, counted from the quad's first.
struct Stretch {
    int begin = 0;
    int end = 0;

    /// Those of them for which `start + x * step` lies within `cells`.
    [[nodiscard]] Stretch within(float start, float step, int cells) const {
        const auto limit = static_cast<float>(cells);
        if (step == 0) return start >= 0 && start < limit ? *this : Stretch{};
        const auto [enter, leave] = std::minmax({-start / step, (limit - start) / step});
        return {clamp_to_int(enter + 1.0, begin, end), clamp_to_int(leave + 1.0, begin, end)};
    }
};

} // namespace

/// A quad's source, seen through its flips and its tint.
struct Rasteriser::Texels {
    const Pixel* first;
    std::ptrdiff_t across = 0;
    std::ptrdiff_t down = 0;
    Color tint = white;

    static Texels of(const Quad& quad, const Placement& place, const SDL_Surface& sheet, Color tint) {
        const auto at = [&](Vec2 cell) {
            const Vec2i texel(snap(place.texel(quad, cell + Vec2{0.5F, 0.5F}) - Vec2{0.5F, 0.5F}));
            return texel.y * stride_of(sheet) + texel.x;
        };
        const std::ptrdiff_t first = at({0, 0});
        return {pixel_at(sheet, {}) + first, at({1, 0}) - first, at({0, 1}) - first, tint};
    }

    void apply_tint(std::span<Pixel> pixels) const {
        if (tint == white) return;
        const Pixel tinted_white = pack(tint) & 0xffffff;
        for (Pixel& pixel : pixels) {
            if ((pixel & 0xffffff) == 0xffffff && tint.a == 255) // as all of a glyph is
                pixel = (pixel & 0xff000000) | tinted_white;
            else
                pixel = pack(unpack(pixel) * tint);
        }
    }
};

bool Rasteriser::begin(SDL_Surface& surface, Recti area) {
    surface_ = &surface;
    area_ = area;
    if (!strip_ || strip_->w < area.width) strip_.reset(SDL_CreateSurface(area.width, strip_rows, format));
    return strip_ != nullptr;
}

Rasteriser::Pixel* Rasteriser::target_at(int x, int y) const {
    return pixel_at(*surface_, area_.corner() + Vec2i{x, y});
}

Rasteriser::Pixel* Rasteriser::strip_row(int row) const { return pixel_at(*strip_, {0, row}); }

void Rasteriser::blend(SDL_Surface& source, Vec2i corner, Recti pixels) const {
    const SDL_Rect from = to_sdl(Recti::at(corner, pixels.size()));
    const SDL_Rect to = to_sdl(pixels.moved(area_.corner()));
    SDL_BlitSurfaceUnchecked(&source, &from, surface_, &to);
}

void Rasteriser::clear(Color color) {
    const SDL_Rect all = to_sdl(area_);
    SDL_FillSurfaceRect(surface_, &all, pack(premultiplied(color)));
}

void Rasteriser::draw(const Quad& quad, SDL_Surface* sheet) {
    const auto place = Placement::of(quad, area_.size());
    if (!place || quad.tint.a == 0) return;

    if (quad.source.empty()) {
        SDL_SetSurfaceBlendMode(strip_.get(), SDL_BLENDMODE_BLEND);
        const Pixel color = pack(quad.tint);
        if (quad.turn == 0)
            fill(place->pixels, quad.tint);
        else
            draw_turned(*place, {&color});
        return;
    }

    const Recti source(quad.source);
    require(sheet != nullptr && source.right() <= sheet->w && source.bottom() <= sheet->h,
            "a quad's source lies outside its texture");
    if (quad.turn == 0 && quad.flip == Flip::none && quad.tint == white && place->size == Vec2(source.size())) {
        const Vec2i skipped = place->pixels.corner() - Vec2i(snap(place->corner));
        draw_unscaled(place->pixels, *sheet, source.corner() + skipped, quad.opaque);
        return;
    }

    SDL_BlendMode mode = SDL_BLENDMODE_BLEND; // the quicker, and the same for opaque texels
    if (!quad.opaque) SDL_GetSurfaceBlendMode(sheet, &mode);
    SDL_SetSurfaceBlendMode(strip_.get(), mode);
    const auto texels =
        Texels::of(quad, *place, *sheet, mode == SDL_BLENDMODE_BLEND ? quad.tint : premultiplied(quad.tint));
    if (quad.turn == 0)
        draw_upright(*place, texels, quad.opaque && quad.tint.a == 255);
    else
        draw_turned(*place, texels);
}

void Rasteriser::fill(Recti pixels, Color color) {
    if (color.a == 255) {
        for (int y = pixels.y; y < pixels.bottom(); ++y) SDL_memset4(target_at(pixels.x, y), pack(color), pixels.width);
        return;
    }
    for (int row = 0; row < std::min(pixels.height, strip_rows); ++row)
        SDL_memset4(strip_row(row), pack(color), pixels.width);
    for (int y = pixels.y; y < pixels.bottom(); y += strip_rows)
        blend(*strip_, {}, pixels.clipped({pixels.x, y, pixels.width, strip_rows}));
}

void Rasteriser::draw_unscaled(Recti pixels, SDL_Surface& sheet, Vec2i corner, bool opaque) {
    if (!opaque) {
        blend(sheet, corner, pixels);
        return;
    }
    for (int row = 0; row < pixels.height; ++row)
        std::copy_n(pixel_at(sheet, corner + Vec2i{0, row}), pixels.width, target_at(pixels.x, pixels.y + row));
}

void Rasteriser::draw_upright(const Placement& place, const Texels& texels, bool opaque) {
    const Recti pixels = place.pixels;
    columns_.resize(pixels.width);
    for (int x = 0; x < pixels.width; ++x)
        columns_[x] = clamp_to_int(place.cell_of_pixel({pixels.x + x, 0}).x, 0, place.cells.x - 1) * texels.across;

    const Pixel* previous = nullptr;
    int previous_line = -1;
    for (int top = pixels.y; top < pixels.bottom(); top += strip_rows) {
        const Recti band = pixels.clipped({pixels.x, top, pixels.width, strip_rows});
        for (int y = top; y < band.bottom(); ++y) {
            const std::span row(opaque ? target_at(pixels.x, y) : strip_row(y - top), pixels.width);
            const int line = clamp_to_int(place.cell_of_pixel({0, y}).y, 0, place.cells.y - 1);
            if (line == previous_line) {
                std::copy_n(previous, row.size(), row.data());
            } else {
                const Pixel* const source = texels.first + line * texels.down;
                std::ranges::transform(columns_, row.begin(), [source](std::ptrdiff_t at) { return source[at]; });
                texels.apply_tint(row);
            }
            previous = row.data();
            previous_line = line;
        }
        if (!opaque) blend(*strip_, {}, band);
    }
}

void Rasteriser::draw_turned(const Placement& place, const Texels& texels) {
    const Recti pixels = place.pixels;
    const Vec2 step = place.cells_in({1, 0});
    for (int top = pixels.y; top < pixels.bottom(); top += strip_rows) {
        const int rows = std::min(strip_rows, pixels.bottom() - top);
        std::array<Stretch, strip_rows> stretches;
        Stretch band{pixels.width, 0};
        for (int row = 0; row < rows; ++row) {
            const Vec2 start = place.cell_of_pixel({pixels.x, top + row});
            const auto [begin, end] = stretches[row] =
                Stretch{0, pixels.width}.within(start.x, step.x, place.cells.x).within(start.y, step.y, place.cells.y);
            if (begin < end) band = {std::min(band.begin, begin), std::max(band.end, end)};
        }
        if (band.begin >= band.end) continue;

        for (int row = 0; row < rows; ++row) {
            const auto [begin, end] = stretches[row];
            const Vec2 start = place.cell_of_pixel({pixels.x, top + row});
            Pixel* const out = strip_row(row);
            std::fill(out + band.begin, out + band.end, 0);
            for (int x = begin; x < end; ++x) {
                const Vec2 cell = start + step * static_cast<float>(x);
                out[x] = texels.first[clamp_to_int(cell.x, 0, place.cells.x - 1) * texels.across +
                                      clamp_to_int(cell.y, 0, place.cells.y - 1) * texels.down];
            }
            if (begin < end) texels.apply_tint({out + begin, out + end});
        }
        blend(*strip_, {band.begin, 0}, {pixels.x + band.begin, top, band.end - band.begin, rows});
    }
}

} // namespace gr::detail
