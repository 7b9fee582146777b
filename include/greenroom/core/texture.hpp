#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/core/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace gr {

/// Pixels in memory, row by row from the top.
struct Bitmap {
    Vec2i size;                ///< Width and height, in pixels.
    std::vector<Color> pixels; ///< `size.x * size.y` of them, with no gap between rows.

    Bitmap() = default;
    /// Of one colour all over. The extent must not be negative.
    explicit Bitmap(Vec2i extent, Color fill = transparent)
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    /// Counted from the top left, and not checked against the size.
    ///@{
    [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    ///@}
    bool operator==(const Bitmap&) const = default;
};

/// A colour as every renderer keeps it: premultiplied, with alpha in the top byte and blue in the bottom one.
using Texel = std::uint32_t;

/// Multiplies red, green and blue by alpha, so every colour with no alpha gives 0.
[[nodiscard]] constexpr Texel to_texel(Color color) {
    const Color weighted = color * Color{color.a, color.a, color.a, 255};
    return Texel{weighted.a} << 24 | Texel{weighted.r} << 16 | Texel{weighted.g} << 8 | weighted.b;
}

/// Texels that draw lists refer to. A GPU gets a copy, which can be made again after a device reset.
/// One thread may write while another reads.
class Texture {
public:
    /// Counts writes.
    using Revision = std::uint64_t;

    /// How far a reader has come. A new one has a transparent copy; one that has seen 0 gets every row.
    struct Bookmark {
        Revision seen = 1;    ///< The reader has every write up to this one.
        Revision reading = 0; ///< What `seen` becomes when this pass down the rows is over.
        int row = 0;          ///< Where the pass goes on.
    };

    /// Transparent. Rows take memory only once they are written.
    explicit Texture(Vec2i size);
    /// Copies the pixels, as texels.
    explicit Texture(const Bitmap& bitmap);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// In texels. It never changes.
    [[nodiscard]] Vec2i size() const { return size_; }

    /// Waits while a renderer has the texture pinned.
    void write(Vec2i corner, const Bitmap& bitmap);
    /// For an area that no frame shows yet, and so need not wait.
    void write_unseen(Vec2i corner, const Bitmap& bitmap);
    /// How often `write` was called: while this stays the same, so does every picture that was made from the texture.
    [[nodiscard]] Revision rewrites() const;

    /// Hands over the next run of whole rows that the bookmark has not seen, `most_rows` at most, with the number of
    /// the first. Returns false if there is none.
    bool read_changes(Bookmark& bookmark, int most_rows, FunctionRef<void(int, std::span<const Texel>)> reader) const;

    /// The texels themselves, row by row. Those that a frame shows stay as they are until `unpin`.
    [[nodiscard]] const Texel* pin() const;
    /// Once for each `pin`, on the same thread.
    void unpin() const;

private:
    struct State;

    Vec2i size_;
    std::unique_ptr<State> state_;
};

} // namespace gr
