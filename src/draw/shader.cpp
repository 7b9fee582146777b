#include "spirv.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/draw/shader.hpp>

#include <cstdlib>
#include <tuple>

namespace gr {
namespace {

constexpr std::size_t most_bytes = std::size_t{16} << 20;

/// Reads what cmake/GreenroomShaders.cmake leaves for a shader: the `.source` that it last saw, and then either
/// `.errors` or `.spv`. Until the game is shipped, a `.command` file beside the folder runs that script again.
Result<ShaderCode> read_compiled(const Path& file, const std::string& source, const ShaderFolders& folders) {
    const Path place = file.lexically_relative(folders.sources.lexically_normal());
    if (place.empty() || *place.begin() == "..")
        return fail("{}: a shader must be in the game's assets folder", to_utf8(file));
    const auto read = [&](const char* ending) { return read_file((folders.compiled / place) += ending, most_bytes); };

    if (read(".source") != source) {
        const auto command = read_file(Path(folders.compiled) += ".command", most_bytes);
        // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): the build wrote it, beside the program
        if (command) std::ignore = std::system(command->c_str());
        if (read(".source") != source) {
            return fail("{}: the game was not built with this shader as it is now. Build it again; the build compiles "
                        "the files that end in .frag",
                        to_utf8(file));
        }
    }
    if (const auto errors = read(".errors")) return fail("{}", *errors);
    return read(".spv").and_then([&](const std::string& bytes) -> Result<ShaderCode> {
        auto code = detail::read_spirv(bytes);
        if (!code) return fail("{}: {}", to_utf8(file), code.error().message);
        return code;
    });
}

} // namespace

Result<Shader> Shader::load(Assets& assets, const Path& file) {
    const ShaderFolders& folders = assets.shared<ShaderFolders>();
    return read_file(file, most_bytes)
        .and_then([&](const std::string& source) {
            return folders.compiled.empty() ? ShaderCode() : read_compiled(file, source, folders);
        })
        .transform([&](ShaderCode&& code) {
            code.name = to_utf8(file.filename());
            Shader shader;
            shader.code_ = std::make_shared<const ShaderCode>(std::move(code));
            return shader;
        });
}

} // namespace gr
