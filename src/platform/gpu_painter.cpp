#include "painter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

namespace gr {

namespace embedded {
std::span<const unsigned char> quad_vert();
std::span<const unsigned char> quad_frag();
} // namespace embedded

namespace detail {
namespace {

template <auto Release>
struct Releaser {
    SDL_GPUDevice* device = nullptr;
    void operator()(auto* object) const { Release(device, object); }
};

using Device = Owned<SDL_GPUDevice, SDL_DestroyGPUDevice>;
using Claim = std::unique_ptr<SDL_Window, Releaser<SDL_ReleaseWindowFromGPUDevice>>;
using Buffer = std::unique_ptr<SDL_GPUBuffer, Releaser<SDL_ReleaseGPUBuffer>>;
using Pipeline = std::unique_ptr<SDL_GPUGraphicsPipeline, Releaser<SDL_ReleaseGPUGraphicsPipeline>>;
using Sampler = std::unique_ptr<SDL_GPUSampler, Releaser<SDL_ReleaseGPUSampler>>;
using Shader = std::unique_ptr<SDL_GPUShader, Releaser<SDL_ReleaseGPUShader>>;
using Sheet = std::unique_ptr<SDL_GPUTexture, Releaser<SDL_ReleaseGPUTexture>>;
using Transfer = std::unique_ptr<SDL_GPUTransferBuffer, Releaser<SDL_ReleaseGPUTransferBuffer>>;
/// Submitted when it goes, since every command buffer must be.
using Commands = Owned<SDL_GPUCommandBuffer, SDL_SubmitGPUCommandBuffer>;

constexpr SDL_GPUTextureFormat sheet_format = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM;
/// What desktop drivers allow. SDL neither checks nor tells.
constexpr int most_texels_a_side = 16'384;
constexpr std::size_t most_quads = (std::size_t{1} << 31) / sizeof(Quad);

/// The uniform block of shaders/quad.vert.
struct alignas(16) RunUniforms {
    Vec2 target_size;
    Uint32 premultiplied = 0;
};

Device open_device(bool real_gpu_only) {
    const SDL_PropertiesID wishes = SDL_CreateProperties();
    SDL_SetBooleanProperty(wishes, SDL_PROP_GPU_DEVICE_CREATE_SHADERS_SPIRV_BOOLEAN, true);
    SDL_SetBooleanProperty(wishes, SDL_PROP_GPU_DEVICE_CREATE_VULKAN_REQUIRE_HARDWARE_ACCELERATION_BOOLEAN,
                           real_gpu_only);
    for (const char* unwanted :
         {SDL_PROP_GPU_DEVICE_CREATE_DEBUGMODE_BOOLEAN, SDL_PROP_GPU_DEVICE_CREATE_VERBOSE_BOOLEAN,
          SDL_PROP_GPU_DEVICE_CREATE_FEATURE_ANISOTROPY_BOOLEAN,
          SDL_PROP_GPU_DEVICE_CREATE_FEATURE_CLIP_DISTANCE_BOOLEAN,
          SDL_PROP_GPU_DEVICE_CREATE_FEATURE_INDIRECT_DRAW_FIRST_INSTANCE_BOOLEAN})
        SDL_SetBooleanProperty(wishes, unwanted, false);
    Device device(SDL_CreateGPUDeviceWithProperties(wishes));
    SDL_DestroyProperties(wishes);
    return device;
}

Shader make_shader(SDL_GPUDevice* device, SDL_GPUShaderStage stage) {
    const bool vertex = stage == SDL_GPU_SHADERSTAGE_VERTEX;
    const auto code = vertex ? embedded::quad_vert() : embedded::quad_frag();
    const SDL_GPUShaderCreateInfo info{.code_size = code.size(),
                                       .code = code.data(),
                                       .entrypoint = "main",
                                       .format = SDL_GPU_SHADERFORMAT_SPIRV,
                                       .stage = stage,
                                       .num_samplers = vertex ? 0U : 1U,
                                       .num_uniform_buffers = vertex ? 1U : 0U};
    return {SDL_CreateGPUShader(device, &info), {device}};
}

Pipeline make_pipeline(SDL_GPUDevice* device) {
    const Shader vertex = make_shader(device, SDL_GPU_SHADERSTAGE_VERTEX);
    const Shader fragment = make_shader(device, SDL_GPU_SHADERSTAGE_FRAGMENT);
    if (!vertex || !fragment) return nullptr;

    const SDL_GPUVertexBufferDescription quads{.pitch = sizeof(Quad), .input_rate = SDL_GPU_VERTEXINPUTRATE_INSTANCE};
    const std::array<SDL_GPUVertexAttribute, 4> fields{{
        {0, 0, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT4, offsetof(Quad, left)},
        {1, 0, SDL_GPU_VERTEXELEMENTFORMAT_USHORT4, offsetof(Quad, source)},
        {2, 0, SDL_GPU_VERTEXELEMENTFORMAT_UBYTE4_NORM, offsetof(Quad, tint)},
        {3, 0, SDL_GPU_VERTEXELEMENTFORMAT_USHORT2, offsetof(Quad, turn)},
    }};
    const SDL_GPUColorTargetDescription target{.format = sheet_format,
                                               .blend_state = {
                                                   .src_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE,
                                                   .dst_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                   .color_blend_op = SDL_GPU_BLENDOP_ADD,
                                                   .src_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE,
                                                   .dst_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                   .alpha_blend_op = SDL_GPU_BLENDOP_ADD,
                                                   .enable_blend = true,
                                               }};
    const SDL_GPUGraphicsPipelineCreateInfo info{
        .vertex_shader = vertex.get(),
        .fragment_shader = fragment.get(),
        .vertex_input_state = {&quads, 1, fields.data(), fields.size()},
        .primitive_type = SDL_GPU_PRIMITIVETYPE_TRIANGLESTRIP,
        .target_info = {.color_target_descriptions = &target, .num_color_targets = 1}};
    return {SDL_CreateGPUGraphicsPipeline(device, &info), {device}};
}

SDL_GPURenderPass* begin_pass(const Commands& commands, SDL_GPUTexture* sheet, Color background) {
    const SDL_GPUColorTargetInfo target{
        .texture = sheet, .clear_color = to_sdl(premultiplied(background)), .load_op = SDL_GPU_LOADOP_CLEAR};
    return SDL_BeginGPURenderPass(commands.get(), &target, 1, nullptr);
}

void copy_pass(const Commands& commands, const auto& copy) {
    SDL_GPUCopyPass* const pass = SDL_BeginGPUCopyPass(commands.get());
    copy(pass);
    SDL_EndGPUCopyPass(pass);
}

/// A texture region or a blit region, which name their fields alike.
template <class Region>
Region region(SDL_GPUTexture* sheet, Recti area) {
    const BasicRect<Uint32> box(area);
    Region result{.texture = sheet, .x = box.x, .y = box.y, .w = box.width, .h = box.height};
    if constexpr (requires { result.d; }) result.d = 1;
    return result;
}

class GpuPainter final : public Painter {
public:
    explicit GpuPainter(Device device) : device_(std::move(device)) {}

