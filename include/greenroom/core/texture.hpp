#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <vector>

namespace gr {

/// Pixels in memory, row by row from the top.
struct Bitmap {
    Vec2i size;
    std::vector<Color> pixels;

    Bitmap() = default;
    explicit Bitmap(Vec2i extent, Color fill = transparent)
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    bool operator==(const Bitmap&) const = default;
};

/// Pixels that draw lists refer to. A renderer keeps its own copy, and can make it again after a device reset.
/// One thread may write while another reads.
class Texture {
public:
    /// Counts writes. A reader that has seen nothing yet is at 0.
    using Revision = std::uint64_t;
    /// Gets whole rows, starting at the row `top`.
    using RowReader = std::function<void(int top, std::span<const Color> rows)>;

    /// Transparent. Rows take memory only once they, or rows below them, are written.
    explicit Texture(Vec2i size);
    explicit Texture(Bitmap bitmap);

    [[nodiscard]] Vec2i size() const { return size_; }

    void write(Vec2i corner, const Bitmap& bitmap);

    /// Whether no texel of the area lets anything through.
    [[nodiscard]] bool opaque(Recti area) const;

    /// Hands over the rows written since `seen`, if there are any, and returns the revision that they make.
    /// Rows that were never written are never handed over.
    Revision read_changes(Revision seen, const RowReader& reader) const;

private:
    Vec2i size_;
    mutable std::mutex mutex_;
    std::vector<Color> pixels_;
    std::vector<Revision> row_revisions_;
    Revision revision_ = 0;
};

} // namespace gr
