#include <greenroom/platform/program.hpp>

#include <SDL3/SDL_filesystem.h>

namespace gr {

Path beside_program(const Path& relative) {
    const char* const folder = SDL_GetBasePath();
    const Path shipped = (to_path(folder != nullptr ? folder : "") / relative).lexically_normal();
    return read_file(Path(shipped) += ".path").transform(to_path).value_or(shipped);
}

} // namespace gr
