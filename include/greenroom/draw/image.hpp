#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gr {

class Assets;

/// What images are loaded with. Change a game's with `assets.shared<ImageDefaults>()`.
struct ImageDefaults {
    Sampling sampling = Sampling::nearest; ///< `Image::sampled` changes it for one image.
};

/// Something to draw: a rectangle of a texture, which it keeps alive. Cheap to copy. An empty one draws nothing.
class Image {
public:
    Image() = default;
    /// The area is in texels, and must lie inside the texture. An empty one gives an empty image.
    Image(std::shared_ptr<const Texture> texture, Recti area, Sampling sampling = Sampling::nearest);

    /// Reads a PNG or JPEG file into the cache's Atlas.
    [[nodiscard]] static Result<Image> load(Assets& assets, const Path& file);
    /// A picture of the same size is painted over the old one, so that every part and copy of that shows it too.
    [[nodiscard]] static Result<Image> reload(Assets& assets, const Path& file, const Image& old);

    /// Whether it has no texels.
    [[nodiscard]] bool empty() const { return area_.empty(); }
    /// In texels, which is also its size when it is drawn unscaled.
    [[nodiscard]] Vec2 size() const { return size_; }

    /// A rectangle of this image, cut down to what lies inside it.
    [[nodiscard]] Image part(Recti area) const;
    /// The whole cells of a sprite sheet, row by row.
    [[nodiscard]] std::vector<Image> cells(Vec2i cell_size) const;
    /// The same texels, read another way. Parts and cells are read as their image is.
    [[nodiscard]] Image sampled(Sampling sampling) const;

    /// Null for one that `Canvas::render` made.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    /// Where it lies in its texture.
    [[nodiscard]] BasicRect<std::uint16_t> area() const { return area_; }
    /// How it is read between its texels.
    [[nodiscard]] Sampling sampling() const { return sampling_; }

private:
    friend class Canvas;

    /// The whole picture of a list of the frame that is being drawn.
    Image(std::uint32_t picture, Vec2i size);
    void set_area(Recti area);

    std::shared_ptr<const Texture> texture_;
    BasicRect<std::uint16_t> area_;
    Vec2 size_;
    std::optional<std::uint32_t> picture_;
    Sampling sampling_ = Sampling::nearest;
};

} // namespace gr
