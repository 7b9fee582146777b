// A lamp that the game knows nothing of: SDL draws it, on any back end, and F9 turns it off and on.
#include <greenroom/greenroom.hpp>
#include <greenroom/platform/sdl_hooks.hpp>

namespace {

struct Level : gr::Scene {
    using Scene::Scene;
    void draw(gr::Canvas& canvas) const override { canvas.text("F9 switches the lamp", {32, 8}); }
};

constexpr int side = 24;
SDL_Rect lamp_in(gr::Recti picture) { return {picture.x + 16, picture.y + 16, side, side}; }

SDL_GPUTexture* make_lamp(const gr::GpuPass& pass) {
    const SDL_GPUTextureCreateInfo info{.format = pass.format,
                                        .usage = SDL_GPU_TEXTUREUSAGE_SAMPLER | SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                        .width = side,
                                        .height = side,
                                        .layer_count_or_depth = 1,
                                        .num_levels = 1};
    const SDL_GPUColorTargetInfo red{.texture = SDL_CreateGPUTexture(pass.device, &info),
                                     .clear_color = {1, 0, 0, 1},
                                     .load_op = SDL_GPU_LOADOP_CLEAR};
    SDL_EndGPURenderPass(SDL_BeginGPURenderPass(pass.commands, &red, 1, nullptr));
    return red.texture;
}

} // namespace

int main(int argc, char** argv) {
    bool lit = true;
    gr::SdlHooks hooks;
    hooks.opened = [](SDL_Window* window) { SDL_SetWindowMinimumSize(window, 320, 180); };
    hooks.event = [&](const SDL_Event& event) {
        const bool ours = event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_F9;
        if (ours && !event.key.repeat) lit = !lit;
        return ours;
    };

    hooks.draw_surface = [&](const gr::SurfacePass& pass) {
        const SDL_Rect lamp = lamp_in(pass.picture);
        if (lit) SDL_FillSurfaceRect(pass.surface, &lamp, SDL_MapSurfaceRGB(pass.surface, 255, 0, 0));
    };
    hooks.draw_renderer = [&](const gr::RendererPass& pass) {
        const SDL_Rect lamp = lamp_in(pass.picture);
        SDL_FRect area;
        SDL_RectToFRect(&lamp, &area);
        SDL_SetRenderDrawColor(pass.renderer, 255, 0, 0, 255);
        if (lit) SDL_RenderFillRect(pass.renderer, &area);
    };

    SDL_GPUDevice* device = nullptr;
    SDL_GPUTexture* texture = nullptr;
    hooks.draw_gpu = [&](const gr::GpuPass& pass) {
        if (std::exchange(device, pass.device) == nullptr) texture = make_lamp(pass);
        const SDL_Rect lamp = lamp_in(pass.picture);
        const SDL_GPUBlitInfo blit{.source = {.texture = texture, .w = side, .h = side},
                                   .destination = {.texture = pass.target,
                                                   .x = static_cast<Uint32>(lamp.x),
                                                   .y = static_cast<Uint32>(lamp.y),
                                                   .w = side,
                                                   .h = side},
                                   .load_op = SDL_GPU_LOADOP_LOAD};
        if (lit) SDL_BlitGPUTexture(pass.commands, &blit);
    };
    hooks.release = [&] {
        if (device != nullptr) SDL_ReleaseGPUTexture(std::exchange(device, nullptr), texture);
    };

    return gr::run<Level>(argc, argv, {.name = "SDL hooks", .size = {320, 180}, .background = gr::rgb(0x406080)},
                          hooks);
}
