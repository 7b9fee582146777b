#include "batch_parts.hpp"
#include "filter.hpp"
#include "painter.hpp"
#include "sdl_mesh.hpp"
#include "sheets.hpp"

#include <array>
#include <string>

namespace gr::detail {
namespace {

using OwnedRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;
using OwnedTexture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// SDL's driver, and for OpenGL the device behind it.
std::string driver_of(SDL_Renderer* renderer) {
    std::string name = SDL_GetRendererName(renderer);
    if (!name.starts_with("opengl")) return name;
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* const device = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return device != nullptr ? gr::format("{}, {}", name, device) : name;
}

/// SDL comes to its Vulkan drivers only when OpenGL fails, and SDL_GPU has by then found no real device there.
bool may_be_emulated(std::string_view driver) {
    constexpr auto signs = std::to_array<std::string_view>(
        {"llvmpipe", "softpipe", "SwiftShader", "GDI Generic", "Basic Render", "Software"});
    return driver == "software" || driver == "vulkan" || driver == "gpu" ||
           std::ranges::any_of(signs, [driver](std::string_view sign) { return driver.contains(sign); });
}

SDL_BlendMode mode_of(Blend blend) {
    return blend == Blend::add        ? SDL_BLENDMODE_ADD_PREMULTIPLIED
           : blend == Blend::multiply ? SDL_BLENDMODE_MUL
                                      : SDL_BLENDMODE_BLEND_PREMULTIPLIED;
}

Vec2i size_of(const SDL_Texture* sheet) { return sheet != nullptr ? Vec2i{sheet->w, sheet->h} : Vec2i{1, 1}; }

class SdlPainter final : public Painter {
public:
    SdlPainter(OwnedRenderer renderer, const SdlHooks* hooks)
        : renderer_(std::move(renderer)), hooks_(hooks), driver_(driver_of(sdl())) {
        SDL_SetRenderTextureAddressMode(sdl(), SDL_TEXTURE_ADDRESS_CLAMP, SDL_TEXTURE_ADDRESS_CLAMP);
    }

    Result<> show(const Frame& frame, Recti area) override {
        if (auto drawn = draw(frame); !drawn) return drawn;
        const Rect box(area);
        const SDL_FRect to{box.x, box.y, box.width, box.height};
        SDL_Texture* const picture = pictures_[frame.lists.size() - 1];
        const bool copied = begin(nullptr, to_sdl(black)) && set_modes(picture, SDL_BLENDMODE_NONE) &&
                            SDL_RenderTexture(sdl(), picture, nullptr, &to);
        if (copied && hooks_->draw_renderer) hooks_->draw_renderer({sdl(), area});
        return copied && SDL_RenderPresent(sdl()) ? Result<>() : sdl_failure("show the frame");
    }

    Result<Bitmap> read(const Frame& frame) override {
        if (const auto drawn = draw(frame); !drawn) return fail(drawn.error());
        return to_bitmap(pixels_of(pictures_[frame.lists.size() - 1]));
    }

    [[nodiscard]] std::string description() const override { return gr::format("SDL_Renderer ({})", driver_); }
    [[nodiscard]] const std::string& driver() const { return driver_; }

    std::size_t upload_ahead(const std::shared_ptr<const Texture>& texture, std::size_t most) override {
        return textures_.update(*this, texture, most).value_or(0);
    }

    [[nodiscard]] OwnedTexture make_texture(Vec2i size, SDL_TextureAccess access = SDL_TEXTUREACCESS_STATIC) const {
        return OwnedTexture(SDL_CreateTexture(sdl(), SDL_PIXELFORMAT_ARGB8888, access, size.x, size.y));
    }
    [[nodiscard]] OwnedTexture make_picture(Vec2i size) const { return make_texture(size, SDL_TEXTUREACCESS_TARGET); }

    static bool upload(const OwnedTexture& sheet, Recti rows, std::span<const Texel> texels) {
        const SDL_Rect area = to_sdl(rows);
        return SDL_UpdateTexture(sheet.get(), &area, texels.data(), rows.width * int{sizeof(Texel)});
    }

private:
    static constexpr std::size_t most_cuttings = 32;

    [[nodiscard]] SDL_Renderer* sdl() const { return renderer_.get(); }

    bool begin(SDL_Texture* target, SDL_FColor color) {
        return SDL_SetRenderTarget(sdl(), target) && SDL_SetRenderClipRect(sdl(), nullptr) &&
               SDL_SetRenderDrawColorFloat(sdl(), color.r, color.g, color.b, color.a) && SDL_RenderClear(sdl());
    }

    /// A null sheet stands for plain triangles.
    bool set_modes(SDL_Texture* sheet, SDL_BlendMode blend, Sampling sampling = Sampling::nearest) {
        if (sheet == nullptr) return SDL_SetRenderDrawBlendMode(sdl(), blend);
        return SDL_SetTextureBlendMode(sheet, blend) &&
               SDL_SetTextureScaleMode(sheet,
                                       sampling == Sampling::smooth ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST);
    }

    OwnedSurface pixels_of(SDL_Texture* picture) {
        return OwnedSurface(SDL_SetRenderTarget(sdl(), picture) ? SDL_RenderReadPixels(sdl(), nullptr) : nullptr);
    }

    Result<> draw(const Frame& frame) {
        if (auto ready = pictures_.prepare(*this, frame, frame.lists.size()); !ready) return ready;
        if (auto ready = textures_.prepare(*this, frame); !ready) return ready;
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            if (pictures_.needs_drawing(index) && !draw(frame.lists[index], pictures_[index]))
                return sdl_failure("draw the frame");
        }
        return {};
    }

