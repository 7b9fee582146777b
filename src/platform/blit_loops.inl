// The blitter's loops, written once for any number of lanes. The file that includes this defines `lanes`, the types
// Floats, Ints and Pixels with that many numbers each, and these on them, where a channel's 255 stands for 1:
//
//   product(a, b), sum(a, b)    channel by channel; a sum stops at 255
//   behind(pixels, front)       what the front's alpha lets through
//   between(from, to, weight)   `to` at 256
//   load and store              with a count, of the first lanes only

using Mix = Blit::Mix;
using Fetch = Blit::Fetch;

inline constexpr std::uint32_t colour_bits = 0x00ffffff;
inline constexpr std::uint32_t untinted = 0xffffffff;

inline int least(int a, int b) { return a < b ? a : b; }

/// From 0 to `high`. Not a number gives 0.
inline Floats held(Floats value, float high) {
    const Floats low = value > 0 ? value : Floats{};
    return low < high ? low : Floats{} + high;
}

/// The flash and the tint.
class Ink {
public:
    explicit Ink(const Blit& blit)
        : tint_(Pixels{} + blit.tint),
          flash_(Pixels{} + (blit.flash & colour_bits)),
          kept_(~(alpha_of(Pixels{} + blit.flash) & colour_bits)),
          tinted_(blit.tint != untinted),
          flashing_(blit.flash != 0) {}

    [[gnu::always_inline]] Pixels operator()(Pixels texels) const {
        if (flashing_) texels = sum(product(texels, kept_), product(alpha_of(texels), flash_));
        return tinted_ ? product(texels, tint_) : texels;
    }

private:
    Pixels tint_;
    Pixels flash_;
    Pixels kept_;
    bool tinted_;
    bool flashing_;
};

/// Unless it replaces, a colour of zero changes nothing.
template <Mix How>
[[gnu::always_inline]] inline Pixels mixed(Pixels colours, Pixels below) {
    if constexpr (How == Mix::over) return sum(colours, behind(below, colours));
    if constexpr (How == Mix::add) return sum(below, colours & colour_bits);
    if constexpr (How == Mix::multiply) return product(below, sum(colours, ~alpha_of(colours)));
    return colours;
}

/// Paints a row with what `whole(x)` gives, and its last few pixels with `rest(x, count)`.
template <Mix How>
[[gnu::always_inline]] inline void paint_row(std::uint32_t* out, int width, const auto& whole, const auto& rest) {
    int x = 0;
    for (; x + lanes <= width; x += lanes) store(out + x, mixed<How>(whole(x), load(out + x)));
    if (const int count = width - x; count > 0) store(out + x, mixed<How>(rest(x, count), load(out + x, count)), count);
}

/// From the origin to the centres of the pixels from `x` on, and of the row `y`.
inline Floats across_from(const Blit& blit, int x) {
    return lane_numbers() + (static_cast<float>(blit.x + x) + 0.5F) - blit.origin_x;
}
inline float down_from(const Blit& blit, int y) { return static_cast<float>(blit.y + y) + 0.5F - blit.origin_y; }

template <Mix How>
void paint_plain(const Blit& blit) {
    const auto colour = [tint = Pixels{} + blit.tint](auto...) { return tint; };
    const int width = blit.width;
    for (int y = 0; y < blit.height; ++y) paint_row<How>(blit.out + y * blit.stride, width, colour, colour);
}

template <Mix How>
void paint_straight(const Blit& blit) {
    const auto paint = [out = blit.out, stride = blit.stride, texels = blit.texels, down = std::ptrdiff_t{blit.down},
                        width = blit.width, height = blit.height](const auto& ink) {
        for (int y = 0; y < height; ++y) {
            const auto fetch = [&](int x, auto... count) { return ink(load(texels + y * down + x, count...)); };
            paint_row<How>(out + y * stride, width, fetch, fetch);
        }
    };
    if (blit.tint == untinted && blit.flash == 0) {
        paint([](Pixels texels) { return texels; });
    } else {
        paint(Ink(blit));
    }
}

