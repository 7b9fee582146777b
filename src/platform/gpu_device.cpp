#include "gpu_device.hpp"

#include "painter.hpp"

#include <cstring>

namespace gr::detail {
namespace {

/// What desktop drivers allow. SDL neither checks nor tells.
constexpr int most_texels_a_side = 16'384;

} // namespace

Pass begin_pass(const Commands& commands, SDL_GPUTexture* sheet, Color background) {
    const SDL_GPUColorTargetInfo target{
        .texture = sheet, .clear_color = to_sdl(background), .load_op = SDL_GPU_LOADOP_CLEAR};
    return Pass(SDL_BeginGPURenderPass(commands.get(), &target, 1, nullptr));
}

GpuDevice::GpuDevice(bool real_gpu_only) {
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
    device_.reset(SDL_CreateGPUDeviceWithProperties(wishes));
    SDL_DestroyProperties(wishes);
}

GpuSheet GpuDevice::make_picture(Vec2i size) const {
    if (!fits(size, most_texels_a_side)) return nullptr;
    const SDL_GPUTextureCreateInfo info{.format = sheet_format,
                                        .usage = SDL_GPU_TEXTUREUSAGE_SAMPLER | SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                        .width = static_cast<Uint32>(size.x),
                                        .height = static_cast<Uint32>(size.y),
                                        .layer_count_or_depth = 1,
                                        .num_levels = 1};
    return {SDL_CreateGPUTexture(gpu(), &info), {gpu()}};
}

GpuSheet GpuDevice::make_texture(Vec2i size) const {
    GpuSheet sheet = make_picture(size);
    const Commands commands(sheet ? SDL_AcquireGPUCommandBuffer(gpu()) : nullptr);
    if (!commands) return nullptr;
    begin_pass(commands, sheet.get(), transparent);
    return sheet;
}

bool GpuDevice::upload(const GpuSheet& sheet, Recti rows, std::span<const Texel> texels) const {
    const Transfer transfer = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, texels.size_bytes());
    const Commands commands(SDL_AcquireGPUCommandBuffer(gpu()));
    const auto fill = [&](std::byte* memory) { std::memcpy(memory, texels.data(), texels.size_bytes()); };
    if (!transfer || !commands || !map(transfer, fill)) return false;
    const SDL_GPUTextureTransferInfo from{transfer.get()};
    const auto to = region<SDL_GPUTextureRegion>(sheet.get(), rows);
    copy_pass(commands, [&](SDL_GPUCopyPass* pass) { SDL_UploadToGPUTexture(pass, &from, &to, false); });
    return true;
}

Transfer GpuDevice::make_transfer(SDL_GPUTransferBufferUsage usage, std::size_t bytes) const {
    const SDL_GPUTransferBufferCreateInfo info{usage, static_cast<Uint32>(bytes)};
    return {SDL_CreateGPUTransferBuffer(gpu(), &info), {gpu()}};
}

} // namespace gr::detail
