#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>

#include <memory>
#include <string>
#include <vector>

namespace gr {

class Atlas;

/// What draws the frames. Only `gpu` runs shaders.
enum class Backend {
    /// `gpu` on a real GPU, else `sdl` on a real GPU, else `software`. A driver that emulates a GPU is none.
    automatic,
    /// SDL_GPU, with one instance a quad.
    gpu,
    /// SDL_Renderer on the driver that SDL picks.
    sdl,
    /// The processor alone.
    software,
};

/// Turns frames into pixels. Use it from the main thread.
class Renderer {
public:
    /// One that needs no display. `automatic` is `software` here, which gives the same pixels on every machine.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> offscreen(Backend backend = Backend::automatic);

    Renderer() = default;
    virtual ~Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The frame's picture, at the size of its last list, with straight alpha.
    [[nodiscard]] virtual Result<Bitmap> capture(const Frame& frame) = 0;

    /// Takes in up to 2 MB of the atlas's new texels, so that the frame which first shows them need not wait for them
    /// all. Call it once a frame. Returns whether there may be more.
    virtual bool upload_ahead(const Atlas& atlas) = 0;

    /// What it could not draw as asked, such as a shader, since the last call. Each is told once.
    [[nodiscard]] virtual std::vector<std::string> take_notices() = 0;

    /// Never `automatic`.
    [[nodiscard]] virtual Backend backend() const = 0;
    /// The back end and its driver, for the log.
    [[nodiscard]] virtual std::string description() const = 0;
};

} // namespace gr
