#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/function_ref.hpp>
#include <greenroom/draw/camera.hpp>
#include <greenroom/draw/font.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/draw/rich_text.hpp>
#include <greenroom/draw/shader.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gr {

class Typesetter;

/// How `Canvas::sprite` places and colours an image. The default draws it as it is.
struct SpriteStyle {
    /// The point of the image that lands on the position, and that it scales and turns about.
    Vec2 origin = anchor::top_left;
    /// A negative one mirrors about the origin.
    Vec2 scale{1, 1};
    /// Clockwise.
    float degrees = 0;
    /// Multiplies the image's colours and alpha.
    Color tint = white;
    /// Mirrors the image inside its box. A diagonal flip also swaps the box's width and height.
    Flip flip = Flip::none;
    /// Replaces the image's colours and keeps its shape, as far as its alpha says: `white` for a hit.
    Color flash = transparent;
    /// `normal` leaves it to `Canvas::with_blend`.
    Blend blend = Blend::normal;
};

/// How `Canvas::soften` puts a picture in the background.
struct Softening {
    /// About how far a point spreads, in logical pixels.
    float blur = 0;
    /// From 0, which keeps the colours, to 1.
    float grey = 0;
};

/// What a canvas draws on.
struct Screen {
    /// The logical size: what the game lays out for, and the resolution of its world.
    Vec2i size;
    /// The size of the finished picture.
    Vec2i pixels = size;
    /// What the picture is filled with first. It may be transparent.
    Color background = black;
    /// The inspector asks for collision shapes to be drawn too.
    bool colliders = false;

    bool operator==(const Screen&) const = default;
};

/// Records drawing into a Frame, in order from back to front.
///
/// It starts at the logical resolution, which gives the world an even pixel grid and is quick. From the first text,
/// picture, effect or `sharpen()` on, it draws at the window's.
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
        list_->quads.emplace_back(from.x, from.y, to.x, to.y, image.area(), white, 0, Flip::none, image.sampling());
    }
    /// `at` is where the style's origin lands.
    void sprite(const Image& image, Vec2 at, const SpriteStyle& style);

    /// Many sprites at once, each showing one of `images`. The frame refers to `instances` and does not copy them, so
    /// they must stay as they are until the next tick: pass a member, never a local.
    void sprites(std::span<const Image> images, std::span<const SpriteInstance> instances);
    /// The same with one image, which is number 0.
    void sprites(const Image& image, std::span<const SpriteInstance> instances) { sprites({&image, 1}, instances); }
    /// The same with plain squares, whose side is their scale.
    void squares(std::span<const SpriteInstance> instances);
    /// Copies what those calls have borrowed so far. A frame that borrows nothing is shown again only if it changes.
    void own_sprites() { frame_->own_sprites(); }

    /// A solid rectangle. The radius is held to half of its shorter side.
    void fill(const Rect& area, Color color, float corner_radius = 0);
    /// The stroke lies inside the area.
    void outline(const Rect& area, Color color, float thickness = 1, float corner_radius = 0);
    /// A solid disc with a smooth edge.
    void circle(Vec2 centre, float radius, Color color);
    /// It has flat ends, and is never thinner than a pixel.
    void line(Vec2 from, Vec2 to, Color color, float thickness = 1);
    /// A line through the points, with mitred corners.
    void line(std::span<const Vec2> points, Color color, float thickness = 1);
    /// The same, and back to the first.
    void loop(std::span<const Vec2> points, Color color, float thickness = 1);
    /// Convex or not, and either way round, but its edges must not cross.
    void polygon(std::span<const Vec2> corners, Color color);
    /// Three vertices each. Their tints blend across it.
    void triangles(std::span<const Vertex> vertices);
    /// The same, showing the image where their `uv` says.
    void triangles(const Image& image, std::span<const Vertex> vertices);
    /// Fills all that is visible.
    void cover(Color color);

    /// A string is drawn as it is. Colours and icons come with what `tr` makes of markup.
    void text(TextView text, Vec2 at, const TextStyle& style = {});

    /// Another frame's picture, stretched over an area.
    void picture(const Frame& frame, const Rect& area, float opacity = 1);
    /// `part` is the rectangle of it to show, in fractions of its size.
    void picture(const Frame& frame, const Rect& area, float opacity, const Rect& part);

    /// A render target: what `draw` draws goes into an image, which lasts until this canvas is destroyed. Inside, the
    /// canvas is as new, on that screen. A renderer draws it again only when it differs from the frame before.
    [[nodiscard]] Image render(const Screen& screen, FunctionRef<void()> draw);

    /// Only the area changes while `draw` runs. Clips nest.
    void with_clip(const Rect& area, FunctionRef<void()> draw);
    /// While `draw` runs, the area is the whole screen, with a `size()` and a camera of its own.
    void with_viewport(const Rect& area, FunctionRef<void()> draw);
    /// For all that `draw` draws, shapes and text too.
    void with_blend(Blend blend, FunctionRef<void()> draw);
    /// All that `draw` draws goes through the shader, in place of any outer one. Only the back end `gpu` runs it.
    void with_shader(const Shader& shader, ShaderArguments arguments, FunctionRef<void()> draw);

    /// Passes all that was drawn so far through a shader.
    void effect(const Shader& shader, ShaderArguments arguments = {});
    /// Blurs or greys all that was drawn so far, on every back end.
    void soften(const Softening& softening);

    /// What follows is drawn at the window's resolution, as menus are. Upright sprites keep to logical pixels.
    void sharpen();

    /// Positions that follow are in the camera's world. Without one they are logical pixels from the top left.
    void set_camera(const std::optional<Camera>& camera);
    /// None at first, and at the start of a viewport or a render target.
    [[nodiscard]] const std::optional<Camera>& camera() const { return camera_; }
    /// The area that can be seen, in the current coordinates. What lies outside need not be drawn.
    [[nodiscard]] Rect visible() const;

    /// How far this frame is from the previous tick (0) to the latest (1): draw at `mix(before, now, alpha())`.
    [[nodiscard]] float alpha() const { return alpha_; }
    /// The game sets it before its scenes draw. It is 1 until then.
    void set_alpha(float alpha) { alpha_ = alpha; }

    /// The logical size, of the viewport if there is one.
    [[nodiscard]] Vec2 size() const { return scope_.viewport.size(); }
    /// All of it, whatever the viewport. Inside `render`, the target's.
    [[nodiscard]] const Screen& screen() const { return screen_; }
    /// What sets its text, and can measure it first.
    [[nodiscard]] Typesetter& typesetter() const { return *typesetter_; }

