#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/texture.hpp>

namespace gr::playtest {

/// Checks a picture against a PNG file, to within `tolerance` levels a channel.
///
/// If they differ, or there is no such file, the picture is left beside it as NAME.actual.png: rename that to accept
/// it.
[[nodiscard]] Result<> compare_picture(const Bitmap& picture, const Path& reference, int tolerance = 2);

} // namespace gr::playtest
