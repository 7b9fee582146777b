#pragma once

#include "sdl.hpp"

#include <greenroom/platform/renderer.hpp>

#include <algorithm>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace gr::detail {

/// A back end. Its frames have at least one list.
class Painter {
public:
    struct Options {
        /// Null if it will only capture.
        SDL_Window* window = nullptr;
        bool vsync = false;
        /// Refuse a driver that emulates a GPU.
        bool real_gpu_only = false;
    };

    Painter() = default;
    virtual ~Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// Draws the frame over that area of the window's pixels, and black around it.
    [[nodiscard]] virtual Result<> show(const Frame& frame, Recti area) = 0;
    /// With premultiplied alpha, as every picture has.
    [[nodiscard]] virtual Result<Bitmap> read(const Frame& frame) = 0;
    [[nodiscard]] virtual std::string description() const = 0;
};

[[nodiscard]] Result<std::unique_ptr<Painter>> make_gpu_painter(const Painter::Options& options);
/// Needs a window even to capture.
[[nodiscard]] Result<std::unique_ptr<Painter>> make_sdl_painter(const Painter::Options& options);
[[nodiscard]] Result<std::unique_ptr<Painter>> make_software_painter(const Painter::Options& options);

[[nodiscard]] constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

[[nodiscard]] inline SDL_FColor to_sdl(Color color) {
    const auto unit = [](float channel) { return channel / 255; };
    return {unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
}

/// Takes null, as SDL gives on failure.
[[nodiscard]] inline Result<Bitmap> to_bitmap(const OwnedSurface& surface) {
    if (surface) {
        Bitmap bitmap({surface->w, surface->h});
        if (SDL_ConvertPixels(surface->w, surface->h, surface->format, surface->pixels, surface->pitch,
                              SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(), surface->w * int{sizeof(Color)}))
            return bitmap;
    }
    return sdl_failure("read the picture");
}

/// Whether a sheet of that size can be made. If not, the cause is left with SDL.
[[nodiscard]] inline bool fits(Vec2i size, int most_pixels_a_side) {
    return (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= most_pixels_a_side) ||
           SDL_SetError("the renderer takes from 1 to %d a side", most_pixels_a_side);
}

/// What quads take their texels from: a texture, which arrives with straight alpha, or a list's picture.
enum class SheetKind { texture, picture };

/// A back end's copies of the textures that are alive, and its targets for the lists of a frame.
///
/// `Sheet` is an owning pointer. The back end supplies `Sheet create(Vec2i size, SheetKind)`, transparent, and
/// `bool upload(const Sheet&, Recti rows, std::span<const Color>)`, which leave the cause of a failure with SDL.
template <class Sheet>
class Sheets {
public:
    /// Quads that are drawn together. The sheet is null if all are plain.
    struct Run {
        std::span<const Quad> quads;
        Sheet::pointer sheet = nullptr;
        SheetKind kind = SheetKind::texture;
    };

    /// Brings the frame's textures up to date, and provides targets for its first `pictures` lists.
    [[nodiscard]] Result<> prepare(auto& backend, const Frame& frame, std::size_t pictures) {
        std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });
        pictures_.resize(pictures);
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            const DrawList& list = frame.lists[index];
            if (index < pictures && (!pictures_[index].sheet || pictures_[index].size != list.size)) {
                pictures_[index] = {backend.create(list.size, SheetKind::picture), list.size};
                if (!pictures_[index].sheet) return refused("picture", list.size);
            }
            for (const Batch& batch : list.batches) {
                require(!batch.picture || *batch.picture < index, "a draw list shows a list that is not before it");
                if (batch.texture && !update(backend, batch.texture)) return refused("texture", batch.texture->size());
            }
        }
        return {};
    }

    [[nodiscard]] Sheet::pointer picture(std::size_t list) const { return pictures_[list].sheet.get(); }

    /// For a list of the frame that was last prepared.
    void for_each_run(const DrawList& list, const auto& draw) const {
        Run run{list.quads};
        for (const Batch& batch : list.batches) {
            const std::size_t done = list.quads.size() - run.quads.size();
            require(batch.first_quad >= done && batch.first_quad <= list.quads.size(), "a batch is out of order");
            if (batch.first_quad > done) draw(Run{run.quads.first(batch.first_quad - done), run.sheet, run.kind});
            run = {std::span(list.quads).subspan(batch.first_quad)};
            if (const Texture* const texture = batch.texture.get()) run.sheet = copies_.at(texture).sheet.get();
            if (batch.picture) run = {run.quads, picture(*batch.picture), SheetKind::picture};
        }
        if (!run.quads.empty()) draw(run);
    }

private:
    struct Copy {
        Sheet sheet;
        std::weak_ptr<const Texture> original;
        Texture::Revision revision = 0;
    };
    struct Picture {
        Sheet sheet;
        Vec2i size;
    };

    static std::unexpected<Error> refused(std::string_view what, Vec2i size) {
        return sdl_failure(gr::format("make a {} of {}x{} pixels", what, size.x, size.y));
    }

    bool update(auto& backend, const std::shared_ptr<const Texture>& texture) {
        const Vec2i size = texture->size();
        Copy& copy = copies_[texture.get()];
        if (!copy.sheet) copy = {backend.create(size, SheetKind::texture), texture};
        if (!copy.sheet) return false;

        bool uploaded = true;
        const auto upload = [&](int top, std::span<const Color> rows) {
            uploaded = backend.upload(copy.sheet, {0, top, size.x, static_cast<int>(rows.size() / size.x)}, rows);
        };
        const Texture::Revision revision = texture->read_changes(copy.revision, std::cref(upload));
        if (uploaded) copy.revision = revision;
        return uploaded;
    }

    std::unordered_map<const Texture*, Copy> copies_;
    std::vector<Picture> pictures_;
};

} // namespace gr::detail
