#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/shader_code.hpp>

#include <string_view>

namespace gr::detail {

/// Reads a compiled shader and finds its parameters. Fails on anything that it asks for and a renderer does not give.
[[nodiscard]] Result<ShaderCode> read_spirv(std::string_view bytes);

} // namespace gr::detail
