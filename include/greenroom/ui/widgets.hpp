#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui {

/// Text that wraps to its room.
class Label : public Widget {
public:
    enum class Role { body, heading, note, warning };

    explicit Label(Text words, Role kind = Role::body) : text(std::move(words)), role(kind) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    Text text;
    Role role;
    /// Where in its area the text sits.
    Vec2 origin = anchor::centre;

private:
    [[nodiscard]] TextStyle style(const Theme& theme) const;
};

/// An image in the middle of its area. It shrinks to fit, and keeps its shape.
class Picture : public Widget {
public:
    explicit Picture(ImageRef picture, float scale = 1) : image(std::move(picture)), scale_(scale) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    ImageRef image;

private:
    float scale_;
};

class Button : public Labelled {
public:
    Button(Text words, Handler<> on_press) : Labelled(std::move(words)), on_press_(std::move(on_press)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;
    void activate() override { on_press_(); }

protected:
    void draw_text(Canvas& canvas, const Look& look, Color ink) const;

private:
    Handler<> on_press_;
};

/// A button drawn from pictures of its own. With a border they stretch, and the text goes on top. Without one they
/// are the whole button, at their own size, and the text is only for scripts.
class PictureButton : public Button {
public:
    PictureButton(Text words, ButtonPictures pictures, Handler<> on_press)
        : Button(std::move(words), std::move(on_press)), pictures_(std::move(pictures)) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

private:
    [[nodiscard]] bool stretches() const { return pictures_.normal.border != NineSlice::Border{}; }

    ButtonPictures pictures_;
};

class ProgressBar : public Widget {
public:
    explicit ProgressBar(float start = 0) : fraction(start) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void draw(Canvas& canvas, const Look& look) const override;

    /// From 0 to 1.
    float fraction;
};

} // namespace gr::ui