/// Upright quads are painted in strips this wide, so that a row of one fits on the stack.
inline constexpr int strip = 2048;

/// A row of texels is fetched once for all the rows of pixels that show it.
template <Mix How>
void paint_upright(const Blit& shared) {
    const Blit blit = shared; // a copy, which no pixel can alias
    const Ink ink(blit);
    const bool enlarged = blit.across == 1 && blit.column.per_x <= 1;
    // NOLINTBEGIN(*-avoid-c-arrays): see Blit
    Ints offsets[strip / lanes];
    Pixels colours[strip / lanes];
    // NOLINTEND(*-avoid-c-arrays)

    for (int left = 0; left < blit.width; left += strip) {
        const int width = least(strip, blit.width - left);
        const int groups = (width + lanes - 1) / lanes;
        for (int group = 0; group < groups; ++group) {
            const Floats column = across_from(blit, left + group * lanes) * blit.column.per_x;
            offsets[group] = to_ints(held(column, static_cast<float>(blit.columns - 1))) * blit.across;
        }
        const std::uint32_t* fetched = nullptr;
        for (int y = 0; y < blit.height; ++y) {
            const Floats row = held(Floats{} + down_from(blit, y) * blit.row.per_y, static_cast<float>(blit.rows - 1));
            const std::uint32_t* const texels = blit.texels + std::ptrdiff_t{first_lane(to_ints(row))} * blit.down;
            for (int group = 0; texels != fetched && group < groups; ++group) {
                const int first = first_lane(offsets[group]);
                colours[group] =
                    ink(enlarged ? shuffle(load(texels + first, blit.columns - first), offsets[group] - first)
                                 : gather(texels, offsets[group]));
            }
            fetched = texels;
            const auto colour = [&](int x, auto...) { return colours[static_cast<unsigned>(x) / lanes]; };
            paint_row<How>(blit.out + y * blit.stride + left, width, colour, colour);
        }
    }
}

/// Where a smooth sample lies along an axis of the grid, counted between the centres of cells.
struct Straddle {
    /// The offsets of the two texels, and the second's share.
    Ints first;
    Ints second;
    Ints share;
};

[[gnu::always_inline]] inline Straddle straddle(Floats at, int cells, int step) {
    const Ints fine = to_ints(held(at - 0.5F, static_cast<float>(cells - 1)) * 256 + 0.5F);
    const Ints first = (fine >> 8) * step;
    return {first, (fine >> 8) < cells - 1 ? first + step : first, fine & 255};
}

/// Each row of texels is stretched once, and each row of pixels is mixed from two of those.
template <Mix How>
void paint_upright_smoothly(const Blit& shared) {
    const Blit blit = shared; // a copy, which no pixel can alias
    const Ink ink(blit);
    Pixels stretched[2][strip / lanes]; // NOLINT(*-avoid-c-arrays): see Blit

    for (int left = 0; left < blit.width; left += strip) {
        const int width = least(strip, blit.width - left);
        const std::uint32_t* rows_held[2] = {}; // NOLINT(*-avoid-c-arrays)
        // Keeps the row that `other` is, if it has that.
        const auto stretch = [&](const std::uint32_t* texels, const std::uint32_t* other) -> const Pixels* {
            const int slot = rows_held[0] == texels ? 0 : rows_held[1] == texels || rows_held[0] == other ? 1 : 0;
            for (int x = 0; rows_held[slot] != texels && x < width; x += lanes) {
                const auto [first, second, share] =
                    straddle(across_from(blit, left + x) * blit.column.per_x, blit.columns, blit.across);
                stretched[slot][x / lanes] = between(gather(texels, first), gather(texels, second), share);
            }
            rows_held[slot] = texels;
            return stretched[slot];
        };
        for (int y = 0; y < blit.height; ++y) {
            const Straddle row = straddle(Floats{} + down_from(blit, y) * blit.row.per_y, blit.rows, blit.down);
            const std::uint32_t* const first = blit.texels + first_lane(row.first);
            const std::uint32_t* const second = blit.texels + first_lane(row.second);
            const Pixels* const upper = stretch(first, second);
            const Pixels* const lower = stretch(second, first);
            const auto colour = [&](unsigned x, auto...) {
                return ink(between(upper[x / lanes], lower[x / lanes], row.share));
            };
            paint_row<How>(blit.out + y * blit.stride + left, width, colour, colour);
        }
    }
}

