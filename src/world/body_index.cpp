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
    cells_.resize(bodies.size());
    std::ranges::transform(bodies, cells_.begin(), [&](const Placed& body) { return cells_of(reach(body)); });
    for (const Cells& cells : cells_) each_bucket(cells, [&](std::uint32_t bucket) { ++starts_[bucket]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        const Rect area = reach(bodies[i]);
        each_bucket(cells_[i], [&](std::uint32_t bucket) {
            entries_[--starts_[bucket]] = {area.corner(),   area.corner() + area.size(), cells_[i].first, bucket, i,
                                           bodies[i].layers};
        });
    }
}

std::span<const BodyIndex::Sensed> BodyIndex::sensed(float margin) {
    std::size_t count = 0;
    for (std::uint32_t sensor = 0; sensor < bodies.size(); ++sensor) {
        const Layers senses = bodies[sensor].senses;
        if (senses == 0) continue;
        const Rect area = bodies[sensor].box.grown(margin);
        const Cells asked = cells_of(area);
        each_run(asked, [&](std::span<const Entry> run) {
            if (sensed_.size() < count + run.size()) sensed_.resize(2 * (count + run.size()));
            // Each is written down, and kept by counting it: a branch here would be the dearest part of a step.
            for (const Entry& entry : run) {
                sensed_[count] = {sensor, entry.body};
                count += static_cast<unsigned>(answers(entry, area, asked)) &
                         static_cast<unsigned>(entry.body != sensor) &
                         static_cast<unsigned>((entry.layers & senses) != 0);
            }
        });
    }
    return std::span(sensed_).first(count);
}

} // namespace gr::detail
