#pragma once

#include "placement.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

union pixman_image;

namespace gr::detail {

/// Premultiplied, with alpha in the top byte and blue in the bottom one.
using Pixel = std::uint32_t;

/// Rows of pixels that can be blended.
class Pixmap {
public:
    static constexpr int most_pixels_a_side = 32'000;

    /// Transparent, unless it is a view of `pixels` whose rows are `pitch` bytes apart. Throws std::bad_alloc.
    explicit Pixmap(Vec2i size, Pixel* pixels = nullptr, int pitch = 0);

    [[nodiscard]] Vec2i size() const { return size_; }
    [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
    [[nodiscard]] Pixel* at(Vec2i point) const { return pixels_ + point.y * stride_ + point.x; }
    [[nodiscard]] pixman_image* image() const { return image_.get(); }

private:
    struct Release {
        void operator()(pixman_image* image) const;
    };

    std::unique_ptr<pixman_image, Release> image_;
    Pixel* pixels_;
    std::ptrdiff_t stride_;
    Vec2i size_;
};

[[nodiscard]] Pixel to_pixel(Color color);

/// Draws quads on the processor. Texels are picked here, by the rule that the GPU follows, and pixman blends them.
///
/// SDL's software renderer can do neither part to match a GPU: it drops the fractions of positions when it scales or
/// turns, and its blending rounds down, which adds up over layers.
class Rasteriser {
public:
    Rasteriser();

    /// What follows is drawn on the target.
    void begin(Pixmap& target);
    void fill(Recti pixels, Color color, bool replace);
    void draw(const Quad& quad, const Pixmap* sheet);

private:
    struct Texels;

    void blend(const Pixmap& source, Vec2i corner, Recti pixels, std::uint8_t opacity);
    void copy(const Pixmap& source, Vec2i corner, Recti pixels);
    void draw_upright(const Placement& place, const Texels& texels, bool opaque);
    void draw_turned(const Placement& place, const Texels& texels);

    Pixmap* target_ = nullptr;
    /// One pixel, repeated: a plain colour, or an opacity.
    Pixmap solid_{{1, 1}};
    /// Texels wait here to be blended, a few rows at a time.
    Pixmap strip_{{1, 1}};
    std::vector<std::ptrdiff_t> columns_;
};

} // namespace gr::detail