private:
    /// What the `with_` calls set, in logical pixels.
    struct Scope {
        Rect viewport;
        std::optional<Rect> clip;
        Blend blend = Blend::normal;
        const Shader* shader = nullptr;
        std::span<const std::uint32_t> parameters;
    };

    [[nodiscard]] Vec2 to_logical(Vec2 point) const { return point * zoom_ + offset_; }
    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return to_logical(point) * density_; }
    /// Pixels for each unit of the current coordinates.
    [[nodiscard]] float scale() const { return zoom_ * density_.x; }
    /// The whole pixels that the area covers.
    [[nodiscard]] Rect to_pixels(const Rect& area) const;

    [[nodiscard]] Rect to_logical(const Rect& area) const;

    /// Opens the next list of the frame, and draws on that from now on.
    void begin_list(Vec2i size);
    /// Returns the list's picture. Another list must be begun.
    Image end_list();
    /// Lets `add` begin and end lists that go before the open one.
    void with_list_set_aside(FunctionRef<void()> add);
    /// Begins a list at the window's resolution, with that picture all over it.
    void begin_over(const Image& picture);
    /// The same for a picture that is about to be drawn again, changed, but only inside the clip.
    void begin_replacing(const Image& before);
    [[nodiscard]] Image filtered(const Image& picture, Filter filter);

    void with_scope(const Scope& scope, FunctionRef<void()> draw);
    void set_scope(const Scope& scope);
    [[nodiscard]] Paint paint(Blend blend = Blend::normal, Color flash = transparent);
    /// Makes the last batch one that quads of this image can be appended to.
    void use_texture(const Image& image) {
        if (image.texture().get() != bound_texture_) use_batch(image, Blend::normal, transparent);
    }
    /// The same for plain quads.
    void use_plain() {
        if (bound_texture_ == this) use_batch({}, Blend::normal, transparent);
    }
    void use_batch(const Image& image, Blend blend, Color flash);
    Batch& add_batch(const Image& image, Paint with);
    void add_instances(const Image& source, std::span<const SpriteInstance> instances);
    /// Draws triangles. `add` appends their vertices, in the current coordinates.
    void add_triangles(const Image& image, FunctionRef<void(std::vector<Vertex>&)> add);
    void stroke(std::span<const Vec2> points, Color color, float thickness, bool closed);
    void stretch(const Image& image, const Rect& pixels, Color tint = white);
    void forget_batch() { ready_texture_ = bound_texture_ = this; }

    Frame* frame_;
    /// The open list. Those before it in the frame are complete, and those set aside are at the very end.
    DrawList* list_ = nullptr;
    std::uint32_t lists_ended_ = 0;
    std::uint32_t lists_aside_ = 0;
    /// If the last batch has quads and the scope's paint: its texture, or else the frame. If not, `this`.
    const void* bound_texture_ = this;
    /// The same, if plain sprites of it need only be appended.
    const void* ready_texture_ = this;
    /// Where the scope's parameters are in the open list.
    std::optional<std::uint32_t> first_parameter_;
    float zoom_ = 1;
    Vec2 offset_;
    /// The list's pixels for each logical one.
    Vec2 density_{1, 1};
    float alpha_ = 1;
    std::optional<Camera> camera_;
    Scope scope_;
    Screen screen_;
    Typesetter* typesetter_;
};

} // namespace gr
