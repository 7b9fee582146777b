#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui {

/// Widgets side by side along one axis. They all get its whole extent along the other.
class Box : public Widget {
public:
    enum class Axis { horizontal, vertical };

    explicit Box(Axis axis) : axis_(axis) {}

    /// The reference lasts as long as the box.
    template <std::derived_from<Widget> W, class... Args>
    W& add(Args&&... args) {
        return static_cast<W&>(*children_.emplace_back(std::make_unique<W>(std::forward<Args>(args)...)));
    }

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;
    [[nodiscard]] std::span<const std::unique_ptr<Widget>> children() const override { return children_; }

private:
    /// The width that each child gets of the box's.
    [[nodiscard]] float share_of(float width, const Theme& theme) const;

    Axis axis_;
    std::vector<std::unique_ptr<Widget>> children_;
};

/// From the top down, each as high as it wants.
struct Column : Box {
    Column() : Box(Axis::vertical) {}
};

/// From left to right, all equally wide.
struct Row : Box {
    Row() : Box(Axis::horizontal) {}
};

/// A column on a plate.
class Panel : public Column {
public:
    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

    /// Without its plate, only the content shows.
    bool plate = true;
};

} // namespace gr::ui
