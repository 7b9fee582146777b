#pragma once

#include "gpu_device.hpp"

#include <greenroom/core/draw_list.hpp>

#include <map>
#include <memory>
#include <tuple>

namespace gr::detail {

/// A device's pipelines, each made when it is first asked for. Null is one that the driver refused.
class GpuPipelines {
public:
    using Code = std::shared_ptr<const ShaderCode>;
    using Pipeline = OwnedOnGpu<SDL_GPUGraphicsPipeline, SDL_ReleaseGPUGraphicsPipeline>;

    explicit GpuPipelines(SDL_GPUDevice* device) : device_(device) {}

    /// What a pipeline takes from the buffer of shapes: a Quad or a SpriteInstance for each instance, a Vertex for each
    /// vertex, or nothing.
    enum class Shape { quads, instances, triangles, filter };

    /// No shader means the plain one.
    [[nodiscard]] SDL_GPUGraphicsPipeline* find(Shape shape, const Code& shader = nullptr, Blend blend = Blend::normal);

    /// Drops the pipelines of shaders that nothing else holds any more.
    void forget_dead_shaders();

private:
    [[nodiscard]] Pipeline make(Shape shape, const ShaderCode* shader, Blend blend) const;

    struct Made {
        std::weak_ptr<const ShaderCode> shader;
        Pipeline pipeline;
    };

    SDL_GPUDevice* device_;
    std::map<std::tuple<const ShaderCode*, Shape, Blend>, Made> made_;
};

} // namespace gr::detail
