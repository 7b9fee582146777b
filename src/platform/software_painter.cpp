#include "painter.hpp"
#include "rasteriser.hpp"

#include <algorithm>
#include <array>
#include <optional>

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

using Sheet = std::unique_ptr<Pixmap>;

OwnedSurface surface_of(const Pixmap& pixmap) {
    return OwnedSurface(SDL_CreateSurfaceFrom(pixmap.size().x, pixmap.size().y, SDL_PIXELFORMAT_ARGB8888, pixmap.at({}),
                                              static_cast<int>(pixmap.stride() * sizeof(Pixel))));
}

class SoftwarePainter final : public Painter {
public:
    explicit SoftwarePainter(SDL_Window* window) : window_(window) {}

    Result<> show(const Frame& frame, Recti area) override {
        SDL_Surface* const surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return sdl_failure("draw on the window");
        const std::size_t last = frame.lists.size() - 1;
        const bool direct =
            (surface->format == SDL_PIXELFORMAT_ARGB8888 || surface->format == SDL_PIXELFORMAT_XRGB8888) &&
            frame.lists[last].size == area.size() && area.clipped({0, 0, surface->w, surface->h}) == area;
        if (auto drawn = draw_pictures(frame, direct ? last : last + 1); !drawn) return drawn;

        const Uint32 bar_color = SDL_MapSurfaceRGB(surface, 0, 0, 0);
        const std::array<SDL_Rect, 4> bars{{{0, 0, surface->w, area.y},
                                            {0, area.bottom(), surface->w, surface->h},
                                            {0, area.y, area.x, area.height},
                                            {area.right(), area.y, surface->w, area.height}}};
        SDL_FillSurfaceRects(surface, bars.data(), bars.size(), bar_color);
        if (direct) draw(frame.lists[last], view_of(*surface, area));
        if ((!direct && !stretch(last, *surface, area)) || !SDL_UpdateWindowSurface(window_))
            return sdl_failure("show the frame");
        return {};
    }

    Result<Bitmap> read(const Frame& frame) override {
        if (const auto drawn = draw_pictures(frame, frame.lists.size()); !drawn) return fail(drawn.error());
        return to_bitmap(surface_of(*sheets_.picture(frame.lists.size() - 1)));
    }

    [[nodiscard]] std::string description() const override { return "software"; }

    static Sheet create(Vec2i size, SheetKind /*kind*/) {
        return fits(size, Pixmap::most_pixels_a_side) ? std::make_unique<Pixmap>(size) : nullptr;
    }

    static bool upload(const Sheet& sheet, Recti rows, std::span<const Color> texels) {
        std::ranges::transform(texels, sheet->at(rows.corner()), to_pixel);
        return true;
    }

private:
    Result<> draw_pictures(const Frame& frame, std::size_t count) {
        return sheets_.prepare(*this, frame, count).transform([&] {
            for (std::size_t index = 0; index < count; ++index) draw(frame.lists[index], *sheets_.picture(index));
        });
    }

    void draw(const DrawList& list, Pixmap& target) {
        rasteriser_.begin(target);
        if (!starts_covered(list)) rasteriser_.fill(Recti::at({}, list.size), list.background, true);
        sheets_.for_each_run(list, [this](const auto& run) {
            for (const Quad& quad : run.quads) rasteriser_.draw(quad, run.sheet);
        });
    }

    Pixmap& view_of(const SDL_Surface& surface, Recti area) {
        const std::ptrdiff_t stride = surface.pitch / int{sizeof(Pixel)};
        Pixel* const first = static_cast<Pixel*>(surface.pixels) + area.y * stride + area.x;
        if (!view_ || view_->at({}) != first || view_->size() != area.size() || view_->stride() != stride)
            view_.emplace(area.size(), first, surface.pitch);
        return *view_;
    }

    /// For a frame of another size than the window's, or a window with unusual pixels.
    bool stretch(std::size_t list, SDL_Surface& surface, Recti area) const {
        const OwnedSurface picture = surface_of(*sheets_.picture(list));
        const SDL_Rect to = to_sdl(area);
        return SDL_SetSurfaceBlendMode(picture.get(), SDL_BLENDMODE_NONE) &&
               SDL_BlitSurfaceScaled(picture.get(), nullptr, &surface, &to, SDL_SCALEMODE_NEAREST);
    }

    SDL_Window* window_;
    /// Of the part of the window that shows the picture.
    std::optional<Pixmap> view_;
    Sheets<Sheet> sheets_;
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
