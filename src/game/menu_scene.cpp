#include <greenroom/game/menu_scene.hpp>

#include <algorithm>
#include <map>

namespace gr {
namespace {

/// The label that last had the focus, by the name of its scene.
struct FocusMemory : std::map<std::string, std::string> {};

} // namespace

MenuScene::MenuScene(Context& game, Text heading, MenuOptions options)
    : Scene(game, {.draw_below = options.draw_below, .run_below = options.run_below, .phase = options.phase}),
      form_(game.theme(), game.typesetter(), game.strings(), game.size()) {
    form_.on_copy = [&game](std::string_view text) { game.send(CopyText{std::string(text)}); };
    // They are the game's sounds and not the scene's, so that the click which closes a menu is heard to its end.
    form_.on_cue = [this, &game](ui::Cue cue) {
        const Path& file = cue == ui::Cue::focus ? form_.theme().focus_sound : form_.theme().click_sound;
        if (!file.empty()) game.audio().play(to_utf8(file), {.bus = bus::ui});
    };
    if (!heading.empty()) label(std::move(heading), ui::Label::Role::heading);
}

MenuScene::~MenuScene() {
    if (remembered_focus_ != nullptr && form_.focused() != nullptr) *remembered_focus_ = form_.focused()->label();
}

ui::Label& MenuScene::label(Text text, ui::Label::Role role) { return add<ui::Label>(std::move(text), role); }

ui::Toggle& MenuScene::toggle(Text name, bool& on, ui::Handler<> on_change) {
    return add<ui::Toggle>(std::move(name), on, std::move(on_change));
}

ui::Slider& MenuScene::slider(Text name, float& value, ui::Range range, ui::Handler<> on_change) {
    return add<ui::Slider>(std::move(name), value, range, std::move(on_change));
}

ui::Choice& MenuScene::choice(Text name, std::vector<Text> options, int& chosen, ui::Handler<> on_change) {
    return add<ui::Choice>(std::move(name), std::move(options), chosen, std::move(on_change));
}

void MenuScene::remember_focus() {
    auto* memory = game().stack().find_shared<FocusMemory>();
    if (memory == nullptr) memory = &game().stack().share<FocusMemory>();
    remembered_focus_ = &(*memory)[std::string(name())];
    if (ui::Widget* const widget = form_.find(*remembered_focus_)) form_.focus(*widget);
}

void MenuScene::back() {
    if (stack().scenes().size() > 1) close();
}

bool MenuScene::handle(const InputEvent& event) {
    if (form_.handle(event)) return true;
    const bool going_back = std::ranges::any_of(back_actions_, [&](const Action& way) { return event.pressed(way); });
    if (going_back) back();
    return going_back;
}

void MenuScene::draw(Canvas& canvas) const {
    const bool over_others = options().draw_below && stack().scenes().front().get() != this;
    canvas.own_sprites(); // what is below stands still, and need not be shown again
    if (over_others) canvas.soften(softening_);
    canvas.cover(over_others ? form_.theme().dim : form_.theme().backdrop);
    form_.draw(canvas);
}

Confirm::Confirm(Context& game, Text question, Text detail) : MenuScene(game, std::move(question)) {
    if (!detail.empty()) add<ui::Scroll>().add<ui::Label>(std::move(detail), ui::Label::Role::note);
    auto& answers = add<ui::Row>();
    answers.add<ui::Button>("Yes", [this] { close_with(Answer::yes); });
    form().focus(answers.add<ui::Button>("No", [this] { back(); }));
}

Message::Message(Context& game, Text heading, Text text) : MenuScene(game, std::move(heading)) {
    add<ui::Scroll>().add<ui::Label>(std::move(text));
    button("OK", [this] { back(); });
}

} // namespace gr
