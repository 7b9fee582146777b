#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/geometry.hpp>
#include <greenroom/core/texture.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace gr {

class Assets;

/// Something to draw: a rectangle of a texture, which it keeps alive. Cheap to copy. An empty one draws nothing.
class Image {
public:
    Image() = default;
    /// `opaque` promises that no texel of the area lets anything through.
    Image(std::shared_ptr<const Texture> texture, Recti area, bool opaque = false);

    /// Reads a PNG or JPEG file into the cache's Atlas.
    [[nodiscard]] static Result<Image> load(Assets& assets, const Path& file);
    /// A picture of the same size is painted over the old one, so that every part and copy of that shows it too.
    [[nodiscard]] static Result<Image> reload(Assets& assets, const Path& file, const Image& old);

    [[nodiscard]] bool empty() const { return area_.empty(); }
    [[nodiscard]] Vec2 size() const { return size_; }

    /// A rectangle of this image, cut down to what lies inside it. Make parts once, not on every frame.
    [[nodiscard]] Image part(Recti area) const;
    /// The whole cells of a sprite sheet, row by row.
    [[nodiscard]] std::vector<Image> cells(Vec2i cell_size) const;

    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    /// Where it lies in its texture.
    [[nodiscard]] BasicRect<std::uint16_t> area() const { return area_; }
    [[nodiscard]] bool opaque() const { return opaque_; }

private:
    friend class Atlas;

    /// For texels that only a reload writes again, and so can be searched for opaque parts.
    [[nodiscard]] static Image of_final_texels(std::shared_ptr<const Texture> texture, Recti area);

    std::shared_ptr<const Texture> texture_;
    BasicRect<std::uint16_t> area_;
    Vec2 size_;
    bool opaque_ = false;
    bool final_ = false;
};

} // namespace gr
