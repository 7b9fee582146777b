#include "rasteriser.hpp"

#include "painter.hpp"

#include <pixman.h>

#include <algorithm>
#include <array>
#include <new>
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

Pixel to_pixel(Color color) { return pack(color.a == 255 ? color : premultiplied(color)); }

void Pixmap::Release::operator()(pixman_image* image) const { pixman_image_unref(image); }

Pixmap::Pixmap(Vec2i size, Pixel* pixels, int pitch)
    : image_(pixman_image_create_bits(PIXMAN_a8r8g8b8, size.x, size.y, pixels, pitch)), size_(size) {
    if (!image_) throw std::bad_alloc();
    pixels_ = pixman_image_get_data(image());
    stride_ = pixman_image_get_stride(image()) / int{sizeof(Pixel)};
}

/// A quad's source, seen through its flips and its tint.
struct Rasteriser::Texels {
    const Pixel* first;
    Color tint;
    std::ptrdiff_t across = 0;
    std::ptrdiff_t down = 0;

    static Texels of(const Quad& quad, const Placement& place, const Pixmap& sheet) {
        const auto at = [&](Vec2 cell) {
            const Vec2i texel(snap(place.texel(quad, cell + Vec2{0.5F, 0.5F}) - Vec2{0.5F, 0.5F}));
            return texel.y * sheet.stride() + texel.x;
        };
        const std::ptrdiff_t first = at({0, 0});
        return {sheet.at({}) + first, quad.tint, at({1, 0}) - first, at({0, 1}) - first};
    }

    /// Leaves the tint's alpha to the blend.
    void apply_tint(std::span<Pixel> pixels) const {
        const Color hue{tint.r, tint.g, tint.b};
        if (hue == white) return;
        for (Pixel& pixel : pixels) pixel = pack(unpack(pixel) * hue);
    }
};

Rasteriser::Rasteriser() { pixman_image_set_repeat(solid_.image(), PIXMAN_REPEAT_NORMAL); }

void Rasteriser::begin(Pixmap& target) {
    target_ = &target;
    const Vec2i needed{target.size().x, strip_rows};
    if (strip_.size().x < needed.x || strip_.size().y < needed.y) strip_ = Pixmap(needed);
}

void Rasteriser::blend(const Pixmap& source, Vec2i corner, Recti pixels, std::uint8_t opacity) {
    if (opacity != 255) *solid_.at({}) = pack({0, 0, 0, opacity});
    pixman_image_composite32(PIXMAN_OP_OVER, source.image(), opacity != 255 ? solid_.image() : nullptr,
                             target_->image(), corner.x, corner.y, 0, 0, pixels.x, pixels.y, pixels.width,
                             pixels.height);
}

void Rasteriser::copy(const Pixmap& source, Vec2i corner, Recti pixels) {
    for (Vec2i row; row.y < pixels.height; ++row.y)
        std::copy_n(source.at(corner + row), pixels.width, target_->at(pixels.corner() + row));
}

void Rasteriser::fill(Recti pixels, Color color, bool replace) {
    *solid_.at({}) = to_pixel(color);
    pixman_image_composite32(replace ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, solid_.image(), nullptr, target_->image(), 0, 0,
                             0, 0, pixels.x, pixels.y, pixels.width, pixels.height);
}

void Rasteriser::draw(const Quad& quad, const Pixmap* sheet) {
    const auto place = Placement::of(quad, target_->size());
    if (!place || quad.tint.a == 0) return;

    if (quad.source.empty()) {
        const Pixel plain = pack({quad.tint.r, quad.tint.g, quad.tint.b});
        if (quad.turn == 0)
            fill(place->pixels, quad.tint, quad.tint.a == 255);
        else
            draw_turned(*place, {&plain, {255, 255, 255, quad.tint.a}});
        return;
    }

    const Recti source(quad.source);
    require(sheet != nullptr && source.right() <= sheet->size().x && source.bottom() <= sheet->size().y,
            "a quad's source lies outside its texture");
    const bool opaque = quad.opaque && quad.tint.a == 255;
    const bool as_it_is = quad.flip == Flip::none && place->size == Vec2(source.size()) &&
                          Color{quad.tint.r, quad.tint.g, quad.tint.b} == white;
    if (quad.turn != 0) {
        draw_turned(*place, Texels::of(quad, *place, *sheet));
    } else if (!as_it_is) {
        draw_upright(*place, Texels::of(quad, *place, *sheet), opaque);
    } else {
        const Vec2i corner = source.corner() + place->pixels.corner() - Vec2i(snap(place->corner));
        if (opaque)
            copy(*sheet, corner, place->pixels);
        else
            blend(*sheet, corner, place->pixels, quad.tint.a);
    }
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
            const std::span row(opaque ? target_->at({pixels.x, y}) : strip_.at({0, y - top}), pixels.width);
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
        if (!opaque) blend(strip_, {}, band, texels.tint.a);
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
            Pixel* const out = strip_.at({0, row});
            std::fill(out + band.begin, out + band.end, 0);
            for (int x = begin; x < end; ++x) {
                const Vec2 cell = start + step * static_cast<float>(x);
                out[x] = texels.first[clamp_to_int(cell.x, 0, place.cells.x - 1) * texels.across +
                                      clamp_to_int(cell.y, 0, place.cells.y - 1) * texels.down];
            }
            if (begin < end) texels.apply_tint({out + begin, out + end});
        }
        blend(strip_, {band.begin, 0}, {pixels.x + band.begin, top, band.end - band.begin, rows}, texels.tint.a);
    }
}

} // namespace gr::detail
