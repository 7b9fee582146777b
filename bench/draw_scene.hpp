#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/platform/renderer.hpp>

#include <memory>
#include <string>
#include <vector>

namespace bench {

/// What every side of a drawing benchmark draws: sprites, back to front, on black.
struct Scene {
    /// What of a sprite counts besides its image. Positions are whole pixels, so that no side has to round.
    enum class Style {
        corner,  ///< `at`, as its top left corner
        centre,  ///< `at`, as its centre
        turning, ///< that, and its tint, scale and turn
    };
    struct Part {
        int sheet = 0;
        gr::Recti area;
    };
    using Sprites = std::vector<gr::SpriteInstance>;

    /// In logical pixels: a translucent black panel, and on it "Score" and the frame's number at the window's
    /// resolution.
    static constexpr gr::Rect hud_panel{8, 28, 96, 24};
    static constexpr gr::Vec2 hud_text_at{14, 31};
    static constexpr float hud_text_size = 14;
    static constexpr std::uint8_t hud_alpha = 128;

    gr::Vec2i logical_size;
    gr::Vec2i window_size = logical_size;
    Style style = Style::corner;
    bool hud = false;
    std::vector<gr::Bitmap> sheets;
    /// What a sprite's `image` counts.
    std::vector<Part> parts;
    /// The frames go round these.
    std::vector<Sprites> poses;
};

/// A window of one library, which does not wait for the display.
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

/// Draws `sprites` as a scene says. If the logical size is not the window's, it draws at that size and scales once.
class SceneSide : public Side {
public:
    /// The scene must outlast it.
    explicit SceneSide(const Scene& scene) : scene_(&scene) { move_on(); }

    /// Puts the sprites in their next pose, as a game's update would.
    void move_on() { sprites_ = scene_->poses[frames_++ % scene_->poses.size()]; }

protected:
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const Scene::Sprites& sprites() const { return sprites_; }
    [[nodiscard]] std::string score() const { return gr::format("Score {}", frames_); }

private:
    const Scene* scene_;
    Scene::Sprites sprites_;
    std::size_t frames_ = 0;
};

/// A call for each sprite, or one for them all.
enum class Calls { each, one };

[[nodiscard]] std::unique_ptr<SceneSide> greenroom_side(const Scene& scene, gr::Backend backend, Calls calls);
/// SDL_RenderTexture on OpenGL, for sprites at their corners and no more.
[[nodiscard]] std::unique_ptr<SceneSide> sdl_side(const Scene& scene);
/// sf::Sprite for sprites at their corners, or else one sf::VertexArray of the first sheet.
[[nodiscard]] std::unique_ptr<SceneSide> sfml_side(const Scene& scene, Calls calls);

} // namespace bench
