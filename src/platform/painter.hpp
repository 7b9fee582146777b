#pragma once

#include "sdl.hpp"

#include <greenroom/platform/renderer.hpp>
#include <greenroom/platform/sdl_hooks.hpp>

#include <algorithm>
#include <memory>

namespace gr::detail {

/// A back end. Its frames have at least one list.
class Painter {
public:
    struct Options {
        /// Null if it will only capture.
        SDL_Window* window = nullptr;
        bool vsync = false;
        /// Refuse a driver that emulates a GPU.
        bool real_gpu_only = false;
        /// Never null if there is a window.
        const SdlHooks* hooks = nullptr;
    };

    Painter() = default;
    virtual ~Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// Draws the frame over that area of the window's pixels, and black around it.
    [[nodiscard]] virtual Result<> show(const Frame& frame, Recti area) = 0;
    /// With premultiplied alpha, as every picture has.
    [[nodiscard]] virtual Result<Bitmap> read(const Frame& frame) = 0;
    [[nodiscard]] virtual std::string description() const = 0;

    /// Takes in about that many of the texels that it lacks, and returns how many it took.
    virtual std::size_t upload_ahead(const std::shared_ptr<const Texture>& /*texture*/, std::size_t /*most*/) {
        return 0;
    }
    /// Whether it draws with the shader. If not, it draws as if there were none.
    [[nodiscard]] virtual bool can_run(const std::shared_ptr<const ShaderCode>& /*shader*/) { return false; }
};

[[nodiscard]] Result<std::unique_ptr<Painter>> make_gpu_painter(const Painter::Options& options);
/// Needs a window even to capture.
[[nodiscard]] Result<std::unique_ptr<Painter>> make_sdl_painter(const Painter::Options& options);
[[nodiscard]] Result<std::unique_ptr<Painter>> make_software_painter(const Painter::Options& options);

/// Premultiplied.
[[nodiscard]] inline SDL_FColor to_sdl(Color color) {
    const auto unit = [](float channel) { return channel / 255; };
    const float alpha = unit(color.a);
    return {unit(color.r) * alpha, unit(color.g) * alpha, unit(color.b) * alpha, alpha};
}

/// Takes null, as SDL gives on failure.
[[nodiscard]] inline Result<Bitmap> to_bitmap(const OwnedSurface& surface) {
    if (surface) {
        Bitmap bitmap({surface->w, surface->h});
        if (SDL_ConvertPixels(surface->w, surface->h, surface->format, surface->pixels, surface->pitch,
                              SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(), surface->w * int{sizeof(Color)}))
            return bitmap;
    }
    return sdl_failure("read the picture");
}

/// Whether a sheet of that size can be made. If not, the cause is left with SDL.
[[nodiscard]] inline bool fits(Vec2i size, int most_pixels_a_side) {
    return (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= most_pixels_a_side) ||
           SDL_SetError("the renderer takes from 1 to %d a side", most_pixels_a_side);
}

} // namespace gr::detail
