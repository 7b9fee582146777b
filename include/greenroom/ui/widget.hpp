#pragma once

#include <greenroom/draw/canvas.hpp>
#include <greenroom/input/input_event.hpp>
#include <greenroom/ui/theme.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace gr::ui {

class Widget;

/// What widgets lay out and draw with.
struct Look {
    const Theme& theme;
    Typesetter& typesetter;
    const Widget* focused = nullptr;
    /// The one that the pointer is holding down.
    const Widget* pressed = nullptr;
};

/// What a widget calls. Unlike std::function, it refuses a lambda that returns a Task, which would never run:
/// pass such a lambda through the scene's `bind`.
template <class... Args>
class Handler {
public:
    Handler() = default;
    template <std::invocable<Args...> F>
        requires(!std::same_as<F, Handler>)
    Handler(F function) : function_(std::move(function)) {
        static_assert(std::is_void_v<std::invoke_result_t<F&, Args...>>,
                      "a widget's handler returns nothing: wrap a coroutine lambda in the scene's bind(...)");
    }

    void operator()(Args... args) {
        if (function_) function_(args...);
    }

private:
    std::move_only_function<void(Args...)> function_;
};

/// A part of a Form. It says how large it wants to be, and its parent places it.
class Widget {
public:
    Widget() = default;
    virtual ~Widget() = default;
    Widget(const Widget&) = delete;
    Widget& operator=(const Widget&) = delete;

    /// The size that it wants, with at most `room` of width.
    [[nodiscard]] virtual Vec2 measure(const Look& look, float room) const = 0;
    virtual void place(const Look& /*look*/, const Rect& area) { area_ = area; }
    virtual void draw(Canvas& canvas, const Look& look) const = 0;

    [[nodiscard]] virtual bool takes_focus() const { return false; }
    /// What scripts call it.
    [[nodiscard]] virtual std::string_view label() const { return {}; }
    /// It was clicked, or confirmed while it had the focus.
    virtual void activate() {}

    [[nodiscard]] virtual std::span<const std::unique_ptr<Widget>> children() const { return {}; }
    /// Where it was last placed.
    [[nodiscard]] const Rect& area() const { return area_; }

    /// A hidden widget takes no room.
    bool visible = true;

private:
    Rect area_;
};

} // namespace gr::ui