    bool start(const Options& options) {
        const SDL_GPUSamplerCreateInfo nearest{};
        sampler_ = {SDL_CreateGPUSampler(gpu(), &nearest), {gpu()}};
        pipeline_ = make_pipeline(gpu());
        blank_ = create({1, 1}, SheetKind::texture);
        if (!sampler_ || !pipeline_ || !blank_) return false;
        if (options.window == nullptr) return true;

        if (!SDL_ClaimWindowForGPUDevice(gpu(), options.window)) return false;
        window_ = {options.window, {gpu()}};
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
        }
        return SDL_SubmitGPUCommandBuffer(commands->release()) ? Result<>() : sdl_failure("show the frame");
    }

    Result<Bitmap> read(const Frame& frame) override {
        auto commands = draw(frame);
        if (!commands) return fail(commands.error());
        Bitmap bitmap(frame.lists.back().size);
        const auto bytes = std::as_writable_bytes(std::span(bitmap.pixels));
        const Transfer transfer = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, bytes.size());
        if (!transfer) return sdl_failure("read the picture");

        const auto from = last_picture<SDL_GPUTextureRegion>(frame);
        const SDL_GPUTextureTransferInfo to{transfer.get()};
        copy_pass(*commands, [&](SDL_GPUCopyPass* pass) { SDL_DownloadFromGPUTexture(pass, &from, &to); });
        const bool arrived = SDL_SubmitGPUCommandBuffer(commands->release()) && SDL_WaitForGPUIdle(gpu()) &&
                             map(transfer, [&](std::byte* memory) { std::memcpy(bytes.data(), memory, bytes.size()); });
        if (!arrived) return sdl_failure("read the picture");
        return bitmap;
    }

