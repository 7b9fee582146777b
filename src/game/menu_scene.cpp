#include <greenroom/game/menu_scene.hpp>

#include <algorithm>
#include <map>

namespace gr {
namespace {

/// The label that last had the focus, by the name of its scene.
struct FocusMemory : std::map<std::string, std::string> {};

} // namespace

MenuScene::MenuScene(Context& game, std::string heading, SceneOptions options)
    : Scene(game, options), form_(game.theme(), game.typesetter(), game.size()) {
    if (!heading.empty()) label(std::move(heading), ui::Label::Role::heading);
}

MenuScene::~MenuScene() {
    if (remembered_focus_ != nullptr && form_.focused() != nullptr) *remembered_focus_ = form_.focused()->label();
}

ui::Label& MenuScene::label(std::string text, ui::Label::Role role) {
    return form_.panel().add<ui::Label>(std::move(text), role);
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
    canvas.cover(over_others ? game().theme().dim : game().theme().backdrop);
    form_.draw(canvas);
}

Confirm::Confirm(Context& game, std::string question, std::string detail) : MenuScene(game, std::move(question)) {
    if (!detail.empty()) label(std::move(detail), ui::Label::Role::note);
    auto& answers = form().panel().add<ui::Row>();
    answers.add<ui::Button>("Yes", [this] { close_with(Answer::yes); });
    form().focus(answers.add<ui::Button>("No", [this] { back(); }));
}

Message::Message(Context& game, std::string heading, std::string text) : MenuScene(game, std::move(heading)) {
    label(std::move(text));
    button("OK", [this] { back(); });
}

} // namespace gr
