#pragma once

#include "body_index.hpp"
#include "obstacle.hpp"

#include <optional>

namespace gr::detail {

/// For two bodies of which at least one is round.
[[nodiscard]] bool overlap_round(const Placed& a, const Placed& b);
[[nodiscard]] inline bool overlap(const Placed& a, const Placed& b) {
    return a.round || b.round ? overlap_round(a, b) : a.box.overlaps(b.box);
}

/// Whether two bodies that are apart come to overlap, if each goes straight on by its travel.
[[nodiscard]] bool run_into(const Placed& a, const Placed& b);

/// Where a ray enters a shape.
struct Crossing {
    /// From 0 at the ray's start to 1 at its end.
    float fraction = 0;
    Vec2 normal;
};

[[nodiscard]] std::optional<Crossing> cross(const Placed& body, Vec2 from, Vec2 way);
[[nodiscard]] std::optional<Crossing> cross(const Terrain& terrain, Vec2 from, Vec2 way);

} // namespace gr::detail
