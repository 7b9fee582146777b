#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/input/input_event.hpp>
#include <greenroom/ui/look.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace gr::ui {

class Container;

/// What a widget calls. Unlike std::function, it refuses a lambda that returns a Task, which would never run:
/// pass such a lambda through the scene's `bind`.
template <class... Args>
class Handler {
public:
    Handler() = default;
    /// Takes any function that returns nothing, even one that can only be moved.
    template <std::invocable<Args...> F>
        requires(!std::same_as<F, Handler>)
    Handler(F function) : function_(std::move(function)) {
        static_assert(std::is_void_v<std::invoke_result_t<F&, Args...>>,
                      "a widget's handler returns nothing: wrap a coroutine lambda in the scene's bind(...)");
    }

    /// Does nothing if it has no function.
    void operator()(Args... args) {
        if (function_) function_(args...);
    }

private:
    std::move_only_function<void(Args...)> function_;
};

/// What the focused widget made of an event.
struct Response {
    /// The form is to make nothing more of the event.
    bool consumed = false;
    /// For the clipboard.
    std::string copied;
};

/// A part of a Form. It says how large it wants to be, and its parent places it.
class Widget : public std::enable_shared_from_this<Widget> {
public:
    /// A view of a widget's children, which lasts until one is added or they are cleared.
    using Children = std::span<const std::shared_ptr<Widget>>;

    Widget() = default;
    virtual ~Widget() = default;
    Widget(const Widget&) = delete;
    Widget& operator=(const Widget&) = delete;

    /// The size that it wants, with at most `room` of width.
    [[nodiscard]] virtual Vec2 measure(const Look& look, float room) const = 0;
    /// How much of that height it can give up by scrolling.
    [[nodiscard]] virtual float slack(const Look& /*look*/, float /*room*/) const { return 0; }
    /// Gives it its area, anew for each event and each picture. An override calls this too, and places any children.
    virtual void place(const Look& /*look*/, const Rect& area) { area_ = area; }
    /// Draws it in its `area`, just after it was placed.
    virtual void draw(Canvas& canvas, const Look& look) const = 0;
    /// Time has passed, for a widget in a form that gets `update`.
    virtual void update(Seconds /*elapsed*/) {}

    /// Whether the focus can rest on it now. Only such a widget is confirmed, clicked or dragged.
    [[nodiscard]] virtual bool takes_focus() const { return false; }
    /// What scripts call it, which is never translated.
    [[nodiscard]] virtual std::string_view label() const { return {}; }
    /// It was confirmed while it had the focus.
    virtual void activate() {}
    /// The pointer went down on it and came up on it, at that point of the screen.
    virtual void click(const Look& /*look*/, Vec2 /*at*/) { activate(); }
    /// The pointer went down on it and has moved. Return true if that is its business, and no click is to follow.
    virtual bool drag(const Look& /*look*/, Vec2 /*from*/, Vec2 /*to*/) { return false; }
    /// Whether it keeps left and right for itself. They then come to `adjust` as -1 and 1.
    [[nodiscard]] virtual bool adjusts() const { return false; }
    /// Returns whether anything changed.
    virtual bool adjust(int /*by*/) { return false; }
    /// Keys, buttons and text while it has the focus, before the form makes anything of them.
    virtual Response handle(const InputEvent& /*event*/) { return {}; }
    /// Where typing shows, if it takes any.
    [[nodiscard]] virtual std::optional<Rect> typing_area() const { return std::nullopt; }
    /// The focus has moved from it to another widget.
    virtual void lose_focus() {}
    /// How often the player must confirm before it has shown all that it has. Until then the focus cannot leave it.
    [[nodiscard]] virtual int confirms_to_read() const { return 0; }

    /// The widgets that it holds, hidden ones too, in the order they were added.
    [[nodiscard]] virtual Children children() const { return {}; }
    /// The children that were placed: all, except in a List.
    [[nodiscard]] virtual Children shown() const { return children(); }
    /// How many children make a line, as the direction keys see it.
    [[nodiscard]] virtual std::size_t columns() const { return 1; }
    /// Null for a form's screen, and for a widget whose container was cleared.
    [[nodiscard]] Widget* parent() const { return parent_; }
    /// Its place among its parent's children.
    [[nodiscard]] std::size_t index() const { return index_; }
    /// The child of this one that is, or holds, the other. Null if there is none.
    [[nodiscard]] const Widget* child_holding(const Widget* other) const {
        while (other != nullptr && other->parent_ != this) other = other->parent_;
        return other;
    }
    /// Where it was last placed.
    [[nodiscard]] const Rect& area() const { return area_; }

    /// A hidden widget takes no room in a row or column. In a grid or list, its place stays empty.
    bool visible = true;
    /// A disabled widget is faint, and the focus passes it by.
    bool enabled = true;
    /// Its share of a Row's width. With 0 it gets just what it wants.
    float weight = 1;

private:
    friend Container;

    Rect area_;
    Widget* parent_ = nullptr;
    std::size_t index_ = 0;
};

/// A widget that takes the focus, and that scripts know by its text.
class Labelled : public Widget {
public:
    /// The key of the words is its `label`.
    explicit Labelled(Text words) : text(std::move(words)) {}

    [[nodiscard]] bool takes_focus() const override { return enabled; }
    [[nodiscard]] std::string_view label() const override { return text.key(); }

    /// What it shows. Changing it changes its `label` too.
    Text text;
};

} // namespace gr::ui
