#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui {

/// A widget that holds others.
class Container : public Widget {
public:
    /// The reference lasts until the container ends or is cleared.
    template <std::derived_from<Widget> W, class... Args>
    W& add(Args&&... args) {
        return static_cast<W&>(adopt(std::make_shared<W>(std::forward<Args>(args)...)));
    }
    /// Safe even from the handler of one of its own children.
    virtual void clear();

    /// Draws the visible children, later ones on top.
    void draw(Canvas& canvas, const Look& look) const override;
    [[nodiscard]] Children children() const override { return children_; }

private:
    Widget& adopt(std::shared_ptr<Widget> child);

    std::vector<std::shared_ptr<Widget>> children_;
};

/// From the top down, all equally wide and each as high as it wants. If that is too much, those that scroll give way.
class Column : public Container {
public:
    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    [[nodiscard]] float slack(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
};

/// From left to right, all equally high, and as wide as their weights say.
class Row : public Container {
public:
    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    [[nodiscard]] float slack(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    [[nodiscard]] std::size_t columns() const override { return std::max<std::size_t>(children().size(), 1); }

private:
    /// Tells each visible child its part of the width.
    void share_out(const Look& look, float width, FunctionRef<void(Widget&, float)> each) const;
};

/// Cells of one size, filled line by line.
class Grid : public Container {
public:
    /// It needs at least one column, and has as many lines as its children fill.
    explicit Grid(int columns);

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    [[nodiscard]] std::size_t columns() const override { return columns_; }

private:
    /// How many cells there are each way.
    [[nodiscard]] Vec2 extent() const;

    std::size_t columns_;
};

/// Widgets at the edges, corners or middle of an area, each at the size that it wants.
class Anchors : public Container {
public:
    /// That point of the widget goes on the same point of the area: `add_at<Label>(anchor::bottom_right, "v1.2")`.
    template <std::derived_from<Widget> W, class... Args>
    W& add_at(Vec2 origin, Args&&... args) {
        W& widget = add<W>(std::forward<Args>(args)...);
        move(widget, origin);
        return widget;
    }
    /// Gives one of its own children another anchor.
    void move(const Widget& child, Vec2 origin);
    void clear() override;

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;

private:
    /// By child. One that has none is in the middle.
    std::vector<Vec2> origins_;
};

/// A column that scrolls when it is given less height than it wants, and keeps the focus in view.
class Scroll : public Column {
public:
    [[nodiscard]] float slack(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

    /// How much of the content lies above the area.
    [[nodiscard]] float offset() const { return shown_offset_; }
    /// The most that `offset` can be: 0 if all the content fits.
    [[nodiscard]] float range() const { return range_; }
    /// Whether there is more above, for a negative `by`, or else below.
    [[nodiscard]] bool can_scroll(float by) const { return by < 0 ? offset() > 0 : offset() < range(); }
    /// Takes effect at the next layout, which holds it within the range and may still follow the focus.
    void scroll_to(float offset) { offset_ = offset; }

    /// Where the bar is, just outside the area.
    [[nodiscard]] Rect track(const Theme& theme) const;
    /// The part of the track that stands for what shows.
    [[nodiscard]] Rect thumb(const Theme& theme) const;

protected:
    /// The least height that the content can do with at that width.
    [[nodiscard]] virtual float content_height(const Look& look, float width) const;
    /// Places the children in `content`, of which `view` shows.
    virtual void place_content(const Look& look, const Rect& content, const Rect& view);
    /// From the area to the middle of the bar.
    [[nodiscard]] virtual float bar_distance(const Theme& theme) const { return theme.gap * 0.75F; }

private:
    float offset_ = 0;
    float shown_offset_ = 0;
    float range_ = 0;
};

/// Any number of rows, all the size of the first. A frame pays only for those that show.
class List : public Scroll {
public:
    /// It is as high as this many rows at most.
    explicit List(int rows_shown = 7) : rows_shown_(rows_shown) {}

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    [[nodiscard]] Children shown() const override;

    /// It is at least this wide, in multiples of the text's size. Text that is too long for its row shrinks.
    float width_in_ems = 16;

private:
    [[nodiscard]] float content_height(const Look& look, float width) const override;
    void place_content(const Look& look, const Rect& content, const Rect& view) override;
    /// From one row's top to the next one's.
    [[nodiscard]] float pitch(const Look& look, float width) const;

    int rows_shown_;
    std::size_t first_shown_ = 0;
    std::size_t end_shown_ = 0;
};

/// A column on a plate, which scrolls if it is too tall. Its area is that of its content.
class Panel : public Scroll {
public:
    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;

    /// Without its plate, only the content shows.
    bool plate = true;
    /// The limits of its width, in multiples of the text's size. Much longer lines are hard to read.
    ///@{
    float narrowest = 0;
    float widest = 32;
    ///@}

private:
    [[nodiscard]] float bar_distance(const Theme& theme) const override { return theme.padding * 0.6F; }
};

} // namespace gr::ui
