#pragma once

#include <greenroom/core/shader_code.hpp>
#include <greenroom/draw/shader.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace gr::detail {

using ParameterBlock = std::array<std::uint32_t, ShaderCode::most_parameter_words>;

/// Lays the arguments out as the shader reads them. One that it has no place for adds a complaint.
[[nodiscard]] std::span<const std::uint32_t> pack(ParameterBlock& block, const ShaderCode& shader,
                                                  ShaderArguments arguments, std::vector<std::string>& complaints);

} // namespace gr::detail