    [[nodiscard]] std::string description() const override {
        return gr::format(
            "SDL_GPU ({}, {})", SDL_GetGPUDeviceDriver(gpu()),
            SDL_GetStringProperty(SDL_GetGPUDeviceProperties(gpu()), SDL_PROP_GPU_DEVICE_NAME_STRING, "?"));
    }

    Sheet create(Vec2i size, SheetKind /*kind*/) {
        if (!fits(size, most_texels_a_side)) return nullptr;
        const SDL_GPUTextureCreateInfo info{.format = sheet_format,
                                            .usage = SDL_GPU_TEXTUREUSAGE_SAMPLER | SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                            .width = static_cast<Uint32>(size.x),
                                            .height = static_cast<Uint32>(size.y),
                                            .layer_count_or_depth = 1,
                                            .num_levels = 1};
        Sheet sheet(SDL_CreateGPUTexture(gpu(), &info), {gpu()});
        const Commands commands(sheet ? SDL_AcquireGPUCommandBuffer(gpu()) : nullptr);
        if (!commands) return nullptr;
        SDL_EndGPURenderPass(begin_pass(commands, sheet.get(), transparent));
        return sheet;
    }

    bool upload(const Sheet& sheet, Recti rows, std::span<const Color> texels) {
        const Transfer transfer = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, texels.size_bytes());
        const Commands commands(SDL_AcquireGPUCommandBuffer(gpu()));
        const auto fill = [&](std::byte* memory) { std::memcpy(memory, texels.data(), texels.size_bytes()); };
        if (!transfer || !commands || !map(transfer, fill)) return false;
        const SDL_GPUTextureTransferInfo from{transfer.get()};
        const auto to = region<SDL_GPUTextureRegion>(sheet.get(), rows);
        copy_pass(commands, [&](SDL_GPUCopyPass* pass) { SDL_UploadToGPUTexture(pass, &from, &to, false); });
        return true;
    }

private:
    [[nodiscard]] SDL_GPUDevice* gpu() const { return device_.get(); }

    template <class Region>
    [[nodiscard]] Region last_picture(const Frame& frame) const {
        return region<Region>(sheets_.picture(frame.lists.size() - 1), Recti::at({}, frame.lists.back().size));
    }

    [[nodiscard]] Transfer make_transfer(SDL_GPUTransferBufferUsage usage, std::size_t bytes) const {
        const SDL_GPUTransferBufferCreateInfo info{usage, static_cast<Uint32>(bytes)};
        return {SDL_CreateGPUTransferBuffer(gpu(), &info), {gpu()}};
    }

    /// A buffer that the GPU is still reading is swapped for a fresh one.
    [[nodiscard]] bool map(const Transfer& transfer, const auto& use) const {
        void* const memory = SDL_MapGPUTransferBuffer(gpu(), transfer.get(), true);
        if (memory == nullptr) return false;
        use(static_cast<std::byte*>(memory));
        SDL_UnmapGPUTransferBuffer(gpu(), transfer.get());
        return true;
    }

