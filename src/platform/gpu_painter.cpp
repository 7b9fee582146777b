#include "batch_parts.hpp"
#include "filter.hpp"
#include "gpu_pipelines.hpp"
#include "painter.hpp"
#include "sheets.hpp"
#include "stream_copy.hpp"

#include <greenroom/core/shader_code.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

namespace gr::detail {
namespace {

using Shape = GpuPipelines::Shape;
using Claim = OwnedOnGpu<SDL_Window, SDL_ReleaseWindowFromGPUDevice>;
using Buffer = OwnedOnGpu<SDL_GPUBuffer, SDL_ReleaseGPUBuffer>;
using Sampler = OwnedOnGpu<SDL_GPUSampler, SDL_ReleaseGPUSampler>;

constexpr std::size_t most_shape_bytes = std::size_t{1} << 31;

/// The uniform block of shaders/corner.glsl.
struct alignas(16) BatchUniforms {
    SDL_FColor flash;
    Vec2 target_size;
    Vec2 instance_scale;
    Vec2 instance_offset;
    Uint32 first_image_word = 0;
    Uint32 image_count = 0;
    Recti source;
    Uint32 sampling = 0;
};

/// The uniform block of shaders/filter.frag.
struct alignas(16) FilterUniforms {
    std::array<float, 8> weights{};
    Vec2i blur_axis;
    int shrink = 1;
    float grey = 0;

    explicit FilterUniforms(const Filter& filter) : shrink(filter.shrink), grey(filter.grey) {
        if (!(filter.blur > 0)) return;
        std::ranges::copy(blur_weights(filter), weights.begin());
        blur_axis = filter.vertical ? Vec2i{0, 1} : Vec2i{1, 0};
    }
};

/// What a batch puts in the buffer of shapes, in this order.
std::array<std::span<const std::byte>, 3> shapes_of(const BatchParts& parts) {
    return {as_bytes(parts.quads), as_bytes(parts.vertices), as_bytes(parts.instances)};
}

std::size_t shape_bytes(const BatchParts& parts) {
    return parts.quads.size_bytes() + parts.vertices.size_bytes() + parts.instances.size_bytes();
}

class GpuPainter final : public Painter {
public:
    explicit GpuPainter(GpuDevice device) : device_(std::move(device)), pipelines_(gpu()) {}

    bool start(const Options& options) {
        const SDL_GPUSamplerCreateInfo nearest{};
        sampler_ = {SDL_CreateGPUSampler(gpu(), &nearest), {gpu()}};
        blank_ = device_.make_texture({1, 1});
        if (!sampler_ || !blank_ || pipelines_.find(Shape::quads) == nullptr) return false;
        if (options.window == nullptr) return true;

        if (!SDL_ClaimWindowForGPUDevice(gpu(), options.window)) return false;
        window_ = {options.window, {gpu()}};
        hooks_ = options.hooks;
        if (options.vsync) return true;
        for (const auto mode : {SDL_GPU_PRESENTMODE_IMMEDIATE, SDL_GPU_PRESENTMODE_MAILBOX}) {
            if (SDL_WindowSupportsGPUPresentMode(gpu(), options.window, mode))
                return SDL_SetGPUSwapchainParameters(gpu(), options.window, SDL_GPU_SWAPCHAINCOMPOSITION_SDR, mode);
        }
        return true;
    }

    Result<> show(const Frame& frame, Recti area) override {
        auto commands = draw(frame);
        if (!commands) return fail(commands.error());
        SDL_GPUTexture* screen = nullptr;
        if (!SDL_WaitAndAcquireGPUSwapchainTexture(commands->get(), window_.get(), &screen, nullptr, nullptr))
            return sdl_failure("draw on the window");
        if (screen != nullptr) { // a minimised window has none
            const SDL_GPUBlitInfo blit{.source = last_picture<SDL_GPUBlitRegion>(frame),
                                       .destination = region<SDL_GPUBlitRegion>(screen, area),
                                       .load_op = SDL_GPU_LOADOP_CLEAR,
                                       .clear_color = to_sdl(black)};
            SDL_BlitGPUTexture(commands->get(), &blit);
            if (hooks_->draw_gpu)
                hooks_->draw_gpu(
                    {gpu(), commands->get(), screen, SDL_GetGPUSwapchainTextureFormat(gpu(), window_.get()), area});
        }
        return SDL_SubmitGPUCommandBuffer(commands->release()) ? Result<>() : sdl_failure("show the frame");
    }

