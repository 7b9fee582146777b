#include "shader_parameters.hpp"

#include <greenroom/core/overloaded.hpp>

#include <algorithm>
#include <bit>
#include <string_view>

namespace gr::detail {
namespace {

/// An argument as a shader takes it.
struct Words {
    std::string_view type;
    std::array<std::uint32_t, 4> words{};
    std::size_t count = 1;
};

template <std::size_t Count>
Words floats(const std::array<float, Count>& values) {
    constexpr std::array<std::string_view, 4> types{"float", "vec2", "vec3", "vec4"};
    Words result{.type = types[Count - 1], .count = Count};
    std::ranges::transform(values, result.words.begin(),
                           [](float value) { return std::bit_cast<std::uint32_t>(value); });
    return result;
}

/// As the `wanted` type, if it suits that.
Words words_of(const ShaderArgument& argument, std::string_view wanted) {
    const auto unit = [](float channel) { return channel / 255; };
    return std::visit(Overloaded{
                          [](bool value) { return Words{"bool", {value ? 1U : 0U}}; },
                          [&](int value) {
                              return wanted == "float" ? floats<1>({static_cast<float>(value)})
                                                       : Words{"int", {static_cast<std::uint32_t>(value)}};
                          },
                          [](float value) { return floats<1>({value}); },
                          [](Vec2 value) { return floats<2>({value.x, value.y}); },
                          [&](Color value) {
                              return wanted == "vec3"
                                         ? floats<3>({unit(value.r), unit(value.g), unit(value.b)})
                                         : floats<4>({unit(value.r), unit(value.g), unit(value.b), unit(value.a)});
                          },
                          [](const auto& values) { return floats(values); },
                      },
                      argument.value);
}

} // namespace

std::span<const std::uint32_t> pack(ParameterBlock& block, const ShaderCode& shader, ShaderArguments arguments,
                                    std::vector<std::string>& complaints) {
    const std::span words = std::span(block).first(shader.parameter_words);
    std::ranges::fill(words, 0);
    if (shader.spirv.empty()) return words;
    for (const ShaderArgument& argument : arguments) {
        const auto parameter = std::ranges::find(shader.parameters, argument.name, &ShaderCode::Parameter::name);
        if (parameter == shader.parameters.end()) {
            complaints.push_back(gr::format("{}: it has no uniform called '{}'", shader.name, argument.name));
        } else if (const Words given = words_of(argument, parameter->type); given.type != parameter->type) {
            complaints.push_back(gr::format("{}: the type of '{}' is {}, but it was given {}", shader.name,
                                            argument.name, parameter->type, given.type));
        } else {
            std::ranges::copy(std::span(given.words).first(given.count), words.begin() + parameter->offset);
        }
    }
    return words;
}

} // namespace gr::detail
