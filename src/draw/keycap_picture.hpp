#pragma once

#include <greenroom/core/texture.hpp>
#include <greenroom/draw/keycap.hpp>

namespace gr::detail {

/// In shades of grey, to be tinted.
[[nodiscard]] Bitmap keycap_plate(Keycap::Shape shape, Vec2i size);
/// White, in the middle of a square as high as the plate.
[[nodiscard]] Bitmap keycap_symbol(Keycap::Symbol symbol, int side);

} // namespace gr::detail
