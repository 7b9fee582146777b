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
    Vec2i size;
    std::vector<Color> pixels;

    Bitmap() = default;
    explicit Bitmap(Vec2i extent, Color fill = transparent)
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    bool operator==(const Bitmap&) const = default;
};

/// A colour as every renderer keeps it: premultiplied, with alpha in the top byte and blue in the bottom one.
using Texel = std::uint32_t;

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
        Revision seen = 1;
        Revision reading = 0;
        int row = 0;
    };

    /// Transparent. Rows take memory only once they are written.
    explicit Texture(Vec2i size);
    explicit Texture(const Bitmap& bitmap);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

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
    void unpin() const;

private:
    struct State;

    Vec2i size_;
    std::unique_ptr<State> state_;
};

} // namespace gr
