#include "body_index.hpp"

#include <numeric>

namespace gr::detail {

void BodyIndex::build() {
    if (bodies.empty()) return;
    const auto reach = [](const Placed& body) { return swept(body.box, -body.travel); };
    const auto count = static_cast<float>(bodies.size());

    // Cells are twice the average body, and the table has roughly the proportions of the crowd.
    float extent = 0;
    Vec2 spread{1, 1};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Rect area = reach(bodies[i]);
        const Vec2 apart = area.corner() - bodies[i / 2].box.corner();
        extent += std::max(area.width, area.height);
        spread += Vec2{std::abs(apart.x), std::abs(apart.y)};
    }
    cells_per_unit_ = count / std::max(2 * extent, 1.0F);
    Vec2i table{1, 1};
    while (static_cast<std::size_t>(table.x) * table.y < 2 * bodies.size()) {
        const Vec2 crowding = spread / Vec2(table);
        (crowding.x > crowding.y ? table.x : table.y) *= 2;
    }
    mask_ = table - Vec2i{1, 1};

    starts_.assign(static_cast<std::size_t>(table.x) * table.y + 1, 0);
    for (const Placed& body : bodies)
        each_bucket(cells_of(reach(body)), [&](std::uint32_t bucket) { ++starts_[bucket]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        const Rect area = reach(bodies[i]);
        const Cells cells = cells_of(area);
        each_bucket(cells, [&](std::uint32_t bucket) { entries_[--starts_[bucket]] = {area, cells.first, i}; });
    }
}

} // namespace gr::detail
