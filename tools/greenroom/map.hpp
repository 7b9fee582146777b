#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/geometry.hpp>
#include <greenroom/core/texture.hpp>

#include <optional>
#include <string>

namespace tool {

/// A line of JSON with the map's size and counts.
[[nodiscard]] gr::Result<std::string> map_info(const gr::Path& file);

struct RenderOptions {
    /// In map pixels. Without one, the whole map.
    std::optional<gr::Recti> view;
    bool text = false;
};

/// On a transparent background, without parallax, at time zero.
[[nodiscard]] gr::Result<gr::Bitmap> map_picture(const gr::Path& file, const RenderOptions& options = {});

} // namespace tool
