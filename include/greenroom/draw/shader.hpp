#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>

#include <array>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <variant>

namespace gr {

class Assets;

/// A value for a uniform of a shader. A `Color` suits a `vec3` or a `vec4`, and an `int` also a `float`.
struct ShaderArgument {
    /// As the shader declares it. If there is no such uniform, the renderer gives a notice.
    std::string_view name;
    /// One of the wrong type leaves the uniform zero, also with a notice.
    std::variant<bool, int, float, Vec2, std::array<float, 3>, std::array<float, 4>, Color> value;
};

/// `{{"time", seconds}, {"glow", gr::white}}`. A uniform that is left out is zero.
class ShaderArguments : public std::span<const ShaderArgument> {
public:
    using span::span;
    /// It refers to the list, so write that in the call itself.
    ShaderArguments(std::initializer_list<ShaderArgument> arguments) : span(arguments.begin(), arguments.size()) {}
};

/// Where the build put a game's compiled shaders. `gr::run` sets the game's, which is `assets.shared<ShaderFolders>()`.
struct ShaderFolders {
    Path sources;  ///< The assets folder, which every shader must be in.
    Path compiled; ///< If it is empty, shaders load but are not run.
};

/// A `.frag` file of GLSL that defines `vec4 shade(vec2 uv)`. Cheap to copy. An empty one changes nothing.
class Shader {
public:
    Shader() = default;

    /// Takes what the build compiled, after compiling the file again if it has changed since.
    [[nodiscard]] static Result<Shader> load(Assets& assets, const Path& file);

    /// What a renderer runs. Null for an empty shader.
    [[nodiscard]] const std::shared_ptr<const ShaderCode>& code() const { return code_; }

private:
    std::shared_ptr<const ShaderCode> code_;
};

} // namespace gr
