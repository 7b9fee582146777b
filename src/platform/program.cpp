#include <greenroom/game/game.hpp>
#include <greenroom/platform/program.hpp>
#include <greenroom/platform/renderer.hpp>

#include <SDL3/SDL_filesystem.h>

namespace gr {

Path beside_program(const Path& relative) {
    const char* const folder = SDL_GetBasePath();
    const Path shipped = (to_path(folder != nullptr ? folder : "") / relative).lexically_normal();
    return read_file(Path(shipped) += ".path").transform(to_path).value_or(shipped);
}

Launch Program::launch() const {
    return {.assets = beside_program("assets" / to_path(name)),
            .fonts = beside_program("fonts" / to_path(name)),
            .shaders = beside_program("shaders" / to_path(name)),
            .capture = [](const Frame& frame) {
                return Renderer::offscreen().and_then([&](const auto& renderer) { return renderer->capture(frame); });
            }};
}

} // namespace gr
