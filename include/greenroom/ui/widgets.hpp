#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui {

/// Text that wraps to its room.
class Label : public Widget {
public:
    /// What the text is for, from which the theme gives it a size and a colour.
    enum class Role {
        body,    ///< plain text
        heading, ///< large and bold
        note,    ///< faint
        warning, ///< in the theme's colour for warnings
    };

    /// The text is centred until `origin` says otherwise.
    explicit Label(Text words, Role kind = Role::body) : text(std::move(words)), role(kind) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    Text text; ///< may change at any time: the layout follows
    Role role; ///< picks its size and colour
    /// Where in its area the text sits.
    Vec2 origin = anchor::centre;

private:
    [[nodiscard]] TextStyle style(const Theme& theme) const;
};

/// An image in the middle of its area. It shrinks to fit, and keeps its shape.
class Picture : public Widget {
public:
    /// `scale` is the most that it is enlarged by, where there is room.
    explicit Picture(ImageRef picture, float scale = 1) : image(std::move(picture)), scale_(scale) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    ImageRef image; ///< an empty one has no size

private:
    float scale_;
};

/// Text on a plate, which does something when it is confirmed or clicked.
class Button : public Labelled {
public:
    /// `on_press` may safely clear the container that the button is in.
    Button(Text words, Handler<> on_press) : Labelled(std::move(words)), on_press_(std::move(on_press)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;
    void activate() override { on_press_(); }

protected:
    /// For a subclass with a plate of its own: writes the text in the middle, a pixel lower while it is pressed.
    void draw_text(Canvas& canvas, const Look& look, Color ink) const;

private:
    Handler<> on_press_;
};

/// A button drawn from pictures of its own. With a border they stretch, and the text goes on top. Without one they
/// are the whole button, at their own size, and the text is only for scripts.
class PictureButton : public Button {
public:
    /// The border of the `normal` picture decides whether they stretch.
    PictureButton(Text words, ButtonPictures pictures, Handler<> on_press)
        : Button(std::move(words), std::move(on_press)), pictures_(std::move(pictures)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

private:
    [[nodiscard]] bool stretches() const { return pictures_.normal.border != NineSlice::Border{}; }

    ButtonPictures pictures_;
};

/// A bar that fills from the left. It only shows a value, and never takes the focus.
class ProgressBar : public Widget {
public:
    /// `start` is its first `fraction`.
    explicit ProgressBar(float start = 0) : fraction(start) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    /// From 0 to 1.
    float fraction;
};

} // namespace gr::ui
