// The way out to SDL. No other public header includes this one, or SDL.
#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/platform/run.hpp>

#include <SDL3/SDL.h>

#include <functional>

namespace gr {

/// Where a pass draws on the back end `gpu`. No render pass is open: begin one with SDL_GPU_LOADOP_LOAD and end it, but
/// do not submit the commands.
struct GpuPass {
    /// Valid until `SdlHooks::release`.
    SDL_GPUDevice* device = nullptr;
    /// This frame's, which has drawn the game's picture already.
    SDL_GPUCommandBuffer* commands = nullptr;
    /// The window's swapchain texture.
    SDL_GPUTexture* target = nullptr;
    /// The target's, which a pipeline must be made for.
    SDL_GPUTextureFormat format = SDL_GPU_TEXTUREFORMAT_INVALID;
    /// Where the game's picture is, between the bars, in the window's pixels.
    Recti picture;
};

/// The same on the back end `sdl`. The renderer's target is the window. Leave that, its viewport and its scale as they
/// were.
struct RendererPass {
    SDL_Renderer* renderer = nullptr; ///< Valid until `SdlHooks::release`.
    Recti picture;                    ///< As in GpuPass.
};

/// The same on the back end `software`, with the window's own surface.
struct SurfacePass {
    SDL_Surface* surface = nullptr; ///< Valid during the call only.
    Recti picture;                  ///< As in GpuPass.
};

/// A game's own dealings with SDL. Any may be left empty. All run on the main thread, and only if there is a window.
struct SdlHooks {
    /// Runs once, before the window is first seen.
    std::function<void(SDL_Window*)> opened;
    /// Sees each event first. One for which it returns true goes no further.
    std::function<bool(const SDL_Event&)> event;

    /// The pass of the back end in use draws over each frame just before it is shown. With one, a frame is shown even
    /// if the game's picture has not changed.
    ///@{
    std::function<void(const GpuPass&)> draw_gpu;
    std::function<void(const RendererPass&)> draw_renderer;
    std::function<void(const SurfacePass&)> draw_surface;
    ///@}
    /// The device or renderer is about to go: at the end, on a reset, or for a change of vsync. Release what was made
    /// with it, and make that again in the next pass.
    std::function<void()> release;
};

/// `run`, with hooks.
[[nodiscard]] int run(int argc, char** argv, Config config, const SdlHooks& hooks,
                      Program program = {GREENROOM_PROGRAM, GREENROOM_TOOLS});

/// The same, starting with the scene First.
template <class First>
[[nodiscard]] int run(int argc, char** argv, Config config, const SdlHooks& hooks,
                      Program program = {GREENROOM_PROGRAM, GREENROOM_TOOLS}) {
    return run(argc, argv, starting_with<First>(std::move(config)), hooks, std::move(program));
}

} // namespace gr
