#pragma once

#include "draw_scene.hpp"

namespace bench {

/// Discs of 16 pixels that move about. Each has the next of the images, which are on a sheet each.
[[nodiscard]] Scene crowd_scene(gr::Vec2i size, int count, Scene::Style style, int images = 1);
/// The same with all its images on one sheet.
[[nodiscard]] Scene packed_by_hand(Scene scene);
/// 640x360 scaled to 1920x1080: three parallax images, three layers of tiles, 200 sprites and a HUD.
[[nodiscard]] Scene pixel_art_scene();

} // namespace bench
