#include "rebinding.hpp"

#include <greenroom/game/screens/controls.hpp>
#include <greenroom/input/prompt.hpp>

#include <algorithm>

namespace gr {
namespace {

using Kind = InputEvent::Kind;
using Role = ui::Label::Role;

/// How long Back must be held during a capture to become the control.
constexpr Seconds back_hold{1};
/// Built in, so that no binding can take it away.
constexpr Control clear_key = Key::del;
constexpr Control clear_button = Pad::west;

Text title_of(const Action& action) {
    std::string title(action.name());
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    return title;
}

/// Translated if the language has a word for it. If not, it is right as it is printed, and so is no fault.
Text as_printed(const Context& game, const std::string& label) {
    return Text::verbatim(game.strings().translate(label).words);
}

Text name_on(const Context& game, Control control) {
    return as_printed(game, label_of(control, game.devices().pad_style()));
}

Text list_of(const Context& game, std::span<const Control> controls) {
    if (controls.empty()) return Text::verbatim("–");
    Text first = name_on(game, controls.front());
    if (controls.size() == 1) return first;
    return {"{first}, {rest}", {{"first", first}, {"rest", list_of(game, controls.subspan(1))}}};
}

/// The action's name, the keyboard's controls and the gamepad's.
std::array<Rect, 3> columns_of(const Rect& area, const ui::Theme& theme) {
    const float inset = snap(1.6F * theme.gap);
    const float width = area.width - 2 * inset;
    const auto column = [&](float from, float to) {
        return Rect{area.x + inset + from * width, area.y, (to - from) * width - (to < 1 ? theme.gap : 0), area.height};
    };
    return {column(0, 0.26F), column(0.26F, 0.63F), column(0.63F, 1)};
}

struct Headings : ui::Widget {
    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override {
        return {room, look.measure("Action", look.theme.text_style({})).y};
    }
    void draw(Canvas& canvas, const ui::Look& look) const override {
        const auto [name, keys, pad] = columns_of(area(), look.theme);
        const TextStyle style = look.theme.text_style(look.theme.faint_text, anchor::left);
        look.write(canvas, "Action", name, style);
        look.write(canvas, "Keyboard", keys, style);
        look.write(canvas, "Gamepad", pad, style);
    }
};

/// A line whose height does not depend on what it says, so that nothing moves when that changes.
struct Status : ui::Label {
    Status() : Label({}) {}

    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override {
        return {room, look.theme.control_height()};
    }
};

} // namespace

class ControlsScene::Row : public ui::Button {
public:
    Row(ControlsScene& scene, const Action& of)
        : Button(title_of(of), [this] { scene_->begin_capture(*this); }), action(of), scene_(&scene) {}

    void refresh(const Context& game) {
        keys_ = list_of(game, detail::side_of(game.bindings().controls(action), false));
        pad_ = list_of(game, detail::side_of(game.bindings().controls(action), true));
    }

    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override {
        return {room, look.theme.control_height()};
    }

    void draw(Canvas& canvas, const ui::Look& look) const override {
        const auto [name, keys, pad] = columns_of(area(), look.theme);
        const bool waiting = scene_->capturing_ == this;
        const Color ink = waiting ? look.button_plate(canvas, area(), ui::State::hover)
                                  : look.row_plate(canvas, area(), look.state_of(*this));
        TextStyle style = look.theme.text_style(ink, anchor::left);
        look.write(canvas, text, name, style);
        if (waiting) {
            look.write(canvas, "Press a key or button…", {keys.x, keys.y, pad.right() - keys.x, keys.height}, style);
            return;
        }
        style.size *= 0.92F;
        if (look.focused != this) style.color = mix(ink, look.theme.faint_text, 0.6F);
        look.write(canvas, keys_, keys, style);
        look.write(canvas, pad_, pad, style);
    }