    Result<Bitmap> read(const Frame& frame) override {
        auto commands = draw(frame);
        if (!commands) return fail(commands.error());
        Bitmap bitmap(frame.lists.back().size);
        const auto bytes = std::as_writable_bytes(std::span(bitmap.pixels));
        const Transfer transfer = device_.make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, bytes.size());
        if (!transfer) return sdl_failure("read the picture");

        const auto from = last_picture<SDL_GPUTextureRegion>(frame);
        const SDL_GPUTextureTransferInfo to{transfer.get()};
        copy_pass(*commands, [&](SDL_GPUCopyPass* pass) { SDL_DownloadFromGPUTexture(pass, &from, &to); });
        const bool arrived =
            SDL_SubmitGPUCommandBuffer(commands->release()) && SDL_WaitForGPUIdle(gpu()) &&
            device_.map(transfer, [&](std::byte* memory) { std::memcpy(bytes.data(), memory, bytes.size()); });
        if (!arrived) return sdl_failure("read the picture");
        for (Color& pixel : bitmap.pixels) std::swap(pixel.r, pixel.b);
        return bitmap;
    }

    [[nodiscard]] std::string description() const override {
        return gr::format(
            "SDL_GPU ({}, {})", SDL_GetGPUDeviceDriver(gpu()),
            SDL_GetStringProperty(SDL_GetGPUDeviceProperties(gpu()), SDL_PROP_GPU_DEVICE_NAME_STRING, "?"));
    }

    std::size_t upload_ahead(const std::shared_ptr<const Texture>& texture, std::size_t most) override {
        return textures_.update(device_, texture, most).value_or(0);
    }

    bool can_run(const std::shared_ptr<const ShaderCode>& shader) override {
        return pipelines_.find(Shape::quads, shader) != nullptr;
    }

private:
    [[nodiscard]] SDL_GPUDevice* gpu() const { return device_.gpu(); }

    template <class Region>
    [[nodiscard]] Region last_picture(const Frame& frame) const {
        return region<Region>(pictures_[frame.lists.size() - 1], Recti::at({}, frame.lists.back().size));
    }

    void for_each_batch_to_draw(const Frame& frame, const auto& visit) const {
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            if (pictures_.needs_drawing(index) && !frame.lists[index].filter) for_each_batch(frame.lists[index], visit);
        }
    }