    /// The quads of every list, one list after another.
    bool upload_quads(const Commands& commands, const Frame& frame) {
        std::size_t count = 0;
        for (const DrawList& list : frame.lists) count += list.quads.size();
        if (count == 0) return true;
        if (count > most_quads) return SDL_SetError("it has too many quads");
        const auto bytes = static_cast<Uint32>(count * sizeof(Quad));
        if (bytes > capacity_) {
            const SDL_GPUBufferCreateInfo info{SDL_GPU_BUFFERUSAGE_VERTEX, std::bit_ceil(bytes)};
            quads_ = {SDL_CreateGPUBuffer(gpu(), &info), {gpu()}};
            staging_ = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, info.size);
            capacity_ = quads_ && staging_ ? info.size : 0;
        }
        const auto fill = [&](std::byte* memory) {
            for (const DrawList& list : frame.lists)
                memory = std::ranges::copy(std::as_bytes(std::span(list.quads)), memory).out;
        };
        if (capacity_ == 0 || !map(staging_, fill)) return false;
        const SDL_GPUTransferBufferLocation from{staging_.get()};
        const SDL_GPUBufferRegion to{quads_.get(), 0, bytes};
        copy_pass(commands, [&](SDL_GPUCopyPass* pass) { SDL_UploadToGPUBuffer(pass, &from, &to, true); });
        return true;
    }

    Result<Commands> draw(const Frame& frame) {
        if (const auto ready = sheets_.prepare(*this, frame, frame.lists.size()); !ready) return fail(ready.error());
        Commands commands(SDL_AcquireGPUCommandBuffer(gpu()));
        if (!commands || !upload_quads(commands, frame)) return sdl_failure("draw the frame");

        Uint32 first_quad = 0;
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            const DrawList& list = frame.lists[index];
            const Owned<SDL_GPURenderPass, SDL_EndGPURenderPass> pass(
                begin_pass(commands, sheets_.picture(index), list.background));
            if (list.quads.empty()) continue;
            const SDL_GPUBufferBinding quads{quads_.get()};
            SDL_BindGPUGraphicsPipeline(pass.get(), pipeline_.get());
            SDL_BindGPUVertexBuffers(pass.get(), 0, &quads, 1);
            sheets_.for_each_run(list, [&](const auto& run) {
                const RunUniforms uniforms{Vec2(list.size), run.kind == SheetKind::picture};
                const SDL_GPUTextureSamplerBinding source{run.sheet ? run.sheet : blank_.get(), sampler_.get()};
                const auto count = static_cast<Uint32>(run.quads.size());
                SDL_PushGPUVertexUniformData(commands.get(), 0, &uniforms, sizeof(uniforms));
                SDL_BindGPUFragmentSamplers(pass.get(), 0, &source, 1);
                SDL_DrawGPUPrimitives(pass.get(), 4, count, 0, first_quad);
                first_quad += count;
            });
        }
        return commands;
    }

    Device device_;
    Claim window_;
    Pipeline pipeline_;
    Sampler sampler_;
    /// Bound for runs of plain quads.
    Sheet blank_;
    Sheets<Sheet> sheets_;
    Buffer quads_;
    Transfer staging_;
    Uint32 capacity_ = 0;
};

} // namespace

Result<std::unique_ptr<Painter>> make_gpu_painter(const Painter::Options& options) {
    Device device = open_device(options.real_gpu_only);
    if (!device) return sdl_failure("start SDL_GPU, which needs a Vulkan driver");
    auto painter = std::make_unique<GpuPainter>(std::move(device));
    if (!painter->start(options)) return sdl_failure("start SDL_GPU");
    return painter;
}

} // namespace detail
} // namespace gr
