#include "painter.hpp"
#include "rasteriser.hpp"

#include <array>

namespace gr::detail {
namespace {

/// Whether the first quad hides the background, as the world's picture does.
bool starts_covered(const DrawList& list) {
    if (list.quads.empty()) return false;
    const Quad& quad = list.quads.front();
    const auto place = Placement::of(quad, list.size);
    return place && place->pixels.size() == list.size && quad.turn == 0 && quad.tint.a == 255 &&
           (quad.opaque || quad.source.empty());
}

class SoftwarePainter final : public Painter {
public:
    explicit SoftwarePainter(SDL_Window* window) : window_(window) {}

    Result<> show(const Frame& frame, Recti area) override {
        SDL_Surface* const surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return sdl_failure("draw on the window");
        const std::size_t last = frame.lists.size() - 1;
        const bool direct = (surface->format == Rasteriser::format || surface->format == SDL_PIXELFORMAT_XRGB8888) &&
                            frame.lists[last].size == area.size() &&
                            area.clipped({0, 0, surface->w, surface->h}) == area;
        if (auto drawn = draw_pictures(frame, direct ? last : last + 1); !drawn) return drawn;

        const std::array<SDL_Rect, 4> bars{{{0, 0, surface->w, area.y},
                                            {0, area.bottom(), surface->w, surface->h},
                                            {0, area.y, area.x, area.height},
                                            {area.right(), area.y, surface->w, area.height}}};
        const bool drawn =
            SDL_FillSurfaceRects(surface, bars.data(), bars.size(), SDL_MapSurfaceRGB(surface, 0, 0, 0)) &&
            (direct ? draw(frame.lists[last], *surface, area) : stretch(last, *surface, area));
        if (!drawn || !SDL_UpdateWindowSurface(window_)) return sdl_failure("show the frame");
        return {};
    }

    Result<Bitmap> read(const Frame& frame) override {
        return draw_pictures(frame, frame.lists.size()).and_then([&] {
            return to_bitmap(*sheets_.picture(frame.lists.size() - 1));
        });
    }

    [[nodiscard]] std::string description() const override { return "software"; }

    static OwnedSurface create(Vec2i size, SheetKind kind) {
        OwnedSurface surface(SDL_CreateSurface(size.x, size.y, Rasteriser::format));
        if (surface && kind == SheetKind::picture)
            SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_BLEND_PREMULTIPLIED);
        return surface;
    }

    static bool upload(const OwnedSurface& sheet, Recti rows, std::span<const Color> texels) {
        auto* const first = static_cast<std::byte*>(sheet->pixels) + std::ptrdiff_t{rows.y} * sheet->pitch;
        return SDL_ConvertPixels(rows.width, rows.height, SDL_PIXELFORMAT_RGBA32, texels.data(),
                                 rows.width * int{sizeof(Color)}, sheet->format, first, sheet->pitch);
    }

private:
    Result<> draw_pictures(const Frame& frame, std::size_t count) {
        if (auto ready = sheets_.prepare(*this, frame, count); !ready) return ready;
        for (std::size_t index = 0; index < count; ++index) {
            const DrawList& list = frame.lists[index];
            if (!draw(list, *sheets_.picture(index), Recti::at({}, list.size))) return sdl_failure("draw the frame");
        }
        return {};
    }

    bool draw(const DrawList& list, SDL_Surface& surface, Recti area) {
        if (!rasteriser_.begin(surface, area)) return false;
        if (!starts_covered(list)) rasteriser_.clear(list.background);
        sheets_.for_each_run(list, [this](const auto& run) {
            for (const Quad& quad : run.quads) rasteriser_.draw(quad, run.sheet);
        });
        return true;
    }

    bool stretch(std::size_t list, SDL_Surface& surface, Recti area) const {
        const SDL_Rect to = to_sdl(area);
        return SDL_FillSurfaceRect(&surface, &to, SDL_MapSurfaceRGB(&surface, 0, 0, 0)) &&
               SDL_BlitSurfaceScaled(sheets_.picture(list), nullptr, &surface, &to, SDL_SCALEMODE_NEAREST);
    }

    SDL_Window* window_;
    Sheets<OwnedSurface> sheets_;
    Rasteriser rasteriser_;
};

} // namespace

Result<std::unique_ptr<Painter>> make_software_painter(const Painter::Options& options) {
    // Otherwise SDL shows the pixels through OpenGL, which is several times slower where there is no GPU.
    if (options.window != nullptr && std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return std::make_unique<SoftwarePainter>(options.window);
}

} // namespace gr::detail
