#include <greenroom/core/error.hpp>
#include <greenroom/core/texture.hpp>

#include <algorithm>
#include <utility>

namespace gr {

Texture::Texture(Vec2i size) : size_(size) {}

Texture::Texture(Bitmap bitmap)
    : size_(bitmap.size), pixels_(std::move(bitmap.pixels)), row_revisions_(size_.y, 1), revision_(1) {}

void Texture::write(Vec2i corner, const Bitmap& bitmap) {
    const Recti area = Recti::at(corner, bitmap.size);
    require(area.clipped(Recti::at({}, size_)) == area, "a bitmap was written outside its texture");
    if (area.empty()) return;

    const std::scoped_lock lock(mutex_);
    const auto row_start = [this](int y) { return static_cast<std::size_t>(y) * size_.x; };
    if (area.bottom() > std::ssize(row_revisions_)) {
        row_revisions_.resize(area.bottom());
        pixels_.resize(row_start(area.bottom()), transparent);
    }
    ++revision_;
    for (int y = area.y; y < area.bottom(); ++y) {
        std::copy_n(&bitmap.at(0, y - area.y), area.width, &pixels_[row_start(y) + area.x]);
        row_revisions_[y] = revision_;
    }
}

bool Texture::opaque(Recti area) const {
    const std::scoped_lock lock(mutex_);
    if (area.clipped({0, 0, size_.x, static_cast<int>(row_revisions_.size())}) != area) return false;
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto row = std::span(pixels_).subspan(static_cast<std::size_t>(y) * size_.x + area.x, area.width);
        if (std::ranges::any_of(row, [](Color texel) { return texel.a != 255; })) return false;
    }
    return true;
}

Texture::Revision Texture::read_changes(Revision seen, const RowReader& reader) const {
    const std::scoped_lock lock(mutex_);
    if (seen == revision_) return seen;

    const auto is_new = [seen](Revision row) { return row > seen; };
    const auto top = std::ranges::find_if(row_revisions_, is_new) - row_revisions_.begin();
    const auto bottom = std::ranges::find_last_if(row_revisions_, is_new).begin() - row_revisions_.begin() + 1;
    reader(static_cast<int>(top), std::span(pixels_).subspan(top * size_.x, (bottom - top) * size_.x));
    return revision_;
}

} // namespace gr
