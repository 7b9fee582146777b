#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <new>
#include <shared_mutex>

namespace gr {
namespace {

/// A writer lets readers in after this many texels, so that a large image does not hold up a frame.
constexpr int texels_at_a_time = 1 << 16;

struct Free {
    void operator()(Texel* texels) const { std::free(texels); } // NOLINT(*-no-malloc): see Texture's constructor
};

} // namespace

struct Texture::State {
    std::unique_ptr<Texel, Free> texels;
    std::vector<Revision> row_revisions;
    Revision revision = Bookmark{}.seen;
    /// Over all of the above.
    std::mutex mutex;
    std::shared_mutex pins;
    std::atomic<Revision> rewrites = 0;
};

Texture::Texture(Vec2i size) : size_(size), state_(std::make_unique<State>()) {
    require(size.x >= 0 && size.y >= 0, "a texture's size must not be negative");
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y + 1;
    // NOLINTNEXTLINE(*-no-malloc): calloc alone gives zeros without touching the pages
    state_->texels.reset(static_cast<Texel*>(std::calloc(count, sizeof(Texel))));
    if (!state_->texels) throw std::bad_alloc();
    state_->row_revisions.resize(size.y, state_->revision);
}

Texture::Texture(const Bitmap& bitmap) : Texture(bitmap.size) { write_unseen({}, bitmap); }

Texture::~Texture() = default;

void Texture::write(Vec2i corner, const Bitmap& bitmap) {
    const std::scoped_lock lock(state_->pins);
    write_unseen(corner, bitmap);
    ++state_->rewrites;
}

void Texture::write_unseen(Vec2i corner, const Bitmap& bitmap) {
    const Recti area = Recti::at(corner, bitmap.size);
    require(area.clipped(Recti::at({}, size_)) == area, "a bitmap was written outside its texture");
    if (area.empty()) return;
    require(bitmap.pixels.size() == static_cast<std::size_t>(area.width) * area.height,
            "a bitmap's size is not that of its pixels");

    for (int y = area.y; y < area.bottom();) {
        const std::scoped_lock lock(state_->mutex);
        ++state_->revision;
        for (const int end = std::min(area.bottom(), y + 1 + texels_at_a_time / area.width); y < end; ++y) {
            Texel* const row = state_->texels.get() + static_cast<std::size_t>(y) * size_.x + area.x;
            const Color* const colors = &bitmap.at(0, y - area.y);
            std::transform(colors, colors + area.width, row, [](Color color) {
                if (color.a == 0) return Texel{0};
                // With a constant alpha the multiplications fold away, and only a shuffle of bytes is left.
                return color.a == 255 ? to_texel({color.r, color.g, color.b}) : to_texel(color);
            });
            state_->row_revisions[y] = state_->revision;
        }
    }
}

Texture::Revision Texture::rewrites() const { return state_->rewrites; }

bool Texture::read_changes(Bookmark& bookmark, int most_rows,
                           FunctionRef<void(int, std::span<const Texel>)> reader) const {
    const std::scoped_lock lock(state_->mutex);
    const std::span rows(state_->row_revisions);
    const auto is_new = [&bookmark](Revision row) { return row > bookmark.seen; };
    while (bookmark.seen != state_->revision) {
        if (bookmark.row == 0) bookmark.reading = state_->revision;
        const auto first = std::find_if(rows.begin() + bookmark.row, rows.end(), is_new);
        if (first == rows.end()) {
            bookmark = {.seen = bookmark.reading};
            continue;
        }
        const auto limit = first + std::clamp<std::ptrdiff_t>(most_rows, 1, rows.end() - first);
        const auto top = first - rows.begin();
        const auto count = std::find_if_not(first, limit, is_new) - first;
        reader(static_cast<int>(top), std::span(state_->texels.get() + top * size_.x, count * size_.x));
        bookmark.row = static_cast<int>(top + count);
        return true;
    }
    return false;
}

const Texel* Texture::pin() const {
    state_->pins.lock_shared();
    return state_->texels.get();
}

void Texture::unpin() const { state_->pins.unlock_shared(); }

} // namespace gr
