#include "gpu_pipelines.hpp"

#include <greenroom/core/shader_code.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace gr {

namespace embedded {
std::span<const unsigned char> filter_frag();
std::span<const unsigned char> filter_vert();
std::span<const unsigned char> plain_frag();
std::span<const unsigned char> quad_vert();
std::span<const unsigned char> triangle_vert();
} // namespace embedded

namespace detail {
namespace {

using Stage = OwnedOnGpu<SDL_GPUShader, SDL_ReleaseGPUShader>;

constexpr std::array<SDL_GPUVertexAttribute, 4> quad_fields{{
    {0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT4, offsetof(Quad, left)},
    {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_USHORT4, offsetof(Quad, source)},
    {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM, offsetof(Quad, tint)},
    {3, 0, SDL_GPU_VERTEXELEMENTFORMAT_USHORT2, offsetof(Quad, turn)},
}};
constexpr std::array<SDL_GPUVertexAttribute, 3> vertex_fields{{
    {0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Vertex, at)},
    {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Vertex, uv)},
    {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM, offsetof(Vertex, tint)},
}};

template <class Word>
Stage make_stage(SDL_GPUDevice* device, SDL_GPUShaderStage stage, std::span<const Word> code, bool has_uniforms) {
    if (code.empty()) return nullptr;
    const SDL_GPUShaderCreateInfo info{.code_size = code.size_bytes(),
                                       .code = reinterpret_cast<const Uint8*>(code.data()),
                                       .entrypoint = "main",
                                       .format = SDL_GPU_SHADERFORMAT_SPIRV,
                                       .stage = stage,
                                       .num_samplers = stage == SDL_GPU_SHADERSTAGE_FRAGMENT ? 1U : 0U,
                                       .num_uniform_buffers = has_uniforms ? 1U : 0U};
    return {SDL_CreateGPUShader(device, &info), {device}};
}

/// For premultiplied colours. Only a normal blend changes the target's alpha.
SDL_GPUColorTargetBlendState state_of(Blend blend) {
    const auto one = SDL_GPU_BLENDFACTOR_ONE;
    const auto let_through = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return {.src_color_blendfactor = blend == Blend::multiply ? SDL_GPU_BLENDFACTOR_DST_COLOR : one,
            .dst_color_blendfactor = blend == Blend::add ? one : let_through,
            .color_blend_op = SDL_GPU_BLENDOP_ADD,
            .src_alpha_blendfactor = blend == Blend::normal ? one : SDL_GPU_BLENDFACTOR_ZERO,
            .dst_alpha_blendfactor = blend == Blend::normal ? let_through : one,
            .alpha_blend_op = SDL_GPU_BLENDOP_ADD,
            .enable_blend = true};
}

} // namespace

SDL_GPUGraphicsPipeline* GpuPipelines::for_quads(const Code& shader, Blend blend) {
    return find(Shape::quads, shader, blend);
}

SDL_GPUGraphicsPipeline* GpuPipelines::for_triangles(const Code& shader, Blend blend) {
    return find(Shape::triangles, shader, blend);
}

SDL_GPUGraphicsPipeline* GpuPipelines::for_filters() { return find(Shape::filter, nullptr, Blend::normal); }

void GpuPipelines::forget_dead_shaders() {
    std::erase_if(made_, [](const auto& each) { return std::get<0>(each.first) && each.second.shader.expired(); });
}

SDL_GPUGraphicsPipeline* GpuPipelines::find(Shape shape, const Code& shader, Blend blend) {
    const auto [entry, is_new] = made_.try_emplace({shader.get(), shape, blend});
    Made& made = entry->second;
    if (is_new || (shader && made.shader.expired())) made = {shader, make(shape, shader.get(), blend)};
    return made.pipeline.get();
}

GpuPipelines::Pipeline GpuPipelines::make(Shape shape, const ShaderCode* shader, Blend blend) const {
    const bool quads = shape == Shape::quads;
    const bool filter = shape == Shape::filter;
    const auto corners = quads ? embedded::quad_vert() : filter ? embedded::filter_vert() : embedded::triangle_vert();
    const Stage vertex = make_stage(device_, SDL_GPU_SHADERSTAGE_VERTEX, corners, !filter);
    const Stage fragment =
        shader != nullptr
            ? make_stage(device_, SDL_GPU_SHADERSTAGE_FRAGMENT, std::span(shader->spirv), shader->parameter_words > 0)
            : make_stage(device_, SDL_GPU_SHADERSTAGE_FRAGMENT,
                         filter ? embedded::filter_frag() : embedded::plain_frag(), filter);
    if (!vertex || !fragment) return nullptr;

    const SDL_GPUVertexBufferDescription instances{.pitch = sizeof(Quad),
                                                   .input_rate = SDL_GPU_VERTEXINPUTRATE_INSTANCE};
    const SDL_GPUVertexBufferDescription vertices{.pitch = sizeof(Vertex)};
    SDL_GPUColorTargetDescription target{.format = sheet_format, .blend_state = state_of(blend)};
    target.blend_state.enable_blend = !filter;
    SDL_GPUGraphicsPipelineCreateInfo info{
        .vertex_shader = vertex.get(),
        .fragment_shader = fragment.get(),
        .primitive_type = quads ? SDL_GPU_PRIMITIVETYPE_TRIANGLESTRIP : SDL_GPU_PRIMITIVETYPE_TRIANGLELIST,
        .target_info = {.color_target_descriptions = &target, .num_color_targets = 1}};
    if (quads) {
        info.vertex_input_state = {&instances, 1, quad_fields.data(), quad_fields.size()};
    } else if (!filter) {
        info.vertex_input_state = {&vertices, 1, vertex_fields.data(), vertex_fields.size()};
    }
    return {SDL_CreateGPUGraphicsPipeline(device_, &info), {device_}};
}

} // namespace detail
} // namespace gr