    Action action;

private:
    ControlsScene* scene_;
    Text keys_;
    Text pad_;
};

ControlsScene::ControlsScene(Context& game) : MenuScene(game, "Controls") {
    form().panel().widest = 38;
    add<Headings>();
    auto& list = add<ui::List>(12);
    for (const Action& action : game.actions())
        if (!detail::is_for_menus(action)) rows_.push_back(&list.add<Row>(*this, action));
    for (const Action& action : menu::all) rows_.push_back(&list.add<Row>(*this, action));
    status_ = &add<Status>();

    auto& buttons = add<ui::Row>();
    buttons.add<ui::Button>("Reset", [this] { reset(); });
    buttons.add<ui::Button>("Back", [this] { back(); });
    expose("controls.status", [this] { return status_->text.key(); });
    say_how();
}

void ControlsScene::say(Text text, Role role) {
    status_->text = std::move(text);
    status_->role = role;
    for (Row* const row : rows_) row->refresh(game());
}

void ControlsScene::say_how() {
    say({"{confirm} changes a control, and {clear} clears it.",
         {{"confirm", as_printed(game(), game().prompt(menu::confirm))},
          {"clear", name_on(game(), game().devices().pad_in_hand() ? clear_button : clear_key)}}});
}

bool ControlsScene::handle(const InputEvent& event) {
    if (capturing_ != nullptr) {
        if (event.kind == Kind::press) captured_press_ = event.press;
        capture(event);
        return true;
    }
    if (event.press == captured_press_) return true;
    if (event.kind != Kind::press) return MenuScene::handle(event);
    say_how();
    if (MenuScene::handle(event)) return true;
    const auto* const row = dynamic_cast<const Row*>(form().focused());
    if (row == nullptr || (event.control != clear_key && event.control != clear_button)) return false;
    clear_row(*row, event.control == clear_button);
    return true;
}

bool ControlsScene::interrupted() {
    if (capturing_ != nullptr) end_capture(); // or the keys that bring the window back would be captured
    return true;
}

void ControlsScene::begin_capture(Row& row) {
    capturing_ = &row;
    say({"Tap {back} to cancel, or hold it to choose it.", {{"back", as_printed(game(), game().prompt(menu::back))}}});
}

void ControlsScene::end_capture() {
    capturing_ = nullptr;
    back_press_.reset();
    back_timer_.cancel();
    say_how();
}

void ControlsScene::capture(const InputEvent& event) {
    if (back_press_) {
        if (event.kind == Kind::press || (event.press == *back_press_ && event.kind != Kind::repeat)) end_capture();
    } else if (event.pressed(menu::back)) {
        back_press_ = event.press;
        back_timer_ = after(back_hold, [this, control = event.control] { bind_captured(control); });
    } else if (event.kind == Kind::press) {
        // A click is the only way out on a touch screen, so it is a control only for an action that is made for one.
        const bool leaving = event.control == Control(Mouse::left) &&
                             !(std::ranges::contains(capturing_->action.defaults(), event.control) &&
                               capturing_->area().contains(event.pointer));
        // Nor can the mouse steer a menu, which keeps its left button for pointing.
        if (leaving || (event.control.device == Device::mouse && detail::is_for_menus(capturing_->action))) {
            end_capture();
        } else {
            bind_captured(event.control);
        }
    }
}

void ControlsScene::bind_captured(Control control) {
    using enum detail::Rebound::Outcome;
    const Action action = capturing_->action;
    std::vector<Action> rivals;
    for (const Row* const row : rows_)
        if (detail::is_for_menus(row->action) == detail::is_for_menus(action)) rivals.push_back(row->action);
    const auto [outcome, other] = detail::rebind(game().bindings(), action, control, rivals);
    game().apply_preferences();
    end_capture();
    if (!other) return;

    const Devices& devices = game().devices();
    const auto explain = [&](std::string_view pattern) {
        const auto now = detail::side_of(devices.bindings.controls(*other), control.device == Device::pad);
        say({pattern,
             {{"control", name_on(game(), control)}, {"other", title_of(*other)}, {"now", list_of(game(), now)}}},
            Role::warning);
    };
    if (outcome == taken) explain("{control} was taken from {other}.");
    if (outcome == swapped) explain("{control} was taken from {other}, which now has {now}.");
    if (outcome == emptied) explain("{control} was taken from {other}, which now has none.");
    if (outcome == refused) explain("{control} cannot be taken: {other} needs it.");
}

void ControlsScene::clear_row(const Row& row, bool on_pad) {
    if (!detail::unbind(game().bindings(), row.action, on_pad)) {
        say({"{action} cannot be left without a control.", {{"action", row.text}}}, Role::warning);
        return;
    }
    game().apply_preferences();
    say_how();
}

void ControlsScene::reset() {
    for (const Row* const row : rows_) game().bindings().reset(row->action);
    game().apply_preferences();
    say("All controls are back to their defaults.");
}

} // namespace gr
