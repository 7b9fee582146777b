#pragma once

#include <greenroom/world/body.hpp>

#include <cstdint>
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
        each_bucket(asked, [&](std::uint32_t bucket) {
            for (std::uint32_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
                const Entry& entry = entries_[i];
                if (!meet(entry.reach, area)) continue;
                // Two areas can share many cells; only the first of them reports.
                if (bucket_of(std::max(asked.first.x, entry.first.x), std::max(asked.first.y, entry.first.y)) == bucket)
                    visit(bodies[entry.body]);
            }
        });
    }

private:
    struct Cells {
        Vec2i first;
        Vec2i last;
    };
    struct Entry {
        Rect reach;
        Vec2i first;
        std::uint32_t body = 0;
    };

    [[nodiscard]] static bool meet(const Rect& a, const Rect& b) {
        // One unpredictable branch costs less than four.
        return std::max(std::max(a.x - b.right(), b.x - a.right()), std::max(a.y - b.bottom(), b.y - a.bottom())) <= 0;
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

    float cells_per_unit_ = 1;
    /// The columns and rows of the table, which are powers of two, less one.
    Vec2i mask_;
    /// Bucket `b` is the entries from `starts_[b]` up to `starts_[b + 1]`.
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
};

} // namespace gr::detail
