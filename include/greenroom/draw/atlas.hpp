#pragma once

#include <greenroom/core/texture.hpp>
#include <greenroom/draw/image.hpp>

#include <memory>

namespace gr {

/// Packs images into shared textures, so that sprites from different files are drawn in one batch.
/// A page is freed with the last image on it. Any thread may add.
class Atlas {
public:
    Atlas();
    ~Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// An image too large to share a page gets a texture of its own.
    [[nodiscard]] Image add(const Bitmap& bitmap);

    /// Visits the textures that are alive, so that a renderer can take them in before a frame needs them.
    void for_each_texture(FunctionRef<void(const std::shared_ptr<const Texture>&)> visit) const;

private:
    struct Pages;
    std::unique_ptr<Pages> pages_;
};

} // namespace gr
