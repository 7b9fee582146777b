#include <greenroom/draw/atlas.hpp>

#include <algorithm>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace gr {
namespace {

constexpr int page_side = 1024;
/// Keeps a driver that rounds its texture coordinates from showing an image's neighbour.
constexpr Vec2i gutter{1, 1};
/// Older pages are taken to be full, so that adding does not slow down as they pile up.
constexpr std::size_t most_open_pages = 8;

/// A texture filled shelf by shelf from the top, and each shelf from the left.
struct Page {
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };

    std::weak_ptr<Texture> texture;
    std::vector<Shelf> shelves;

    std::optional<Vec2i> reserve(Vec2i size) {
        Shelf* best = nullptr;
        for (Shelf& shelf : shelves) {
            const bool fits = size.y <= shelf.height && shelf.used + size.x <= page_side;
            if (fits && (best == nullptr || shelf.height < best->height)) best = &shelf;
        }
        const int top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
        const bool snug = best != nullptr && 2 * best->height <= 3 * size.y;
        if (!snug && top + size.y <= page_side) best = &shelves.emplace_back(top, size.y);
        if (best == nullptr) return std::nullopt;
        return Vec2i{std::exchange(best->used, best->used + size.x), best->top};
    }
};

} // namespace

struct Atlas::Pages {
    std::mutex mutex;
    std::vector<Page> open;
    std::vector<std::weak_ptr<const Texture>> all;

    /// With the mutex held.
    std::shared_ptr<Texture> make_texture(Vec2i size) {
        auto texture = std::make_shared<Texture>(size);
        std::erase_if(all, [](const auto& each) { return each.expired(); });
        all.push_back(texture);
        return texture;
    }

    std::pair<std::shared_ptr<Texture>, Vec2i> reserve(Vec2i size) {
        const std::scoped_lock lock(mutex);
        const Vec2i room = size + gutter;
        if (std::max(room.x, room.y) > page_side || size.x * size.y > page_side * page_side / 2)
            return {make_texture(size), {}};

        std::erase_if(open, [](const Page& page) { return page.texture.expired(); });
        for (Page& page : open) {
            auto texture = page.texture.lock();
            if (const auto corner = page.reserve(room); corner && texture) return {std::move(texture), *corner};
        }
        if (open.size() == most_open_pages) open.erase(open.begin());
        auto texture = make_texture({page_side, page_side});
        const Vec2i corner = *open.emplace_back(texture).reserve(room);
        return {std::move(texture), corner};
    }
};

Atlas::Atlas() : pages_(std::make_unique<Pages>()) {}
Atlas::~Atlas() = default;

Image Atlas::add(const Bitmap& bitmap) {
    if (bitmap.pixels.empty()) return {};
    auto [texture, corner] = pages_->reserve(bitmap.size);
    texture->write_unseen(corner, bitmap);
    return {std::move(texture), Recti::at(corner, bitmap.size)};
}

void Atlas::for_each_texture(FunctionRef<void(const std::shared_ptr<const Texture>&)> visit) const {
    const std::scoped_lock lock(pages_->mutex);
    for (const auto& each : pages_->all) {
        if (const auto texture = each.lock()) visit(texture);
    }
}

} // namespace gr
