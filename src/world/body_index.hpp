#pragma once

#include <greenroom/world/body.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gr::detail {

/// A body as it lies in the world.
struct Placed {
    Rect box;
    Entity entity = no_entity;
    Layers layers = 0;
    Layers senses = 0;
    Body::Kind kind = Body::Kind::actor;
    bool round = false;
    /// How far a solid body came in this step.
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

    void build();

    /// Calls `visit(body)` once for each body that is, or in this step was, in or at the edge of an area.
    template <class Visit>
    void each(const Rect& area, Visit visit) const {
        if (bodies.empty()) return;
        const Cells asked = cells_of(area);
        each_run(asked, [&](std::span<const Entry> run) {
            for (const Entry& entry : run)
                if (answers(entry, area, asked)) visit(bodies[entry.body]);
        });
    }

    /// A body, and one within `margin` of it that it senses, by their places in `bodies`.
    struct Sensed {
        std::uint32_t sensor;
        std::uint32_t other;
    };
    /// All there are. The answer lasts until the next call.
    [[nodiscard]] std::span<const Sensed> sensed(float margin);

private:
    struct Cells {
        Vec2i first;
        Vec2i last;
    };
    struct Entry {
        Vec2 low;
        Vec2 high;
        Vec2i first;
        std::uint32_t bucket = 0;
        std::uint32_t body = 0;
        Layers layers = 0;
    };

    /// Whether an entry meets an area. Two areas can share many cells, and only the first of them says so.
    [[nodiscard]] bool answers(const Entry& entry, const Rect& area, const Cells& asked) const {
        const float gap = std::max(std::max(entry.low.x - area.right(), area.x - entry.high.x),
                                   std::max(entry.low.y - area.bottom(), area.y - entry.high.y));
        const auto home = bucket_of(std::max(asked.first.x, entry.first.x), std::max(asked.first.y, entry.first.y));
        // Neither test can be predicted, so a branch between them would cost more than both.
        return (static_cast<unsigned>(gap <= 0) & static_cast<unsigned>(home == entry.bucket)) != 0;
    }
    [[nodiscard]] Cells cells_of(const Rect& area) const {
        const auto cell = [this](float at) {
            constexpr float limit = 1e9F;
            const float scaled = std::max(-limit, std::min(at * cells_per_unit_, limit));
            return static_cast<int>(scaled) - (scaled < 0 ? 1 : 0);
        };
        const Vec2i first{cell(area.x), cell(area.y)};
        return {first,
                {std::min(cell(area.right()), first.x + mask_.x), std::min(cell(area.bottom()), first.y + mask_.y)}};
    }
    [[nodiscard]] std::uint32_t bucket_of(int x, int y) const { return (y & mask_.y) * (mask_.x + 1) + (x & mask_.x); }
    template <class Visit>
    void each_bucket(const Cells& cells, Visit visit) const {
        for (int y = cells.first.y; y <= cells.last.y; ++y)
            for (int x = cells.first.x; x <= cells.last.x; ++x) visit(bucket_of(x, y));
    }

    /// The entries of those cells. A row's lie side by side, except where it wraps.
    template <class Visit>
    void each_run(const Cells& cells, Visit visit) const {
        const auto visit_between = [&](std::uint32_t first, std::uint32_t last) {
            visit(std::span(entries_.data() + starts_[first], entries_.data() + starts_[last + 1]));
        };
        for (int y = cells.first.y; y <= cells.last.y; ++y) {
            std::uint32_t first = bucket_of(cells.first.x, y);
            const std::uint32_t last = bucket_of(cells.last.x, y);
            if (first > last) visit_between(std::exchange(first, bucket_of(0, y)), bucket_of(mask_.x, y));
            visit_between(first, last);
        }
    }

    float cells_per_unit_ = 1;
    /// The columns and rows of the table, which are powers of two, less one.
    Vec2i mask_;
    /// Bucket `b` is the entries from `starts_[b]` up to `starts_[b + 1]`.
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
    /// Those of each body, between the passes of `build`.
    std::vector<Cells> cells_;
    std::vector<Sensed> sensed_;
};

} // namespace gr::detail
