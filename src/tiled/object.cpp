#include "shapes.hpp"

#include <greenroom/tiled/tileset.hpp>

#include <algorithm>
#include <memory_resource>
#include <numbers>
#include <numeric>

namespace gr::tiled {

Vec2 turned(Vec2 point, Vec2 pivot, float degrees) {
    if (degrees == 0) return point;
    // Bounds reach game logic, and std::sin differs between platforms: sum the series of what whole quarters leave.
    const double reduced = std::remainder(double{degrees}, 360);
    const double quarters = std::round(reduced / 90);
    const double angle = (reduced - quarters * 90) * std::numbers::pi / 180;
    BasicVec2<double> term(point - pivot);
    BasicVec2<double> sum = term;
    for (int n = 1; n <= 12; ++n) {
        term = BasicVec2<double>{-term.y, term.x} * (angle / n);
        sum += term;
    }
    for (int n = static_cast<int>(quarters) & 3; n > 0; --n) sum = {-sum.y, sum.x};
    return pivot + Vec2(sum);
}

Rect image_box(const PlacedTile& tile, Vec2 foot, Vec2 size) {
    const Tileset& tileset = *tile->tileset;
    Vec2 scale = tile->area.empty() ? Vec2{1, 1} : size / tile->size();
    Vec2 drawn = size;
    if (tileset.keeps_aspect && !tile->area.empty()) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        drawn = tile->size() * scale;
    }
    if (has(tile.flip, Flip::diagonal)) {
        size = transposed(size);
        drawn = transposed(drawn);
    }
    return Rect::at(foot + (tileset.offset * scale + (size - drawn) / 2 - Vec2{0, size.y}), drawn);
}

Rect image_box(const PlacedTile& tile, const Rect& cell_box) {
    const bool own_size = !tile->tileset->drawn_at_cell_size && !tile->area.empty();
    return image_box(tile, {cell_box.x, cell_box.bottom()}, own_size ? tile->size() : cell_box.size());
}

Vec2 PlacedTile::place(Vec2 point, const Rect& box) const {
    require(tile != nullptr, "a point was placed on no tile");
    const bool diagonal = has(flip, Flip::diagonal);
    Vec2 size = diagonal ? transposed(tile->size()) : tile->size();
    if (tile->area.empty()) size = {std::max(box.width, 1.0F), std::max(box.height, 1.0F)};
    if (diagonal) point = transposed(point);
    if (has(flip, Flip::horizontal)) point.x = size.x - point.x;
    if (has(flip, Flip::vertical)) point.y = size.y - point.y;
    return turned(box.corner() + point * (box.size() / size), box.centre(), degrees);
}

Rect PlacedTile::place(const Rect& part, const Rect& box) const {
    return enclose(corners(part), [&](Vec2 corner) { return place(corner, box); });
}

Rect Object::collider() const {
    if (!tile || tile->shapes.empty()) return bounds;
    return enclose(corners(tile->shapes.front().bounds),
                   [this](Vec2 corner) { return turned(tile.place(corner, box), position, degrees); });
}

/// A balanced tree in an array: the middle entry of a range stands for all of it, and splits the rest by place.
struct Objects::Index {
    struct Entry {
        Rect own;
        Rect all;
        /// Its turn in drawing order.
        std::uint32_t rank = 0;
    };

    std::vector<Object> objects;
    std::vector<std::uint32_t> by_rank;
    std::vector<Entry> tree;

    static void arrange(std::span<Entry> range) {
        if (range.empty()) return;
        Rect all = range.front().own;
        for (const Entry& entry : range) all = joined(all, entry.own);
        const auto axis = all.width > all.height ? &Rect::x : &Rect::y;
        const std::size_t middle = range.size() / 2;
        std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(middle), {},
                                 [axis](const Entry& entry) { return entry.own.*axis; });
        range[middle].all = all.grown(1); // the margin absorbs the rounding of its far edges
        arrange(range.first(middle));
        arrange(range.subspan(middle + 1));
    }

    static void collect(std::span<const Entry> range, const Rect& area, std::pmr::vector<std::uint32_t>& ranks) {
        const std::size_t middle = range.size() / 2;
        if (range.empty() || !touch(range[middle].all, area)) return;
        if (touch(range[middle].own, area)) ranks.push_back(range[middle].rank);
        collect(range.first(middle), area, ranks);
        collect(range.subspan(middle + 1), area, ranks);
    }
};

Objects::Objects(std::vector<Object> objects, std::span<const float> depths, Vec2 offset) : offset_(offset) {
    require(depths.size() == objects.size(), "each object needs one depth");
    Index index{.objects = std::move(objects), .by_rank = std::vector<std::uint32_t>(depths.size())};
    std::ranges::iota(index.by_rank, 0U);
    std::ranges::sort(index.by_rank, {}, [&](std::uint32_t i) { return std::pair(depths[i], i); });
    index.tree.reserve(depths.size());
    for (std::uint32_t rank = 0; const std::uint32_t i : index.by_rank)
        index.tree.push_back({.own = index.objects[i].bounds, .rank = rank++});
    Index::arrange(index.tree);

    index_ = std::make_shared<const Index>(std::move(index));
    all_ = index_->objects;
}

void Objects::for_each_in(const Rect& area, const std::function<void(const Object&)>& visit) const {
    if (empty()) return;
    constexpr std::size_t on_stack = 8192;
    alignas(std::uint32_t) std::array<std::byte, on_stack * sizeof(std::uint32_t)> stack;
    std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
    std::pmr::vector<std::uint32_t> ranks(&memory);
    ranks.reserve(on_stack);

    Index::collect(index_->tree, area, ranks);
    std::ranges::sort(ranks);
    for (const std::uint32_t rank : ranks) visit(all_[index_->by_rank[rank]]);
}

} // namespace gr::tiled
