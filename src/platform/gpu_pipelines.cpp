#include "gpu_pipelines.hpp"

#include <greenroom/core/shader_code.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace gr {

namespace embedded {
std::span<const unsigned char> filter_frag();
std::span<const unsigned char> filter_vert();
std::span<const unsigned char> instance_vert();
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
constexpr std::array<SDL_GPUVertexAttribute, 4> instance_fields{{
    {0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(SpriteInstance, at)},
    {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM, offsetof(SpriteInstance, tint)},
    {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(SpriteInstance, scale)},
    {3, 0, SDL_GPU_VERTEXELEMENTFORMAT_UINT, offsetof(SpriteInstance, image)},
}};
constexpr std::array<SDL_GPUVertexAttribute, 3> vertex_fields{{
    {0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Vertex, at)},
    {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Vertex, uv)},
    {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM, offsetof(Vertex, tint)},
}};

/// How a shape reaches its vertex shader.
struct Input {
    std::span<const unsigned char> code;
    std::span<const SDL_GPUVertexAttribute> fields;
    SDL_GPUVertexBufferDescription buffer{};
};

Input input_for(GpuPipelines::Shape shape) {
    using enum GpuPipelines::Shape;
    constexpr auto each = SDL_GPU_VERTEXINPUTRATE_INSTANCE;
    switch (shape) {
    case quads: return {embedded::quad_vert(), quad_fields, {0, sizeof(Quad), each}};
    case instances: return {embedded::instance_vert(), instance_fields, {0, sizeof(SpriteInstance), each}};
    case triangles: return {embedded::triangle_vert(), vertex_fields, {0, sizeof(Vertex)}};
    case filter: break;
    }
    return {embedded::filter_vert()};
}

template <class Word>
Stage make_stage(SDL_GPUDevice* device, SDL_GPUShaderStage stage, std::span<const Word> code, bool has_uniforms,
                 bool has_storage = false) {
    if (code.empty()) return nullptr;
    const SDL_GPUShaderCreateInfo info{.code_size = code.size_bytes(),
                                       .code = reinterpret_cast<const Uint8*>(code.data()),
                                       .entrypoint = "main",
                                       .format = SDL_GPU_SHADERFORMAT_SPIRV,
                                       .stage = stage,
                                       .num_samplers = stage == SDL_GPU_SHADERSTAGE_FRAGMENT ? 1U : 0U,
                                       .num_storage_buffers = has_storage ? 1U : 0U,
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
    const bool filter = shape == Shape::filter;
    const Input input = input_for(shape);
    const Stage vertex =
        make_stage(device_, SDL_GPU_SHADERSTAGE_VERTEX, input.code, !filter, shape == Shape::instances);
    const Stage fragment =
        shader != nullptr
            ? make_stage(device_, SDL_GPU_SHADERSTAGE_FRAGMENT, std::span(shader->spirv), shader->parameter_words > 0)
            : make_stage(device_, SDL_GPU_SHADERSTAGE_FRAGMENT,
                         filter ? embedded::filter_frag() : embedded::plain_frag(), filter);
    if (!vertex || !fragment) return nullptr;

    SDL_GPUColorTargetDescription target{.format = sheet_format, .blend_state = state_of(blend)};
    target.blend_state.enable_blend = !filter;
    const bool strips = input.buffer.input_rate == SDL_GPU_VERTEXINPUTRATE_INSTANCE;
    const SDL_GPUGraphicsPipelineCreateInfo info{
        .vertex_shader = vertex.get(),
        .fragment_shader = fragment.get(),
        .vertex_input_state = {&input.buffer, filter ? 0U : 1U, input.fields.data(),
                               static_cast<Uint32>(input.fields.size())},
        .primitive_type = strips ? SDL_GPU_PRIMITIVETYPE_TRIANGLESTRIP : SDL_GPU_PRIMITIVETYPE_TRIANGLELIST,
        .target_info = {.color_target_descriptions = &target, .num_color_targets = 1}};
    return {SDL_CreateGPUGraphicsPipeline(device_, &info), {device_}};
}

} // namespace detail
} // namespace gr
