#include "filter.hpp"

#include <greenroom/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace gr::detail {
namespace {

constexpr std::size_t channels = sizeof(Texel);

/// The sums of the channels of a few texels. Loops of a fixed length over local arrays become vector instructions.
template <std::size_t Texels>
struct Sums {
    std::array<std::uint16_t, Texels * channels> values{};

    void add(const Texel* texels, std::uint16_t weight) {
        std::array<std::uint8_t, Texels * channels> bytes{};
        std::memcpy(bytes.data(), texels, bytes.size());
        for (std::size_t at = 0; at < bytes.size(); ++at) values[at] += static_cast<std::uint16_t>(bytes[at] * weight);
    }

    /// For weights that add up to 256.
    void store_means(Texel* texels) const {
        std::array<std::uint8_t, Texels * channels> bytes{};
        for (std::size_t at = 0; at < bytes.size(); ++at)
            bytes[at] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(values[at] + 128) >> 8);
        std::memcpy(texels, bytes.data(), bytes.size());
    }
};

/// Visits a row a few texels at a time, with the place of the first and empty sums.
void in_blocks(std::size_t texels, const auto& visit) {
    constexpr std::size_t block = 4;
    std::size_t at = 0;
    for (; at + block <= texels; at += block) visit(at, Sums<block>());
    for (; at < texels; ++at) visit(at, Sums<1>());
}

void make_grey(std::span<Texel> row, float grey) {
    const auto share = static_cast<std::uint16_t>(clamp_to_int(grey * 256 + 0.5, 0, 256));
    const auto kept = static_cast<std::uint16_t>(256 - share);
    for (Texel& texel : row) {
        // All of it fits 16 bits, which every processor multiplies in bulk.
        const auto channel = [texel](int shift) { return static_cast<std::uint16_t>(texel >> shift & 255); };
        const auto whole = [](int fine) -> std::uint16_t { return static_cast<std::uint16_t>(fine + 128) >> 8; };
        const std::uint16_t lightness = whole(channel(16) * 54 + channel(8) * 183 + channel(0) * 19);
        const auto greyed = [&](int shift) { return Texel{whole(channel(shift) * kept + lightness * share)} << shift; };
        texel = (texel & 0xff000000) | greyed(16) | greyed(8) | greyed(0);
    }
}

} // namespace

std::array<std::uint16_t, blur_reach + 1> blur_weights(const Filter& filter) {
    const auto bell = [&](int distance) { return std::exp(-0.5 * distance * distance / filter.blur / filter.blur); };
    double total = 0;
    for (int distance = -blur_reach; distance <= blur_reach; ++distance) total += bell(distance);
    std::array<std::uint16_t, blur_reach + 1> weights{256};
    for (int distance = 1; distance <= blur_reach; ++distance) {
        weights[distance] = static_cast<std::uint16_t>(clamp_to_int(256 * bell(distance) / total + 0.5, 0, 256));
        weights[0] -= static_cast<std::uint16_t>(2 * weights[distance]);
    }
    return weights;
}

void Filterer::apply(const Filter& filter, const ConstPixmap& from, const Pixmap& to) {
    const int factor = filter.blur > 0 ? 1 : filter.shrink;
    require(factor >= 1 && factor <= Filter::most_shrink &&
                (from.size + Vec2i{factor - 1, factor - 1}) / factor == to.size,
            "a filter's list has the wrong size");
    weights_ = blur_weights(filter);
    for (int y = 0; y < to.size.y; ++y) {
        const std::span row(to.at({0, y}), to.size.x);
        if (filter.blur > 0) {
            blur(filter.vertical, from, y, row);
        } else if (factor > 1) {
            shrink(factor, from, y, row);
        } else {
            std::copy_n(from.at({0, y}), row.size(), row.data());
        }
        if (filter.grey > 0) make_grey(row, filter.grey);
    }
}

void Filterer::shrink(int factor, const ConstPixmap& from, int y, std::span<Texel> row) {
    sums_.resize(from.size.x * channels);
    in_blocks(from.size.x, [&](std::size_t at, auto sums) {
        for (int line = y * factor; line < (y + 1) * factor; ++line)
            sums.add(from.at({0, std::min(line, from.size.y - 1)}) + at, 1);
        std::ranges::copy(sums.values, &sums_[at * channels]);
    });

    const float share = 1 / static_cast<float>(factor * factor);
    auto* out = reinterpret_cast<std::uint8_t*>(row.data());
    for (int x = 0; x < from.size.x; x += factor) {
        std::array<int, channels> totals{};
        for (int column = x; column < x + factor; ++column) {
            const std::uint16_t* const sums = &sums_[std::min(column, from.size.x - 1) * channels];
            for (std::size_t channel = 0; channel < channels; ++channel) totals[channel] += sums[channel];
        }
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        for (const int total : totals) *out++ = static_cast<std::uint8_t>(static_cast<float>(total) * share + 0.5F);
    }
}

void Filterer::blur(bool vertical, const ConstPixmap& from, int y, std::span<Texel> row) {
    if (!vertical) {
        const std::span line(from.at({0, y}), row.size());
        padded_.assign(blur_reach, line.front());
        padded_.insert(padded_.end(), line.begin(), line.end());
        padded_.insert(padded_.end(), blur_reach, line.back());
    }
    std::array<const Texel*, 2 * blur_reach + 1> taps{};
    for (int step = -blur_reach; step <= blur_reach; ++step) {
        taps[blur_reach + step] =
            vertical ? from.at({0, std::clamp(y + step, 0, from.size.y - 1)}) : &padded_[blur_reach + step];
    }
    in_blocks(row.size(), [&](std::size_t at, auto sums) {
        for (int step = -blur_reach; step <= blur_reach; ++step)
            sums.add(taps[blur_reach + step] + at, weights_[std::abs(step)]);
        sums.store_means(&row[at]);
    });
}

} // namespace gr::detail
