#pragma once

#include <greenroom/world/body.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gr::detail {

[[nodiscard]] constexpr bool stops_actors(Body::Kind kind) {
    return kind != Body::Kind::actor && kind != Body::Kind::trigger;
}

/// A body as it lies in the world.
struct Placed {
    Rect box;
    Entity entity = no_entity;
    Layers layers = 0;
    Layers senses = 0;
    Body::Kind kind = Body::Kind::actor;
    bool round = false;
    /// Where its corner was when this step began, and how far it came. After a very long way, rounding keeps either
    /// from being worked out from the other.
    Vec2 start = box.corner();
    Vec2 travel;
};

/// The smallest rectangle around a box's way.
[[nodiscard]] constexpr Rect swept(const Rect& box, Vec2 by) {
    return {box.x + std::min(by.x, 0.0F), box.y + std::min(by.y, 0.0F), box.width + std::max(by.x, -by.x),
            box.height + std::max(by.y, -by.y)};
}

/// Finds bodies by place. Its grid wraps around, so its size depends on how many bodies there are and not on where.
class BodyIndex {
public:
    /// Call `build` after changing them.
    std::vector<Placed> bodies;

    /// Files each body under all that is within `margin` of its way in this step.
    void build(float margin);
    /// Replaces one body. That is quick as long as it keeps within the margin.
    void replace(std::size_t place, const Placed& body);

    /// Calls `visit(body)` once for each body that is filed in or at the edge of an area.
    template <class Visit>
    void each(const Rect& area, Visit visit) const {
        if (bodies.empty()) return;
        const Extent asked{area.corner(), area.corner() + area.size()};
        const Cells cells = cells_of(asked);
        each_run(cells, [&](std::span<const Entry> run) {
            for (const Entry& entry : run)
                if (answers(entry, asked, cells.first)) visit(bodies[entry.body]);
        });
    }

    /// Two places in `bodies`.
    struct Neighbours {
        std::uint32_t one;
        std::uint32_t other;
    };
    /// Once each, the bodies that are filed at one place and of which one senses the other. The answer lasts until the
    /// next call.
    [[nodiscard]] std::span<const Neighbours> neighbours();

private:
    struct Extent {
        Vec2 low;
        Vec2 high;
    };
    struct Cells {
        Vec2i first;
        Vec2i last;
    };
    /// All that a search needs of a body.
    struct Filed {
        Extent extent;
        Vec2i first_cell;
        Layers layers = 0;
        Layers senses = 0;
    };
    /// A body in one of its cells. Each cell has two buckets: the first for the bodies that sense, and one for the
    /// rest.
    struct Entry {
        std::uint32_t bucket = 0;
        std::uint32_t body = 0;
    };

    /// For tests that cannot be predicted, where branches between them would cost more than making them all.
    [[nodiscard]] static bool all(auto... tests) { return (static_cast<unsigned>(tests) & ...) != 0; }
    [[nodiscard]] static Extent extent_of(const Placed& body, float margin);
    void lay_out_grid();

    /// Whether an entry meets an area. Two areas can share many cells, and only the first of them says so.
    [[nodiscard]] bool answers(const Entry& entry, const Extent& asked, Vec2i first_cell) const {
        const Filed& filed = filed_[entry.body];
        const auto& [low, high] = filed.extent;
        const auto home =
            bucket_of(std::max(first_cell.x, filed.first_cell.x), std::max(first_cell.y, filed.first_cell.y));
        return all(low.x <= asked.high.x, asked.low.x <= high.x, low.y <= asked.high.y, asked.low.y <= high.y,
                   home == (entry.bucket & ~1U));
    }
    [[nodiscard]] Cells cells_of(const Extent& extent) const {
        const auto cell = [](float scaled) {
            constexpr float limit = 1e9F;
            return static_cast<int>(std::max(-limit, std::min(scaled, limit))) - (scaled < 0 ? 1 : 0);
        };
        const Vec2 low = extent.low * cells_per_unit_;
        const Vec2 high = extent.high * cells_per_unit_;
        const Vec2i first{cell(low.x), cell(low.y)};
        return {first, {std::min(cell(high.x), first.x + mask_.x), std::min(cell(high.y), first.y + mask_.y)}};
    }
    /// The first of a cell's two.
    [[nodiscard]] std::uint32_t bucket_of(int x, int y) const {
        return 2 * ((y & mask_.y) * (mask_.x + 1) + (x & mask_.x));
    }

    /// The entries of those cells. A row's lie side by side, except where it wraps.
    template <class Visit>
    void each_run(const Cells& cells, Visit visit) const {
        const auto visit_between = [&](std::uint32_t first, std::uint32_t last) {
            visit(std::span(entries_.data() + starts_[first], entries_.data() + starts_[last + 2]));
        };
        for (int y = cells.first.y; y <= cells.last.y; ++y) {
            std::uint32_t first = bucket_of(cells.first.x, y);
            const std::uint32_t last = bucket_of(cells.last.x, y);
            if (first > last) visit_between(std::exchange(first, bucket_of(0, y)), bucket_of(mask_.x, y));
            visit_between(first, last);
        }
    }

    float margin_ = 0;
    Vec2 cells_per_unit_{1, 1};
    /// The columns and rows of the table, which are powers of two, less one.
    Vec2i mask_;
    std::vector<Filed> filed_;
    /// Bucket `b` is the entries from `starts_[b]` up to `starts_[b + 1]`.
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
    /// Kept for their memory.
    std::vector<Entry> unsorted_;
    std::vector<Neighbours> neighbours_;
};

} // namespace gr::detail
