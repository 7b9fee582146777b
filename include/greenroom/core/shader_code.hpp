#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gr {

/// A compiled fragment shader, as it crosses from the game to a renderer.
struct ShaderCode {
    /// A uniform of the shader.
    struct Parameter {
        std::string name; ///< As the shader declares it, and as a game sets it.
        /// As GLSL spells it.
        std::string type;
        /// Into the block of parameters, in 32-bit words.
        std::uint32_t offset = 0;
    };

    static constexpr std::uint32_t most_parameter_words = 256; ///< A shader whose uniforms take more is refused.

    /// Of its file, for messages.
    std::string name;
    /// Empty if no build has compiled it.
    std::vector<std::uint32_t> spirv;
    std::vector<Parameter> parameters; ///< Those that a game can set.
    /// The size of their block.
    std::uint32_t parameter_words = 0;
};

} // namespace gr