    bool draw(const DrawList& list, SDL_Texture* target) {
        if (list.filter) return filter(*list.filter, target);
        bool drawn = begin(target, to_sdl(list.background));
        for_each_batch(list, [&](const BatchParts& parts) { drawn = drawn && draw(parts); });
        return drawn;
    }

    /// SDL_Renderer cannot mix channels, so the processor does it.
    bool filter(const Filter& filter, SDL_Texture* target) {
        const OwnedSurface read = pixels_of(pictures_[filter.picture]);
        const OwnedSurface from(read ? SDL_ConvertSurface(read.get(), SDL_PIXELFORMAT_ARGB8888) : nullptr);
        if (!from) return false;
        filtered_.resize(static_cast<std::size_t>(target->w) * target->h);
        filterer_.apply(filter,
                        {static_cast<Texel*>(from->pixels), {from->w, from->h}, from->pitch / int{sizeof(Texel)}},
                        {filtered_.data(), size_of(target)});
        return SDL_UpdateTexture(target, nullptr, filtered_.data(), target->w * int{sizeof(Texel)});
    }

    bool draw(const BatchParts& parts) {
        const Batch& batch = parts.batch;
        SDL_Texture* const source = batch.texture   ? textures_[batch.texture.get()]
                                    : batch.picture ? pictures_[*batch.picture]
                                                    : nullptr;
        const SDL_Rect clip = to_sdl(parts.clip);
        bool drawn = SDL_SetRenderClipRect(sdl(), batch.paint.clip ? &clip : nullptr);

        // One call takes one sheet and one way of sampling it.
        SDL_Texture* sheet = nullptr;
        Sampling sampling = Sampling::nearest;
        const auto flush = [&] {
            drawn = drawn && set_modes(sheet, mode_of(batch.paint.blend), sampling) && mesh_.draw(sdl(), sheet);
            mesh_.clear();
        };
        const auto use = [&](Quad& quad, bool cut) {
            SDL_Texture* const wanted = quad.source.empty() ? nullptr : source;
            if (wanted == sheet && quad.sampling == sampling && !cut) return;
            flush();
            sheet = wanted;
            sampling = quad.sampling;
            if (!cut || wanted == nullptr) return;
            sheet = cut_out(source, quad, batch.paint.flash);
            drawn = drawn && sheet != nullptr;
            quad.source.x = quad.source.y = 0;
        };
        parts.for_each_quad([&](Quad quad) {
            const auto place = Placement::of(quad, parts.clip);
            if (!place) return;
            use(quad, batch.paint.flash.a != 0);
            mesh_.add(quad, *place, Vec2(size_of(sheet)));
        });
        if (!parts.vertices.empty()) {
            Quad quad = parts.quads.front();
            use(quad, true);
            mesh_.add(parts.vertices);
        }
        flush();
        return drawn;
    }

    /// Copies a quad's source to a sheet of just that size, beyond which nothing can be sampled, and flashes it.
    SDL_Texture* cut_out(SDL_Texture* sheet, const Quad& quad, Color flash) {
        const Vec2i size(quad.source.size());
        auto cutting = std::ranges::find(cuttings_, size, [](const OwnedTexture& each) { return size_of(each.get()); });
        if (cutting == cuttings_.end()) {
            OwnedTexture made = make_picture(size);
            if (!made) return nullptr;
            if (cuttings_.size() == most_cuttings) cuttings_.erase(cuttings_.begin());
            cutting = cuttings_.insert(cuttings_.end(), std::move(made));
        }
        const auto copy = [&](SDL_BlendMode blend, std::uint8_t level) {
            const Quad whole{.right = static_cast<float>(size.x),
                             .bottom = static_cast<float>(size.y),
                             .source = quad.source,
                             .tint = {level, level, level}};
            mesh_.add(whole, *Placement::of(whole, Recti::at({}, size)), Vec2(size_of(sheet)));
            const bool copied = set_modes(sheet, blend) && mesh_.draw(sdl(), sheet);
            mesh_.clear();
            return copied;
        };
        const SDL_BlendMode stencil =
            SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                       SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ZERO, SDL_BLENDOPERATION_ADD);
        SDL_Texture* const target = SDL_GetRenderTarget(sdl());
        // SDL's software driver has no stencil blend, and so no flash.
        const bool cut = begin(cutting->get(), to_sdl(flash)) &&
                         (flash.a != 0 && copy(stencil, 255) ? copy(mode_of(Blend::add), 255 - flash.a)
                                                             : copy(SDL_BLENDMODE_NONE, 255));
        return SDL_SetRenderTarget(sdl(), target) && cut ? cutting->get() : nullptr;
    }

    OwnedRenderer renderer_;
    const SdlHooks* hooks_;
    std::string driver_;
    Pictures<OwnedTexture> pictures_;
    TextureCopies<OwnedTexture> textures_{{.seen = 0}}; // a new texture of SDL's may hold anything
    std::vector<OwnedTexture> cuttings_;
    SdlMesh mesh_;
    Filterer filterer_;
    std::vector<Texel> filtered_;
};

} // namespace

Result<std::unique_ptr<Painter>> make_sdl_painter(const Painter::Options& options) {
    OwnedRenderer renderer(SDL_CreateRenderer(options.window, nullptr));
    if (!renderer) return sdl_failure("start SDL_Renderer");
    SDL_SetRenderVSync(renderer.get(), options.vsync ? 1 : SDL_RENDERER_VSYNC_DISABLED);
    auto painter = std::make_unique<SdlPainter>(std::move(renderer), options.hooks);
    if (options.real_gpu_only && may_be_emulated(painter->driver())) return fail("{} is no GPU", painter->driver());
    return painter;
}

} // namespace gr::detail
