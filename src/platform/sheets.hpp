// What quads take their texels from. A back end's `Sheet` is an owning pointer, and its calls that make and fill one
// leave the cause of a failure with SDL.
#pragma once

#include "sdl.hpp"

#include <greenroom/core/draw_list.hpp>

#include <algorithm>
#include <limits>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace gr::detail {

[[nodiscard]] inline std::unexpected<Error> refused_sheet(std::string_view what, Vec2i size) {
    return sdl_failure(gr::format("make a {} of {}x{} pixels", what, size.x, size.y));
}

/// A back end's targets for the lists of a frame, from its `Sheet make_picture(Vec2i size)`.
template <class Sheet>
class Pictures {
public:
    /// Provides targets for the frame's first `count` lists.
    [[nodiscard]] Result<> prepare(auto& backend, const Frame& frame, std::size_t count) {
        for (std::size_t index = 0; index < frame.lists.size(); ++index) {
            const auto is_before = [index](std::size_t picture) {
                require(picture < index, "a draw list shows a list that is not before it");
            };
            if (frame.lists[index].filter) is_before(frame.lists[index].filter->picture);
            for (const Batch& batch : frame.lists[index].batches) {
                if (batch.picture) is_before(*batch.picture);
            }
            if (index < count && !provide(backend, index, frame.lists[index].size))
                return refused_sheet("picture", frame.lists[index].size);
        }
        if (pictures_.size() > count + most_spare) pictures_.resize(count + most_spare);
        for (std::size_t index = 0; index < pictures_.size(); ++index)
            review(pictures_[index], index < count ? &frame.lists[index] : nullptr);
        return {};
    }

    /// False if it shows that list of the prepared frame already.
    [[nodiscard]] bool needs_drawing(std::size_t list) const { return pictures_[list].stale; }
    [[nodiscard]] Sheet::pointer operator[](std::size_t list) const { return pictures_[list].sheet.get(); }

private:
    /// Transitions and menus come and go, and making a large target takes as long as drawing a frame.
    static constexpr std::size_t most_spare = 4;

    struct Picture {
        Sheet sheet;
        Vec2i size;
        /// What it shows, if that is lasting, and how often its textures had been rewritten.
        DrawList shown;
        Texture::Revision rewrites = 0;
        bool stale = true;
    };

    bool provide(auto& backend, std::size_t index, Vec2i size) {
        const auto place = [&] { return pictures_.begin() + static_cast<std::ptrdiff_t>(index); };
        auto found = std::ranges::find(place(), pictures_.end(), size, &Picture::size);
        if (found == place() && found != pictures_.end()) return true;
        if (found == pictures_.end()) {
            Sheet sheet = backend.make_picture(size);
            if (!sheet) return false;
            found = pictures_.insert(pictures_.end(), {std::move(sheet), size});
        }
        std::rotate(place(), found, found + 1);
        for (auto moved = place(); moved <= found; ++moved) moved->shown.lasting = false;
        return true;
    }

    void review(Picture& picture, const DrawList* list) {
        if (list == nullptr || !list->lasting) {
            picture.shown.lasting = false;
            picture.shown.batches.clear(); // lets go of the textures
            picture.stale = true;
            return;
        }
        Texture::Revision rewrites = 0;
        bool source_changed = list->filter && needs_drawing(list->filter->picture);
        for (const Batch& batch : list->batches) {
            if (batch.texture) rewrites += batch.texture->rewrites();
            if (batch.picture && needs_drawing(*batch.picture)) source_changed = true;
        }
        picture.stale = source_changed || rewrites != picture.rewrites || picture.shown != *list;
        picture.rewrites = rewrites;
        if (picture.stale) picture.shown = *list;
    }

    std::vector<Picture> pictures_;
};

/// A back end's copies of the textures that are alive, from its `Sheet make_texture(Vec2i size)` and
/// `bool upload(const Sheet&, Recti rows, std::span<const Texel>)`.
template <class Sheet>
class TextureCopies {
public:
    /// `fresh` is what a new sheet has seen.
    explicit TextureCopies(Texture::Bookmark fresh = {}) : fresh_(fresh) {}

    /// Brings the frame's textures up to date.
    [[nodiscard]] Result<> prepare(auto& backend, const Frame& frame) {
        std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });
        for (const DrawList& list : frame.lists) {
            for (const Batch& batch : list.batches) {
                if (batch.texture && !update(backend, batch.texture, std::numeric_limits<int>::max()))
                    return refused_sheet("texture", batch.texture->size());
            }
        }
        return {};
    }

    /// Uploads whole rows until it has done `most` texels or all. Gives how many it did, or nothing on failure.
    std::optional<std::size_t> update(auto& backend, const std::shared_ptr<const Texture>& texture, std::size_t most) {
        const Vec2i size = texture->size();
        Copy& copy = copies_[texture.get()];
        if (!copy.sheet || copy.original.expired()) copy = {backend.make_texture(size), texture, fresh_};

        std::size_t done = 0;
        bool working = copy.sheet != nullptr;
        const auto upload = [&](int top, std::span<const Texel> rows) {
            working = backend.upload(copy.sheet, {0, top, size.x, static_cast<int>(rows.size() / size.x)}, rows);
            done += rows.size();
        };
        while (working && done < most &&
               texture->read_changes(copy.bookmark, static_cast<int>((most - done) / size.x), upload)) {
        }
        if (working) return done;
        copy.sheet.reset();
        return std::nullopt;
    }

    /// For a texture of the prepared frame.
    [[nodiscard]] Sheet::pointer operator[](const Texture* texture) const { return copies_.at(texture).sheet.get(); }

private:
    struct Copy {
        Sheet sheet;
        std::weak_ptr<const Texture> original;
        Texture::Bookmark bookmark;
    };

    Texture::Bookmark fresh_;
    std::unordered_map<const Texture*, Copy> copies_;
};

} // namespace gr::detail
