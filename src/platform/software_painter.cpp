#include "crew.hpp"
#include "filter.hpp"
#include "painter.hpp"
#include "placement.hpp"
#include "rasteriser.hpp"
#include "sheets.hpp"

#include <array>
#include <memory>

namespace gr::detail {
namespace {

constexpr int most_pixels_a_side = 32'000;
/// A heavy list is drawn in bands of rows, on all cores. One band stays in a core's own cache while it is drawn.
constexpr int band_pixels = 96 * 1024;
constexpr int least_band_rows = 32;

/// Whether it is worth waking other threads for.
bool is_heavy(const DrawList& list) {
    constexpr std::size_t pixels_a_shape = 256;
    std::size_t work = static_cast<std::size_t>(list.size.x) * list.size.y;
    for_each_batch(
        list, [&](const BatchParts& parts) { work += (parts.quad_count() + parts.vertices.size()) * pixels_a_shape; });
    return work > 1'500'000;
}

/// Whether the first quad leaves nothing of the background, as the world's picture does.
bool starts_covered(const Frame& frame, const DrawList& list) {
    if (list.quads.empty() || list.batches.empty()) return false;
    const auto& [first_quad, texture, picture, paint, content] = list.batches.front();
    const Quad& quad = list.quads.front();
    const auto place = Placement::of(quad, Recti::at({}, list.size));
    const bool comes_first = first_quad == 0 && (list.batches.size() == 1 || list.batches[1].first_quad > 0);
    const bool opaque = picture && frame.lists[*picture].background.a == 255 && quad.tint.a == 255;
    return comes_first && content.index() == 0 && !paint.clip && paint.blend == Blend::normal && quad.turn == 0 &&
           place && place->pixels.size() == list.size && (opaque || list.background == transparent);
}

struct OwnedPixmap : Pixmap {
    std::unique_ptr<Texel[]> memory; // NOLINT(*-avoid-c-arrays): a vector would fill it
};
using Sheet = std::unique_ptr<OwnedPixmap>;

/// Lets a texture's own texels be read.
using Pin = std::unique_ptr<const Texture, decltype([](const Texture* texture) { texture->unpin(); })>;

OwnedSurface surface_of(const Pixmap& pixmap) {
    return OwnedSurface(SDL_CreateSurfaceFrom(pixmap.size.x, pixmap.size.y, SDL_PIXELFORMAT_ARGB8888, pixmap.texels,
                                              static_cast<int>(pixmap.stride * sizeof(Texel))));
}

Pixmap view_of(const SDL_Surface& surface, Recti area) {
    const Pixmap all{static_cast<Texel*>(surface.pixels), {surface.w, surface.h}, surface.pitch / int{sizeof(Texel)}};
    return {all.at(area.corner()), area.size(), all.stride};
}

/// It keeps no copy of a texture, so it has nothing to upload.
class SoftwarePainter final : public Painter {
public:
    explicit SoftwarePainter(const Options& options) : window_(options.window), hooks_(options.hooks) {}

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
        if (direct) draw(frame, last, view_of(*surface, area));
        const bool whole = direct || stretch(last, *surface, area);
        if (whole && hooks_->draw_surface) hooks_->draw_surface({surface, area});
        return whole && SDL_UpdateWindowSurface(window_) ? Result<>() : sdl_failure("show the frame");
    }

    Result<Bitmap> read(const Frame& frame) override {
        if (const auto drawn = draw_pictures(frame, frame.lists.size()); !drawn) return fail(drawn.error());
        return to_bitmap(surface_of(*pictures_[frame.lists.size() - 1]));
    }

    [[nodiscard]] std::string description() const override { return "software"; }

    static Sheet make_picture(Vec2i size) {
        if (!fits(size, most_pixels_a_side)) return nullptr;
        // NOLINTNEXTLINE(*-avoid-c-arrays)
        auto memory = std::make_unique_for_overwrite<Texel[]>(static_cast<std::size_t>(size.x) * size.y);
        const Pixmap view{memory.get(), size};
        return std::make_unique<OwnedPixmap>(view, std::move(memory));
    }

private:
    Result<> draw_pictures(const Frame& frame, std::size_t count) {
        return pictures_.prepare(*this, frame, count).transform([&] {
            for (std::size_t index = 0; index < count; ++index) {
                if (pictures_.needs_drawing(index)) draw(frame, index, *pictures_[index]);
            }
        });
    }

    void draw(const Frame& frame, std::size_t index, const Pixmap& target) {
        const DrawList& list = frame.lists[index];
        if (list.filter) {
            filterer_.apply(*list.filter, *pictures_[list.filter->picture], target);
            return;
        }
        const auto background = starts_covered(frame, list) ? std::nullopt : std::optional(list.background);
        if (!is_heavy(list)) {
            draw(list, Rasteriser(target, Recti::at({}, list.size), background));
            return;
        }
        // The bands depend on the size alone, so every machine draws the same pixels.
        const int rows = std::max(band_pixels / list.size.x, least_band_rows);
        crew_.share((list.size.y + rows - 1) / rows, [&](int band) {
            const Recti area{0, band * rows, list.size.x, std::min(rows, list.size.y - band * rows)};
            draw(list, Rasteriser(target, area, background));
        });
    }

    void draw(const DrawList& list, Rasteriser rasteriser) const {
        for_each_batch(list, [&](const BatchParts& parts) {
            if (const Texture* const texture = parts.batch.texture.get()) {
                const ConstPixmap sheet{texture->pin(), texture->size()};
                const Pin pin(texture);
                rasteriser.draw(parts, sheet);
            } else if (parts.batch.picture) {
                rasteriser.draw(parts, *pictures_[*parts.batch.picture]);
            } else {
                rasteriser.draw(parts, Pixmap{});
            }
        });
    }

    /// For a frame of another size than the window's, or a window with unusual pixels.
    bool stretch(std::size_t list, SDL_Surface& surface, Recti area) const {
        const OwnedSurface picture = surface_of(*pictures_[list]);
        const SDL_Rect to = to_sdl(area);
        return SDL_SetSurfaceBlendMode(picture.get(), SDL_BLENDMODE_NONE) &&
               SDL_BlitSurfaceScaled(picture.get(), nullptr, &surface, &to, SDL_SCALEMODE_NEAREST);
    }

    SDL_Window* window_;
    const SdlHooks* hooks_;
    Pictures<Sheet> pictures_;
    Filterer filterer_;
    Crew crew_;
};

} // namespace

Result<std::unique_ptr<Painter>> make_software_painter(const Painter::Options& options) {
    // Otherwise SDL shows the pixels through OpenGL, which is several times slower where there is no GPU.
    if (options.window != nullptr && std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return std::make_unique<SoftwarePainter>(options);
}

} // namespace gr::detail