    /// Those of every batch, one after another.
    bool upload_shapes(const Commands& commands, const Frame& frame) {
        std::size_t bytes = 0;
        for_each_batch_to_draw(frame, [&](const BatchParts& parts) { bytes += shape_bytes(parts); });
        if (bytes == 0) return true;
        if (bytes > most_shape_bytes) return SDL_SetError("it has too many quads");
        if (bytes > capacity_) {
            const SDL_GPUBufferCreateInfo info{SDL_GPU_BUFFERUSAGE_VERTEX | SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ,
                                               std::bit_ceil(static_cast<Uint32>(bytes))};
            shapes_ = {SDL_CreateGPUBuffer(gpu(), &info), {gpu()}};
            staging_ = device_.make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, info.size);
            capacity_ = shapes_ && staging_ ? info.size : 0;
        }
        const auto fill = [&](std::byte* memory) {
            for_each_batch_to_draw(frame, [&](const BatchParts& parts) {
                for (const std::span part : shapes_of(parts)) {
                    stream_copy(part, memory);
                    memory += part.size();
                }
            });
        };
        if (capacity_ == 0 || !device_.map(staging_, fill)) return false;
        const SDL_GPUTransferBufferLocation from{staging_.get()};
        const SDL_GPUBufferRegion to{shapes_.get(), 0, static_cast<Uint32>(bytes)};
        copy_pass(commands, [&](SDL_GPUCopyPass* pass) { SDL_UploadToGPUBuffer(pass, &from, &to, true); });
        return true;
    }

    Result<Commands> draw(const Frame& frame) {
        if (const auto ready = pictures_.prepare(device_, frame, frame.lists.size()); !ready)
            return fail(ready.error());
        if (const auto ready = textures_.prepare(device_, frame); !ready) return fail(ready.error());
        pipelines_.forget_dead_shaders();
        Commands commands(SDL_AcquireGPUCommandBuffer(gpu()));
        bool drawn = commands && upload_shapes(commands, frame);

        Uint32 offset = 0;
        for (std::size_t index = 0; drawn && index < frame.lists.size(); ++index) {
            if (!pictures_.needs_drawing(index)) continue;
            const DrawList& list = frame.lists[index];
            const Pass pass = begin_pass(commands, pictures_[index], list.background);
            if (list.filter) {
                drawn = draw(commands, pass, *list.filter);
                continue;
            }
            for_each_batch(list, [&](const BatchParts& parts) {
                drawn = drawn && draw(commands, pass, list, parts, offset);
                offset += static_cast<Uint32>(shape_bytes(parts));
            });
        }
        if (!drawn) return sdl_failure("draw the frame");
        return commands;
    }

    bool bind(const Pass& pass, SDL_GPUGraphicsPipeline* pipeline, SDL_GPUTexture* sheet) const {
        if (pipeline == nullptr) return false;
        const SDL_GPUTextureSamplerBinding source{sheet, sampler_.get()};
        SDL_BindGPUGraphicsPipeline(pass.get(), pipeline);
        SDL_BindGPUFragmentSamplers(pass.get(), 0, &source, 1);
        return true;
    }

    bool draw(const Commands& commands, const Pass& pass, const Filter& filter) {
        if (!bind(pass, pipelines_.find(Shape::filter), pictures_[filter.picture])) return false;
        const FilterUniforms uniforms(filter);
        SDL_PushGPUFragmentUniformData(commands.get(), 0, &uniforms, sizeof(uniforms));
        SDL_DrawGPUPrimitives(pass.get(), 3, 1, 0, 0);
        return true;
    }

    /// `offset` is that of its shapes.
    bool draw(const Commands& commands, const Pass& pass, const DrawList& list, const BatchParts& parts,
              Uint32 offset) {
        const auto& [first_quad, texture, picture, paint, content] = parts.batch;
        const auto shader = paint.shader && can_run(paint.shader) ? paint.shader : nullptr;
        const auto* const instances = std::get_if<Instances>(&content);
        const Shape shape = instances != nullptr     ? Shape::instances
                            : parts.vertices.empty() ? Shape::quads
                                                     : Shape::triangles;
        SDL_GPUTexture* const sheet = texture ? textures_[texture.get()] : picture ? pictures_[*picture] : blank_.get();
        if (!bind(pass, pipelines_.find(shape, shader, paint.blend), sheet)) return false;

        const auto skipped = static_cast<Uint32>(shape == Shape::quads ? 0 : parts.quads.size_bytes());
        const SDL_GPUBufferBinding shapes{shapes_.get(), offset + skipped};
        SDL_BindGPUVertexBuffers(pass.get(), 0, &shapes, 1);
        BatchUniforms uniforms{.flash = to_sdl(paint.flash),
                               .target_size = Vec2(list.size),
                               .source = Recti(parts.quads.front().source),
                               .sampling = std::to_underlying(parts.quads.front().sampling)};
        if (instances != nullptr) {
            SDL_BindGPUVertexStorageBuffers(pass.get(), 0, &shapes.buffer, 1);
            uniforms.instance_scale = instances->scale;
            uniforms.instance_offset = instances->offset;
            uniforms.first_image_word = offset / Uint32{sizeof(Uint32)};
            uniforms.image_count = static_cast<Uint32>(parts.quads.size());
        }
        SDL_PushGPUVertexUniformData(commands.get(), 0, &uniforms, sizeof(uniforms));
        if (shader && shader->parameter_words > 0) {
            require(std::size_t{paint.first_parameter} + shader->parameter_words <= list.parameters.size(),
                    "a batch's parameters lie outside its list");
            SDL_PushGPUFragmentUniformData(commands.get(), 0, &list.parameters[paint.first_parameter],
                                           shader->parameter_words * Uint32{sizeof(Uint32)});
        }
        const SDL_Rect clip = to_sdl(parts.clip);
        SDL_SetGPUScissor(pass.get(), &clip);
        if (shape == Shape::triangles) {
            SDL_DrawGPUPrimitives(pass.get(), static_cast<Uint32>(parts.vertices.size()), 1, 0, 0);
        } else {
            SDL_DrawGPUPrimitives(pass.get(), 4, static_cast<Uint32>(parts.quad_count()), 0, 0);
        }
        return true;
    }

    GpuDevice device_;
    Claim window_;
    const SdlHooks* hooks_ = nullptr;
    GpuPipelines pipelines_;
    Sampler sampler_;
    /// Bound for batches that have no source.
    GpuSheet blank_;
    Pictures<GpuSheet> pictures_;
    TextureCopies<GpuSheet> textures_;
    Buffer shapes_;
    Transfer staging_;
    Uint32 capacity_ = 0;
};

} // namespace

Result<std::unique_ptr<Painter>> make_gpu_painter(const Painter::Options& options) {
    GpuDevice device(options.real_gpu_only);
    if (device.gpu() == nullptr) return sdl_failure("start SDL_GPU, which needs a Vulkan driver");
    auto painter = std::make_unique<GpuPainter>(std::move(device));
    if (!painter->start(options)) return sdl_failure("start SDL_GPU");
    return painter;
}

} // namespace gr::detail
