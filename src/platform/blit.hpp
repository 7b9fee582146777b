#pragma once

#include <cstddef>
#include <cstdint>

namespace gr::detail {

/// A rectangle of pixels to paint, worked out to plain numbers. Colours are premultiplied texels.
///
/// This header has no inline function and includes none: it is also compiled for instructions that a processor may
/// lack, and the linker could keep that copy.
struct Blit {
    enum class Mix : std::uint8_t { replace, over, add, multiply };
    enum class Fetch : std::uint8_t {
        /// The tint alone.
        plain,
        /// A texel for each pixel, starting with `texels`.
        straight,
        /// The cell's column depends on x alone, and its row on y.
        upright,
        /// Any cell, or the tint if there are no texels. Pixels whose cell is off the grid stay as they are.
        turned,
        /// The same, but the nearest cell serves for one off the grid.
        clamped,
    };

    /// `base + (x - origin_x) * per_x + (y - origin_y) * per_y` at the centre of the pixel (x, y).
    struct Slope {
        float base;
        float per_x;
        float per_y;
    };

    Mix mix;
    Fetch fetch;
    bool smooth;

    /// The rectangle's first pixel, and where that is on the target.
    std::uint32_t* out;
    std::ptrdiff_t stride;
    int x;
    int y;
    int width;
    int height;
    /// How many pixels of a row, from the first on, belong to the target.
    int room;

    /// The first of a grid of cells, and the steps to the next column and row.
    const std::uint32_t* texels;
    int across;
    int down;
    int columns;
    int rows;
    float origin_x;
    float origin_y;
    Slope column;
    Slope row;

    std::uint32_t tint;
    std::uint32_t flash;
    /// If not null, the tint's blue, green, red and alpha at each pixel, from 0 to 255. For `clamped` only.
    const Slope* shades;
};

/// The two give the same pixels.
void blit_portably(const Blit& blit);
void blit_with_avx2(const Blit& blit);

} // namespace gr::detail
