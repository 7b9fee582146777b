#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/ui/look.hpp>

namespace gr::detail {

/// A load that is over sooner than this shows nothing.
inline constexpr Seconds loading_overlay_delay{0.25};

void draw_loading_overlay(Canvas& canvas, const ui::Look& look, float progress, Seconds shown);

} // namespace gr::detail
