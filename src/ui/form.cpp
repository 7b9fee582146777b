#include <greenroom/core/function_ref.hpp>
#include <greenroom/ui/form.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace gr::ui {
namespace {

using Kind = InputEvent::Kind;

struct Direction {
    Action action;
    Vec2 step;
};

constexpr std::array directions{Direction{menu::down, {0, 1}}, Direction{menu::up, {0, -1}},
                                Direction{menu::right, {1, 0}}, Direction{menu::left, {-1, 0}}};

/// A line of text much wider than this many times its height is hard to read.
constexpr float widest_in_ems = 32;

/// The first widget that takes the focus and passes the test.
Widget* find_focusable(Widget& widget, FunctionRef<bool(Widget&)> test) {
    if (!widget.visible) return nullptr;
    if (widget.takes_focus() && test(widget)) return &widget;
    for (const auto& child : widget.children())
        if (Widget* const found = find_focusable(*child, test)) return found;
    return nullptr;
}

/// The space between two intervals: negative if they overlap.
float gap_between(float start_a, float end_a, float start_b, float end_b) {
    return std::max(start_a, start_b) - std::min(end_a, end_b);
}

} // namespace

Form::Form(const Theme& theme, Typesetter& typesetter, const Vec2i& screen_size)
    : theme_(&theme), typesetter_(&typesetter), screen_size_(&screen_size) {}

Widget* Form::focused() const {
    Widget* const chosen = find_focusable(*panel_, [this](const Widget& widget) { return &widget == focus_; });
    return chosen != nullptr ? chosen : find_focusable(*panel_, [](const Widget&) { return true; });
}

Widget* Form::find(std::string_view label) const {
    return find_focusable(*panel_, [label](const Widget& widget) { return widget.label() == label; });
}

std::vector<Widget*> Form::focusable() const {
    std::vector<Widget*> all;
    find_focusable(*panel_, [&](Widget& widget) {
        all.push_back(&widget);
        return false;
    });
    return all;
}

Look Form::lay_out() const {
    const Look look{*theme_, *typesetter_, focused(), pressed_};
    const Rect room = Rect::at({}, Vec2(*screen_size_)).grown(-theme_->padding);
    const Vec2 size = panel_->measure(look, std::min(room.width, widest_in_ems * theme_->text_size));
    panel_->place(look, Rect::at(snap(room.corner() + (room.size() - size) * origin), size));
    return look;
}

void Form::draw(Canvas& canvas) const {
    if (!panel_->visible || panel_->children().empty()) return;
    canvas.set_camera(std::nullopt);
    canvas.sharpen();
    panel_->draw(canvas, lay_out());
}

/// The nearest widget that lies wholly ahead; with none ahead, the farthest one behind, so that the focus wraps.
Widget* Form::neighbour(const Widget& from, Vec2 direction) const {
    const Rect& here = from.area();
    Widget* best = nullptr;
    std::tuple<bool, float, float> best_rank;
    for (Widget* const widget : focusable()) {
        const Rect& there = widget->area();
        float along = gap_between(here.y, here.bottom(), there.y, there.bottom());
        float aside = gap_between(here.x, here.right(), there.x, there.right());
        if (direction.x != 0) std::swap(along, aside);
        if (along < 0) continue;

        const Vec2 offset = (there.centre() - here.centre()) * direction;
        const bool behind = offset.x + offset.y < 0;
        const std::tuple rank{behind, behind ? -along : along, std::max(aside, 0.0F)};
        if (best == nullptr || rank < best_rank) std::tie(best, best_rank) = std::tie(widget, rank);
    }
    return best;
}

std::optional<std::vector<Action>> Form::route_to(const Widget& goal) const {
    struct Reached {
        const Widget* widget;
        std::vector<Action> route;
    };
    std::vector<Reached> reached{{lay_out().focused, {}}};
    for (std::size_t i = 0; i < reached.size() && reached[i].widget != nullptr; ++i) {
        if (reached[i].widget == &goal) return reached[i].route;
        for (const auto& [action, step] : directions) {
            const Widget* const next = neighbour(*reached[i].widget, step);
            if (next == nullptr || std::ranges::contains(reached, next, &Reached::widget)) continue;
            reached.push_back({next, reached[i].route});
            reached.back().route.push_back(action);
        }
    }
    return std::nullopt;
}

bool Form::handle(const InputEvent& event) {
    focus_ = focused();
    if (focus_ == nullptr) return false;
    std::ignore = lay_out();
    if (event.kind == Kind::pointer || event.control == Control(Mouse::left)) return handle_pointer(event);

    if (event.pressed(menu::confirm)) {
        focus_->activate();
        return true;
    }
    for (const auto& [action, step] : directions) {
        if (!event.repeated(action)) continue;
        if (Widget* const next = neighbour(*focus_, step)) focus_ = next;
        return true;
    }
    return false;
}

bool Form::handle_pointer(const InputEvent& event) {
    Widget* const under = find_focusable(*panel_, [&](const Widget& w) { return w.area().contains(event.pointer); });
    if (under != nullptr && event.kind != Kind::cancel) focus_ = under;
    if (event.kind == Kind::press) {
        pressed_ = under;
    } else if (event.kind != Kind::pointer) {
        const bool clicked = std::exchange(pressed_, nullptr) == under && event.kind == Kind::release;
        if (clicked && under != nullptr) under->activate();
    }
    return under != nullptr;
}

} // namespace gr::ui
