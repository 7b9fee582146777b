#include "body_index.hpp"

#include <numeric>

namespace gr::detail {

inline BodyIndex::Extent BodyIndex::extent_of(const Placed& body, float margin) {
    const Vec2 low{std::min(body.start.x, body.box.x), std::min(body.start.y, body.box.y)};
    const Vec2 high{std::max(body.start.x, body.box.x), std::max(body.start.y, body.box.y)};
    return {low - Vec2{margin, margin}, high + body.box.size() + Vec2{margin, margin}};
}

/// Cells are a few times the average body, and the table has roughly the proportions of the crowd.
void BodyIndex::lay_out_grid() {
    Vec2 sizes{1, 1};
    Vec2 spread{1, 1};
    for (std::size_t i = 0; i < filed_.size(); ++i) {
        const auto& [low, high] = filed_[i].extent;
        const Vec2 apart = low - filed_[i / 2].extent.low;
        sizes += high - low;
        spread += Vec2{std::abs(apart.x), std::abs(apart.y)};
    }
    cells_per_unit_ = Vec2{1, 1} * static_cast<float>(filed_.size()) / (3 * sizes);
    Vec2i table{1, 1};
    while (static_cast<std::size_t>(table.x) * table.y < filed_.size()) {
        const Vec2 crowding = spread * cells_per_unit_ / Vec2(table);
        (crowding.x > crowding.y ? table.x : table.y) *= 2;
    }
    mask_ = table - Vec2i{1, 1};
    starts_.assign(2 * static_cast<std::size_t>(table.x) * table.y + 1, 0);
}

void BodyIndex::build(float margin) {
    margin_ = margin;
    filed_.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        filed_[i].extent = extent_of(bodies[i], margin);
        filed_[i].layers = bodies[i].layers;
        filed_[i].senses = bodies[i].senses;
    }
    lay_out_grid();

    std::size_t count = 0;
    for (std::uint32_t body = 0; body < filed_.size(); ++body) {
        const auto [first, last] = cells_of(filed_[body].extent);
        filed_[body].first_cell = first;
        const std::size_t most = count + static_cast<std::size_t>(last.x - first.x + 2) * (last.y - first.y + 2);
        if (unsorted_.size() < most) unsorted_.resize(2 * most);
        // Most bodies are in one to four cells. Each is written down and kept by counting it, which needs no branch.
        const auto file = [&, half = filed_[body].senses == 0 ? 1U : 0U](int x, int y) {
            unsorted_[count] = {bucket_of(x, y) + half, body};
            count += all(x <= last.x, y <= last.y) ? 1 : 0;
        };
        for (int y = first.y; y <= last.y; y += 2) {
            for (int x = first.x; x <= last.x; x += 2) {
                file(x, y);
                file(x + 1, y);
                file(x, y + 1);
                file(x + 1, y + 1);
            }
        }
    }

    const auto unsorted = std::span(unsorted_).first(count);
    for (const Entry& entry : unsorted) ++starts_[entry.bucket];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(count);
    for (const Entry& entry : unsorted) entries_[--starts_[entry.bucket]] = entry;
}

void BodyIndex::replace(std::size_t place, const Placed& body) {
    bodies[place] = body;
    const auto [low, high] = extent_of(body, 0);
    const Extent& known = filed_[place].extent;
    if (low.x < known.low.x || low.y < known.low.y || high.x > known.high.x || high.y > known.high.y) build(margin_);
}

std::span<const BodyIndex::Neighbours> BodyIndex::neighbours() {
    std::size_t count = 0;
    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const Entry entry = entries_[at];
        const Filed& sensor = filed_[entry.body];
        if (sensor.senses == 0) continue;
        const std::span later(entries_.data() + at + 1, entries_.data() + starts_[entry.bucket + 2]);
        if (neighbours_.size() < count + later.size()) neighbours_.resize(2 * (count + later.size()));
        for (const Entry& other : later) {
            const Layers sensed =
                (filed_[other.body].layers & sensor.senses) | (filed_[other.body].senses & sensor.layers);
            neighbours_[count] = {entry.body, other.body};
            count += all(answers(other, sensor.extent, sensor.first_cell), sensed != 0) ? 1 : 0;
        }
    }
    return std::span(neighbours_).first(count);
}

} // namespace gr::detail