[[gnu::always_inline]] inline Pixels sample(const Blit& blit, Floats column, Floats row) {
    const auto last_column = static_cast<float>(blit.columns - 1);
    const auto last_row = static_cast<float>(blit.rows - 1);
    if (!blit.smooth) {
        return gather(blit.texels,
                      to_ints(held(column, last_column)) * blit.across + to_ints(held(row, last_row)) * blit.down);
    }
    const Straddle x = straddle(column, blit.columns, blit.across);
    const Straddle y = straddle(row, blit.rows, blit.down);
    const auto along = [&](Ints line) {
        return between(gather(blit.texels, line + x.first), gather(blit.texels, line + x.second), x.share);
    };
    return between(along(y.first), along(y.second), y.share);
}

/// For `turned` and `clamped`, which differ only in the pixels that they leave out.
template <Mix How, bool Turned>
void paint_freely(const Blit& shared) {
    const Blit blit = shared; // a copy, which no pixel can alias
    const Ink ink(blit);
    for (int y = 0; y < blit.height; ++y) {
        std::uint32_t* const out = blit.out + y * blit.stride;
        const float down = down_from(blit, y);
        for (int x = 0; x < blit.width; x += lanes) {
            const Floats across = across_from(blit, x);
            const auto at = [&](const Blit::Slope& slope) {
                return across * slope.per_x + (down * slope.per_y + slope.base);
            };
            const Floats column = at(blit.column);
            const Floats row = at(blit.row);
            auto inside = lane_numbers() < static_cast<float>(blit.width - x);
            if constexpr (Turned) {
                inside &= (column >= 0) & (column < static_cast<float>(blit.columns)) & (row >= 0) &
                          (row < static_cast<float>(blit.rows));
                if (!any(inside)) continue;
            }
            Pixels colours = ink(blit.texels != nullptr ? sample(blit, column, row) : Pixels{} + untinted);
            if (!Turned && blit.shades != nullptr) {
                Pixels shade{};
                for (int channel = 0; channel < 4; ++channel)
                    shade |= to_pixels(to_ints(held(at(blit.shades[channel]) + 0.5F, 255))) << 8 * channel;
                colours = product(colours, shade);
            }
            const auto over = [&](Pixels below) { return inside ? mixed<How>(colours, below) : below; };
            if (const int count = blit.room - x; count >= lanes) {
                store(out + x, over(load(out + x)));
            } else {
                store(out + x, over(load(out + x, count)), count);
            }
        }
    }
}

template <Mix How>
void run_with(const Blit& blit) {
    switch (blit.fetch) {
    case Fetch::plain: paint_plain<How>(blit); break;
    case Fetch::straight: paint_straight<How>(blit); break;
    case Fetch::upright: blit.smooth ? paint_upright_smoothly<How>(blit) : paint_upright<How>(blit); break;
    case Fetch::turned: paint_freely<How, true>(blit); break;
    case Fetch::clamped: paint_freely<How, false>(blit); break;
    }
}

inline void run(const Blit& blit) {
    switch (blit.mix) {
    case Mix::replace: run_with<Mix::replace>(blit); break;
    case Mix::over: run_with<Mix::over>(blit); break;
    case Mix::add: run_with<Mix::add>(blit); break;
    case Mix::multiply: run_with<Mix::multiply>(blit); break;
    }
}
