#include "navigation.hpp"

#include <greenroom/ui/form.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <unordered_map>

namespace gr::ui {
namespace {

using Kind = InputEvent::Kind;

struct Direction {
    Action action;
    Vec2i step;
};

constexpr std::array directions{Direction{menu::down, {0, 1}}, Direction{menu::up, {0, -1}},
                                Direction{menu::right, {1, 0}}, Direction{menu::left, {-1, 0}}};

/// A press that moves less than this is still a click.
constexpr float drag_threshold = 4;

/// The first visible widget that passes the test, parents before their children.
Widget* find_widget(Widget& widget, FunctionRef<bool(Widget&)> test,
                    Widget::Children (Widget::*among)() const = &Widget::children) {
    if (!widget.visible) return nullptr;
    if (test(widget)) return &widget;
    for (const auto& child : (widget.*among)())
        if (Widget* const found = find_widget(*child, test, among)) return found;
    return nullptr;
}

Widget* first_focusable(Widget& widget) {
    return find_widget(widget, [](const Widget& each) { return each.takes_focus(); });
}

Scroll* find_scroll(Widget& root, FunctionRef<bool(Scroll&)> test) {
    const auto passes = [&](Widget& widget) {
        auto* const scroll = dynamic_cast<Scroll*>(&widget);
        return scroll != nullptr && scroll->range() > 0 && test(*scroll);
    };
    return dynamic_cast<Scroll*>(find_widget(root, passes, &Widget::shown));
}

/// The innermost area that is, or holds, the widget and passes the test.
Scroll* scroll_around(Widget* widget, FunctionRef<bool(Scroll&)> test) {
    for (; widget != nullptr; widget = widget->parent())
        if (auto* const scroll = dynamic_cast<Scroll*>(widget); scroll != nullptr && test(*scroll)) return scroll;
    return nullptr;
}

/// The innermost and uppermost widget at the point, or null.
Widget* widget_at(Widget& widget, Vec2 point) {
    if (!widget.visible || !widget.area().contains(point)) return nullptr;
    const Widget::Children shown = widget.takes_focus() ? Widget::Children() : widget.shown();
    for (const auto& child : std::views::reverse(shown))
        if (Widget* const found = widget_at(*child, point)) return found;
    return &widget;
}

} // namespace

Form::Form(const Theme& theme, Typesetter& typesetter, const Strings& strings, const Vec2i& screen_size)
    : theme_(&theme),
      typesetter_(&typesetter),
      strings_(&strings),
      screen_size_(&screen_size),
      panel_(std::static_pointer_cast<Panel>(screen_->add<Panel>().shared_from_this())) {}

const Theme& Form::theme() const {
    if (!own_theme_) return *theme_;
    own_theme_->text_scale = theme_->text_scale;
    return *own_theme_;
}

Widget* Form::focused() const {
    Widget* const chosen = focus_.lock().get();
    const Widget* around = chosen != nullptr && chosen->takes_focus() ? chosen : nullptr;
    while (around != nullptr && around->visible && around != screen_.get()) around = around->parent();
    return around != nullptr && around->visible ? chosen : first_focusable(*screen_);
}

void Form::focus(Widget& widget) {
    // Until one is chosen, the first widget has the focus.
    const std::shared_ptr<Widget> chosen = focus_.lock();
    if (Widget* const old = chosen ? chosen.get() : focused(); old != nullptr && old != &widget) old->lose_focus();
    focus_ = widget.weak_from_this();
    following_ = true;
}

void Form::move_focus(Widget& widget) {
    if (&widget != focused()) on_cue(Cue::focus);
    focus(widget);
}

Widget* Form::find(std::string_view label) const {
    return find_widget(*screen_, [label](const Widget& each) { return each.takes_focus() && each.label() == label; });
}

std::vector<Widget*> Form::focusable() const {
    std::vector<Widget*> all;
    find_widget(*screen_, [&](Widget& widget) {
        if (widget.takes_focus()) all.push_back(&widget);
        return false;
    });
    return all;
}

std::optional<std::vector<Action>> Form::route_to(const Widget& goal) const {
    struct Arrival {
        const Widget* from;
        const Action* by;
    };
    if (focused() == nullptr) return std::nullopt;
    std::ignore = lay_out(true);
    const Widget* start = focused();
    const int confirms = start->confirms_to_read();
    if (confirms > 0 && start != &goal)
        start = find_widget(*screen_, [start](const Widget& each) { return each.takes_focus() && &each != start; });
    if (start == nullptr) return std::nullopt;
    std::vector<const Widget*> queue{start};
    std::unordered_map<const Widget*, Arrival> reached{{queue.front(), {}}};
    for (std::size_t i = 0; i < queue.size() && !reached.contains(&goal); ++i) {
        for (const auto& [action, step] : directions) {
            const Widget* const next =
                step.x != 0 && queue[i]->adjusts() ? nullptr : detail::neighbour(*queue[i], step);
            if (next != nullptr && reached.try_emplace(next, queue[i], &action).second) queue.push_back(next);
        }
    }
    if (!reached.contains(&goal)) return std::nullopt;
    std::vector<Action> route;
    for (Arrival at = reached[&goal]; at.from != nullptr; at = reached[at.from]) route.push_back(*at.by);
    route.insert(route.end(), confirms, menu::confirm);
    std::ranges::reverse(route);
    return route;
}

std::optional<Rect> Form::text_field() const {
    const Widget* const widget = focused();
    if (widget == nullptr || !widget->typing_area()) return std::nullopt;
    std::ignore = lay_out(true);
    return widget->typing_area();
}

Look Form::lay_out(bool drawing) const {
    const Widget* const widget = focused();
    const bool holding = grip_ && grip_->use != Grip::Use::scrolling;
    const Look look{theme(),
                    *typesetter_,
                    *strings_,
                    widget,
                    holding ? grip_->widget.lock().get() : nullptr,
                    following_ ? widget : nullptr,
                    drawing};
    if (panel_->parent() != nullptr) screen_->move(*panel_, origin);
    screen_->place(look, Rect::at({}, Vec2(*screen_size_)).grown(-snap(look.theme.padding / 2)));
    return look;
}

void Form::update(Seconds elapsed) {
    std::ignore = lay_out(false);
    find_widget(*screen_, [elapsed](Widget& widget) {
        widget.update(elapsed);
        return false;
    });
}

void Form::draw(Canvas& canvas) const {
    if (screen_->children().size() == 1 && (!panel_->visible || panel_->children().empty())) return;
    canvas.set_camera(std::nullopt);
    canvas.sharpen();
    screen_->draw(canvas, lay_out(true));
}

bool Form::handle(const InputEvent& event) {
    const Look look = lay_out(false);
    if (event.kind == Kind::wheel)
        return scroll(widget_at(*screen_, event.pointer),
                      event.wheel.y * (look.theme.control_height() + look.theme.gap));
    if (event.kind == Kind::pointer || event.control == Control(Mouse::left)) return handle_pointer(event, look);
    return handle_keys(event, look);
}

bool Form::handle_keys(const InputEvent& event, const Look& look) {
    // Shared, since a handler may clear the container that it is in.
    const std::shared_ptr<Widget> widget = look.focused != nullptr ? focused()->shared_from_this() : nullptr;
    if (widget) {
        if (const Response response = widget->handle(event); response.consumed) {
            if (!response.copied.empty()) on_copy(response.copied);
            following_ = true;
            return true;
        }
    }
    if (widget && event.pressed(menu::confirm)) {
        focus(*widget);
        on_cue(Cue::click);
        widget->activate();
        return true;
    }
    for (const auto& [action, direction] : directions) {
        if (!event.repeated(action)) continue;
        if (!widget)
            return direction.y != 0 && scroll(nullptr, static_cast<float>(direction.y) * look.theme.control_height());
        step(*widget, direction, look);
        return true;
    }
    if (!widget || (event.kind != Kind::press && event.kind != Kind::repeat)) return false;

    const bool forward = event.control == Control(Key::page_down) || event.control == Control(Pad::right_shoulder);
    if (!forward && event.control != Control(Key::page_up) && event.control != Control(Pad::left_shoulder))
        return false;
    const Scroll* const view = scroll_around(widget.get(), [](const Scroll& each) { return each.range() > 0; });
    if (view == nullptr) return false;
    Widget* landing = widget.get();
    for (float left = view->area().height; (left -= widget->area().height + look.theme.gap) > 0;) {
        Widget* const next = detail::neighbour(*landing, {0, forward ? 1 : -1});
        if (view->child_holding(next) == nullptr) break;
        landing = next;
    }
    move_focus(*landing);
    return true;
}

void Form::step(Widget& from, Vec2i direction, const Look& look) {
    if (direction.x != 0 && from.adjusts()) {
        focus(from);
        if (from.adjust(direction.x)) on_cue(Cue::focus);
        return;
    }
    Widget* next = detail::neighbour(from, direction);
    if (next == nullptr && direction.y != 0) {
        // Text that lies beyond the last widget, or in an area with no widget to focus, is read before the focus wraps.
        const float by = static_cast<float>(direction.y) * look.theme.control_height();
        Scroll* const unread = find_scroll(*screen_, [&](Scroll& each) {
            return each.can_scroll(by) && (each.child_holding(&from) != nullptr || first_focusable(each) == nullptr);
        });
        if (unread != nullptr && scroll(unread, by)) return;
    }
    if (next == nullptr) next = detail::wrapped(from, direction);
    move_focus(next != nullptr ? *next : from);
}

bool Form::scroll(Widget* around, float by) {
    const auto can = [by](const Scroll& each) { return by != 0 && each.can_scroll(by); };
    Scroll* view = scroll_around(around, can);
    if (view == nullptr && scroll_around(around, [](const Scroll& each) { return each.range() > 0; }) == nullptr)
        view = find_scroll(*screen_, can);
    if (view == nullptr) return false;
    view->scroll_to(view->offset() + by);
    following_ = false;
    return true;
}

bool Form::handle_pointer(const InputEvent& event, const Look& look) {
    Widget* under = widget_at(*screen_, event.pointer);
    if (under != nullptr && !under->takes_focus()) under = nullptr;
    const bool dragging = grip_ && grip_->use != Grip::Use::undecided;
    // Only a click takes the focus from a text field: a nudge of the mouse must not cut typing short.
    const bool typing = event.kind != Kind::press && look.focused != nullptr && look.focused->typing_area();
    if (under != nullptr && !dragging && !typing && event.kind != Kind::cancel) {
        move_focus(*under);
        following_ = false; // or the content would slide away under the pointer
    }

    if (event.kind == Kind::press) {
        take_grip(event.pointer, look);
    } else if (event.kind == Kind::pointer) {
        if (grip_) move_grip(event.pointer, look);
    } else if (const std::optional<Grip> grip = std::exchange(grip_, std::nullopt)) {
        const std::shared_ptr<Widget> pressed = grip->widget.lock();
        if (event.kind == Kind::release && !dragging && pressed && pressed.get() == under) {
            on_cue(Cue::click);
            pressed->click(look, event.pointer);
        }
    }
    return under != nullptr || dragging || (grip_ && !grip_->scroll.expired());
}

void Form::take_grip(Vec2 at, const Look& look) {
    const Theme& theme = look.theme;
    Grip& grip = grip_.emplace(Grip{.from = at});
    const auto on_bar = [&](const Scroll& each) {
        return at.x >= each.area().right() && each.track(theme).grown(theme.gap).contains(at);
    };
    if (Scroll* const view = find_scroll(*screen_, on_bar)) {
        const Rect thumb = view->thumb(theme);
        grip.use = Grip::Use::scrolling;
        grip.scroll = view->weak_from_this();
        grip.gain = view->range() / std::max(view->track(theme).height - thumb.height, 1.0F);
        const bool on_thumb = at.y >= thumb.y && at.y < thumb.bottom();
        grip.start_offset = view->offset() + (on_thumb ? 0 : (at.y - thumb.centre().y) * grip.gain);
        move_grip(at, look);
        return;
    }
    Widget* const under = widget_at(*screen_, at);
    if (under != nullptr && under->takes_focus()) grip.widget = under->weak_from_this();
    if (Scroll* const view = scroll_around(under, [](const Scroll& each) { return each.range() > 0; })) {
        grip.scroll = view->weak_from_this();
        grip.start_offset = view->offset();
    }
}

void Form::move_grip(Vec2 to, const Look& look) {
    Grip& grip = *grip_;
    const Vec2 moved = to - grip.from;
    const auto view = std::static_pointer_cast<Scroll>(grip.scroll.lock());
    if (grip.use == Grip::Use::undecided) {
        if (length(moved) < drag_threshold) return;
        if (view && std::abs(moved.y) > std::abs(moved.x)) grip.use = Grip::Use::scrolling;
    }
    if (grip.use != Grip::Use::scrolling) {
        if (const auto widget = grip.widget.lock(); widget && widget->drag(look, grip.from, to)) {
            grip.use = Grip::Use::widget;
            focus(*widget);
            following_ = false;
        }
    } else if (view) {
        view->scroll_to(grip.start_offset + moved.y * grip.gain);
        following_ = false;
    }
}

} // namespace gr::ui
