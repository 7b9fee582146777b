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
    std::string_view name;
    std::variant<bool, int, float, Vec2, std::array<float, 3>, std::array<float, 4>, Color> value;
};

/// `{{"time", seconds}, {"glow", gr::white}}`. A uniform that is left out is zero.
class ShaderArguments : public std::span<const ShaderArgument> {
public:
    using span::span;
    ShaderArguments(std::initializer_list<ShaderArgument> arguments) : span(arguments.begin(), arguments.size()) {}
};

/// Where the build put a game's compiled shaders. `gr::run` sets the game's, which is `assets.shared<ShaderFolders>()`.
struct ShaderFolders {
    Path sources;
    Path compiled;
};

/// A `.frag` file of GLSL that defines `vec4 shade(vec2 uv)`. Cheap to copy. An empty one changes nothing.
class Shader {
public:
    Shader() = default;

    /// Takes what the build compiled, after compiling the file again if it has changed since.
    [[nodiscard]] static Result<Shader> load(Assets& assets, const Path& file);

    [[nodiscard]] const std::shared_ptr<const ShaderCode>& code() const { return code_; }

private:
    std::shared_ptr<const ShaderCode> code_;
};

} // namespace gr
