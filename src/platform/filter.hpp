#pragma once

#include "pixmap.hpp"

#include <greenroom/core/draw_list.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace gr::detail {

/// How many pixels each way a blur reaches.
inline constexpr int blur_reach = 6;

/// The shares of a pixel and of its neighbours at each distance, in 256ths.
[[nodiscard]] std::array<std::uint16_t, blur_reach + 1> blur_weights(const Filter& filter);

/// Applies filters on the processor, as shaders/filter.frag does on a GPU.
class Filterer {
public:
    void apply(const Filter& filter, const ConstPixmap& from, const Pixmap& to);

private:
    void shrink(int factor, const ConstPixmap& from, int y, std::span<Texel> row);
    void blur(bool vertical, const ConstPixmap& from, int y, std::span<Texel> row);

    std::array<std::uint16_t, blur_reach + 1> weights_{};
    /// Of each channel of a row.
    std::vector<std::uint16_t> sums_;
    std::vector<Texel> padded_;
};

} // namespace gr::detail
