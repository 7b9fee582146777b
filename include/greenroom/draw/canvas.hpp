#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/draw/camera.hpp>
#include <greenroom/draw/font.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/draw/rich_text.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace gr {

class Typesetter;

struct SpriteStyle {
    /// The point of the image that lands on the position, and that it scales and turns about.
    Vec2 origin = anchor::top_left;
    /// A negative one mirrors about the origin.
    Vec2 scale{1, 1};
    /// Clockwise.
    float degrees = 0;
    Color tint = white;
    /// Mirrors the image inside its box. A diagonal flip also swaps the box's width and height.
    Flip flip = Flip::none;
};

/// What a canvas draws on.
struct Screen {
    /// The logical size: what the game lays out for, and the resolution of its world.
    Vec2i size;
    /// The size of the finished picture.
    Vec2i pixels = size;
    /// Opaque or fully transparent.
    Color background = black;
    /// The inspector asks for collision shapes to be drawn too.
    bool colliders = false;

    bool operator==(const Screen&) const = default;
};

/// Records drawing into a Frame, in order from back to front.
///
/// It starts at the logical resolution, which gives the world an even pixel grid and is quick. From the first text,
/// picture or `sharpen()` on, it draws at the window's.
class Canvas {
public:
    /// Empties the frame but keeps its memory. The frame is complete once the canvas is destroyed.
    Canvas(Frame& frame, const Screen& screen, Typesetter& typesetter);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// `at` is the top left corner.
    void sprite(const Image& image, Vec2 at) {
        if (image.texture().get() != ready_texture_) [[unlikely]] {
            sprite(image, at, {});
            return;
        }
        const Vec2 from = to_logical(at);
        const Vec2 to = to_logical(at + image.size());
        list_->quads.emplace_back(from.x, from.y, to.x, to.y, image.area(), white, 0, Flip::none, image.opaque());
    }
    void sprite(const Image& image, Vec2 at, const SpriteStyle& style);

    void fill(const Rect& area, Color color, float corner_radius = 0);
    /// The stroke lies inside the area.
    void outline(const Rect& area, Color color, float thickness = 1, float corner_radius = 0);
    void circle(Vec2 centre, float radius, Color color);
    void line(Vec2 from, Vec2 to, Color color, float thickness = 1);
    /// Fills all that is visible.
    void cover(Color color);

    /// A string is drawn as it is. Colours and icons come with what `tr` makes of markup.
    void text(TextView text, Vec2 at, const TextStyle& style = {});

    /// Another frame's picture, stretched over an area.
    void picture(const Frame& frame, const Rect& area, float opacity = 1);
    /// `part` is the rectangle of it to show, in fractions of its size.
    void picture(const Frame& frame, const Rect& area, float opacity, const Rect& part);

    /// What follows is drawn at the window's resolution, as menus are. Upright sprites keep to logical pixels.
    void sharpen();

    /// Positions that follow are in the camera's world. Without one they are logical pixels from the top left.
    void set_camera(const std::optional<Camera>& camera);
    [[nodiscard]] const std::optional<Camera>& camera() const { return camera_; }
    /// The area that can be seen, in the current coordinates. What lies outside need not be drawn.
    [[nodiscard]] Rect visible() const;

    /// How far this frame is from the previous tick (0) to the latest (1): draw at `mix(before, now, alpha())`.
    [[nodiscard]] float alpha() const { return alpha_; }
    void set_alpha(float alpha) { alpha_ = alpha; }

    /// The logical size.
    [[nodiscard]] Vec2 size() const { return Vec2(screen_.size); }
    [[nodiscard]] const Screen& screen() const { return screen_; }
    [[nodiscard]] Typesetter& typesetter() const { return *typesetter_; }

private:
    [[nodiscard]] Vec2 to_logical(Vec2 point) const { return point * zoom_ + offset_; }
    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return to_logical(point) * density_; }
    /// Pixels for each unit of the current coordinates.
    [[nodiscard]] float scale() const { return zoom_ * density_.x; }
    /// The whole pixels that the area covers.
    [[nodiscard]] Rect to_pixels(const Rect& area) const;

    /// The next list of the frame, with whatever it held before.
    DrawList& take_list();
    void begin_list(DrawList& list, Vec2i size);
    void use_texture(const Image& image);
    void add_picture(std::size_t list, Quad quad);

    Frame* frame_;
    DrawList* list_ = nullptr;
    std::size_t lists_used_ = 0;
    /// The texture whose plain sprites need only be appended. `this` stands for none, as null is an empty image's.
    const void* ready_texture_ = this;
    float zoom_ = 1;
    Vec2 offset_;
    /// The list's pixels for each logical one.
    Vec2 density_{1, 1};
    float alpha_ = 1;
    std::optional<Camera> camera_;
    Screen screen_;
    Typesetter* typesetter_;
};

} // namespace gr
