#pragma once

#include <greenroom/core/texture.hpp>
#include <greenroom/platform/renderer.hpp>

#include <memory>
#include <string>
#include <vector>

namespace bench {

/// What every side of a drawing benchmark draws: sprites from one sheet, back to front, on black.
struct Scene {
    struct Sprite {
        /// Whole pixels, so that no side has a rounding rule to follow.
        gr::Vec2 at;
        /// Into `parts`.
        int part = 0;
    };

    gr::Vec2i logical_size;
    gr::Vec2i window_size;
    gr::Bitmap sheet;
    std::vector<gr::Recti> parts;
    std::vector<Sprite> sprites;
};

/// A window of one library, which draws a scene with one call for each sprite. It does not wait for the display.
/// If the logical size is not the window's, the scene is drawn at that size and scaled up.
class Side {
public:
    Side() = default;
    virtual ~Side() = default;
    Side(const Side&) = delete;
    Side& operator=(const Side&) = delete;

    /// Draws a frame and presents it.
    virtual void show() = 0;
    /// Draws a frame and reads it back.
    [[nodiscard]] virtual gr::Bitmap picture() = 0;
};

// The scene must outlast the side.
[[nodiscard]] std::unique_ptr<Side> greenroom_side(const Scene& scene, gr::Backend backend);
[[nodiscard]] std::unique_ptr<Side> sdl_side(const Scene& scene, const std::string& driver);
[[nodiscard]] std::unique_ptr<Side> sfml_side(const Scene& scene);

} // namespace bench
