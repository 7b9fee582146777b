#pragma once

#include <greenroom/assets/assets.hpp>
#include <greenroom/core/color.hpp>
#include <greenroom/draw/canvas.hpp>

namespace gr::ui {

/// An image, or one that is still loading, as it is in a scene's constructor.
class ImageRef {
public:
    ImageRef() = default;
    /// Lets either stand wherever an ImageRef is wanted.
    ///@{
    ImageRef(Image image) : image_(std::move(image)) {}
    ImageRef(Asset<Image> asset) : asset_(std::move(asset)) {}
    ///@}

    /// The image. If it is an asset's, that must have loaded.
    ///@{
    const Image& operator*() const { return asset_ ? *asset_ : image_; }
    const Image* operator->() const { return &**this; }
    ///@}

private:
    Image image_;
    Asset<Image> asset_;
};

/// A picture that fills any area: its corners keep their size, and the rest stretches.
struct NineSlice {
    /// How far in from each edge the part that stretches begins.
    struct Border {
        /// A side that is left out is as the one opposite; `top` is as `left`.
        ///@{
        int left = 0;
        int top = left;
        int right = left;
        int bottom = top;
        ///@}

        bool operator==(const Border&) const = default;
    };

    ImageRef image; ///< without one, the theme's plain plate is used
    /// In pixels of the image. `{4}` is 4 on every side.
    Border border;

    /// Whether it has an image.
    explicit operator bool() const { return !image->empty(); }
    /// In an area too small for them, the borders shrink to share it.
    void draw(Canvas& canvas, const Rect& area, Color tint = white) const;
};

/// `hover` is the look of the focus, which the pointer moves too.
enum class State { normal, hover, pressed, disabled };

/// Only `normal` is needed: it stands in for the others, outlined, darkened or faded.
struct ButtonPictures {
    NineSlice normal;   ///< at rest
    NineSlice hover;    ///< with the focus; the text on it is in `text_on_accent`
    NineSlice pressed;  ///< while the pointer holds it down
    NineSlice disabled; ///< while it is not `enabled`
};

/// How widgets look and sound. Lengths are in logical pixels; the defaults suit a screen about 360 high.
struct Theme {
    /// Behind a menu that has no scene below it.
    Color backdrop = rgb(0x12161f);
    /// Over the scenes below a menu.
    Color dim = rgb(0x0a0c12).faded(0.6F);
    /// The plate under a menu or a dialogue.
    Color panel = rgb(0x1d2433);
    /// The line around that plate.
    Color border = rgb(0x38445e);
    /// A button or a field at rest.
    Color control = rgb(0x2b3549);
    /// The control that has the focus, and the filled part of a bar.
    Color accent = rgb(0x6fdc8c);
    /// Text on a panel, or on a control at rest.
    Color text = rgb(0xeef1f7);
    /// Notes, placeholders and the thumb of a scroll bar.
    Color faint_text = rgb(0x9aa5bb);
    /// Text on the button that has the focus.
    Color text_on_accent = rgb(0x0f2417);
    /// Labels in the role of a warning.
    Color warning = rgb(0xffb86b);

    Font font;               ///< the built-in one, unless it is set
    float text_size = 13;    ///< before the text scale
    float heading_size = 22; ///< it grows half as fast with the text scale

    /// Of controls. A panel's corners have twice this.
    float corner_radius = 5;
    /// Between the widgets of a row or column.
    float gap = 6;
    /// Between a panel's edge and its content.
    float padding = 16;
    /// The smallest that a button gets.
    Vec2 control_size{96, 24};

    /// These replace the plain plates.
    ///@{
    NineSlice panel_picture;
    ButtonPictures button_pictures;
    ///@}

    /// Files for the focus moving and for a click. An empty one is silent.
    ///@{
    Path focus_sound;
    Path click_sound;
    ///@}

    /// The player's choice, which is not in a theme's file. Text and controls grow by it.
    float text_scale = 1;

    /// Reads a JSON object with the names above. What it leaves out keeps its default.
    [[nodiscard]] static Result<Theme> load(Assets& assets, const Path& file);
    /// Takes on another theme, all but its text scale.
    void restyle(Theme other) {
        other.text_scale = text_scale;
        *this = std::move(other);
    }

    /// The size of plain text as it is drawn.
    [[nodiscard]] float em() const { return text_size * text_scale; }
    /// The least height of a button or field as it is drawn, in whole pixels.
    [[nodiscard]] float control_height() const { return std::ceil(control_size.y * text_scale); }
    /// Plain text in the theme's font, at the size of `em`.
    [[nodiscard]] TextStyle text_style(Color color, Vec2 origin = anchor::centre) const {
        return {.size = em(), .color = color, .origin = origin, .font = font};
    }
};

} // namespace gr::ui
