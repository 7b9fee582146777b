#include "painter.hpp"
#include "placement.hpp"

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

class SdlPainter final : public Painter {
public:
    explicit SdlPainter(OwnedRenderer renderer) : renderer_(std::move(renderer)), driver_(driver_of(sdl())) {
        SDL_SetRenderDrawBlendMode(sdl(), SDL_BLENDMODE_BLEND);
        SDL_SetDefaultTextureScaleMode(sdl(), SDL_SCALEMODE_NEAREST);
        SDL_SetRenderTextureAddressMode(sdl(), SDL_TEXTURE_ADDRESS_CLAMP, SDL_TEXTURE_ADDRESS_CLAMP);
    }

    Result<> show(const Frame& frame, Recti area) override {
        if (auto drawn = draw(frame); !drawn) return drawn;
        const Rect box(area);
        const SDL_FRect to{box.x, box.y, box.width, box.height};
        const bool shown = begin(nullptr, black) &&
                           SDL_RenderTexture(sdl(), sheets_.picture(frame.lists.size() - 1), nullptr, &to) &&
                           SDL_RenderPresent(sdl());
        return shown ? Result<>() : sdl_failure("show the frame");
    }

    Result<Bitmap> read(const Frame& frame) override {
        if (const auto drawn = draw(frame); !drawn) return fail(drawn.error());
        return to_bitmap(OwnedSurface(SDL_RenderReadPixels(sdl(), nullptr)));
    }

    [[nodiscard]] std::string description() const override { return gr::format("SDL_Renderer ({})", driver_); }
    [[nodiscard]] const std::string& driver() const { return driver_; }

    OwnedTexture create(Vec2i size, SheetKind kind) {
        const bool picture = kind == SheetKind::picture;
        OwnedTexture sheet(SDL_CreateTexture(sdl(), SDL_PIXELFORMAT_RGBA32,
                                             picture ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC, size.x,
                                             size.y));
        if (!sheet) return nullptr;
        SDL_SetTextureBlendMode(sheet.get(), picture ? SDL_BLENDMODE_BLEND_PREMULTIPLIED : SDL_BLENDMODE_BLEND);
        if (!picture && !upload(sheet, Recti::at({}, size), Bitmap(size).pixels)) return nullptr;
        return sheet;
    }

    static bool upload(const OwnedTexture& sheet, Recti rows, std::span<const Color> texels) {
        const SDL_Rect area = to_sdl(rows);
        return SDL_UpdateTexture(sheet.get(), &area, texels.data(), rows.width * int{sizeof(Color)});
    }

private:
    using Run = Sheets<OwnedTexture>::Run;

    [[nodiscard]] SDL_Renderer* sdl() const { return renderer_.get(); }

    bool begin(SDL_Texture* target, Color background) {
        const Color color = premultiplied(background);
        return SDL_SetRenderTarget(sdl(), target) &&
               SDL_SetRenderDrawColor(sdl(), color.r, color.g, color.b, color.a) && SDL_RenderClear(sdl());
    }

    Result<> draw(const Frame& frame) {
        if (auto ready = sheets_.prepare(*this, frame, frame.lists.size()); !ready) return ready;
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            const DrawList& list = frame.lists[index];
            bool drawn = begin(sheets_.picture(index), list.background);
            sheets_.for_each_run(list, [&](const Run& run) { drawn = drawn && draw(run, list.size); });
            if (!drawn) return sdl_failure("draw the frame");
        }
        return {};
    }

    /// SDL takes plain and textured triangles in separate calls.
    bool draw(const Run& run, Vec2i target) {
        for (std::span quads = run.quads; !quads.empty();) {
            const bool plain = quads.front().source.empty();
            const Run part{{}, plain ? nullptr : run.sheet, plain ? SheetKind::texture : run.kind};
            vertices_.clear();
            for (; !quads.empty() && quads.front().source.empty() == plain; quads = quads.subspan(1)) {
                if (const auto place = Placement::of(quads.front(), target)) add(quads.front(), *place, part);
            }
            if (!submit(part.sheet)) return false;
        }
        return true;
    }

    void add(const Quad& quad, const Placement& place, const Run& run) {
        constexpr float inset = 1.0F / 128; // keeps a turned quad's edge clear of the texels beyond it
        const SDL_FColor color = to_sdl(run.kind == SheetKind::picture ? premultiplied(quad.tint) : quad.tint);
        const Vec2 sheet_size = run.sheet != nullptr ? Vec2(Vec2i{run.sheet->w, run.sheet->h}) : Vec2{1, 1};
        for (const Vec2 side : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            Vec2 position = Vec2(place.pixels.corner()) + Vec2(place.pixels.size()) * side;
            Vec2 cell = place.cell_at(position);
            if (quad.turn != 0) {
                position =
                    place.corner + place.across * (place.size.x * side.x) + place.down() * (place.size.y * side.y);
                cell = Vec2(place.cells) * side + (Vec2{1, 1} - 2 * side) * inset;
            }
            const Vec2 uv = place.texel(quad, cell) / sheet_size;
            vertices_.push_back({{position.x, position.y}, color, {uv.x, uv.y}});
        }
    }

    bool submit(SDL_Texture* sheet) {
        const int quads = static_cast<int>(vertices_.size() / 4);
        for (int quad = static_cast<int>(indices_.size() / 6); quad < quads; ++quad) {
            for (const int corner : {0, 1, 2, 2, 1, 3}) indices_.push_back(4 * quad + corner);
        }
        return quads == 0 || SDL_RenderGeometry(sdl(), sheet, vertices_.data(), 4 * quads, indices_.data(), 6 * quads);
    }

    OwnedRenderer renderer_;
    std::string driver_;
    Sheets<OwnedTexture> sheets_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

} // namespace

Result<std::unique_ptr<Painter>> make_sdl_painter(const Painter::Options& options) {
    OwnedRenderer renderer(SDL_CreateRenderer(options.window, nullptr));
    if (!renderer) return sdl_failure("start SDL_Renderer");
    SDL_SetRenderVSync(renderer.get(), options.vsync ? 1 : SDL_RENDERER_VSYNC_DISABLED);
    auto painter = std::make_unique<SdlPainter>(std::move(renderer));
    if (options.real_gpu_only && may_be_emulated(painter->driver())) return fail("{} is no GPU", painter->driver());
    return painter;
}

} // namespace gr::detail
