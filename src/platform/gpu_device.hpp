#pragma once

#include "sdl.hpp"

#include <greenroom/core/texture.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace gr::detail {

template <auto Release>
struct Releaser {
    SDL_GPUDevice* device = nullptr;
    void operator()(auto* object) const { Release(device, object); }
};

template <class T, auto Release>
using OwnedOnGpu = std::unique_ptr<T, Releaser<Release>>;

/// The bytes of a Texel.
inline constexpr SDL_GPUTextureFormat sheet_format = SDL_GPU_TEXTUREFORMAT_B8G8R8A8_UNORM;

using GpuSheet = OwnedOnGpu<SDL_GPUTexture, SDL_ReleaseGPUTexture>;
using Transfer = OwnedOnGpu<SDL_GPUTransferBuffer, SDL_ReleaseGPUTransferBuffer>;
using Pass = Owned<SDL_GPURenderPass, SDL_EndGPURenderPass>;
/// Submitted when it goes, since every command buffer must be.
using Commands = Owned<SDL_GPUCommandBuffer, SDL_SubmitGPUCommandBuffer>;

/// Clears the sheet first.
Pass begin_pass(const Commands& commands, SDL_GPUTexture* sheet, Color background);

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

/// An SDL_GPU device, and the memory that it hands out. A call that fails leaves the cause with SDL.
class GpuDevice {
public:
    explicit GpuDevice(bool real_gpu_only);

    /// Null if it did not open.
    [[nodiscard]] SDL_GPUDevice* gpu() const { return device_.get(); }

    [[nodiscard]] GpuSheet make_picture(Vec2i size) const;
    /// Transparent.
    [[nodiscard]] GpuSheet make_texture(Vec2i size) const;
    [[nodiscard]] bool upload(const GpuSheet& sheet, Recti rows, std::span<const Texel> texels) const;

    [[nodiscard]] Transfer make_transfer(SDL_GPUTransferBufferUsage usage, std::size_t bytes) const;
    /// A buffer that the GPU is still reading is swapped for a fresh one.
    [[nodiscard]] bool map(const Transfer& transfer, const auto& use) const {
        void* const memory = SDL_MapGPUTransferBuffer(gpu(), transfer.get(), true);
        if (memory == nullptr) return false;
        use(static_cast<std::byte*>(memory));
        SDL_UnmapGPUTransferBuffer(gpu(), transfer.get());
        return true;
    }

private:
    Owned<SDL_GPUDevice, SDL_DestroyGPUDevice> device_;
};

} // namespace gr::detail
