#pragma once

#include "body_index.hpp"
#include "obstacle.hpp"

#include <optional>

namespace gr::detail {

[[nodiscard]] bool overlap(const Placed& a, const Placed& b);

/// Where a ray enters a shape.
struct Crossing {
    /// From 0 at the ray's start to 1 at its end.
    float fraction = 0;
    Vec2 normal;
};

[[nodiscard]] std::optional<Crossing> cross(const Placed& body, Vec2 from, Vec2 way);
[[nodiscard]] std::optional<Crossing> cross(const Terrain& terrain, Vec2 from, Vec2 way);

} // namespace gr::detail
