#pragma once

#include "draw_scene.hpp"
#include "harness.hpp"

#include <vector>

namespace bench {

// LÖVE draws a scene of sprites at their corners with love.graphics.draw, which batches by itself.

/// The nanoseconds that each of that many frames takes, by the wall's clock or the thread's.
[[nodiscard]] std::vector<double> love_costs(const Scene& scene, Clock clock, int frames);
/// Of the first frame.
[[nodiscard]] gr::Bitmap love_picture(const Scene& scene);

} // namespace bench
