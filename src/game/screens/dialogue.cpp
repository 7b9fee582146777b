#include <greenroom/game/screens/dialogue.hpp>

namespace gr {
namespace {

/// The box, with the answers above its right end once it is finished.
class Conversation : public ui::Container {
public:
    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override {
        const Vec2 below = box.measure(look, room);
        return {below.x, below.y + look.theme.gap + answers.measure(look, below.x).y};
    }

    void place(const ui::Look& look, const Rect& area) override {
        Widget::place(look, area);
        const float height = box.measure(look, area.width).y;
        box.place(look, {area.x, area.bottom() - height, area.width, height});
        const float width = answers.measure(look, area.width).x;
        const float above = std::max(area.height - height - look.theme.gap, look.theme.control_height());
        answers.place(look, {area.right() - width, area.y, width, above});
    }

    [[nodiscard]] Children shown() const override { return children().first(box.finished() ? 2 : 1); }

    ui::DialogueBox& box = add<ui::DialogueBox>();
    ui::Scroll& answers = add<ui::Scroll>();
};

} // namespace

Dialogue::Dialogue(Context& game, Speaker speaker, Text text, Choices choices) : MenuScene(game) {
    auto& conversation = form().screen().add_at<Conversation>(anchor::bottom);
    box_ = &conversation.box;
    box_->say(std::move(speaker), std::move(text));
    box_->asks = !choices.empty();
    box_->on_dismiss = [this] { close_with(0); };
    for (int index = 0; Text& choice : choices)
        conversation.answers.add<ui::Button>(std::move(choice), [this, reply = index++] { close_with(reply); });
    expose("dialogue", [this] { return box_->text().key(); });
}

bool Dialogue::handle(const InputEvent& event) {
    if (event.control != Control(Mouse::left) || !box_->takes_focus()) return MenuScene::handle(event);
    // A click anywhere goes on.
    if (event.kind == InputEvent::Kind::press) {
        form().update({});
        form().on_cue(ui::Cue::click);
        if (box_->takes_focus()) box_->activate();
    }
    return true;
}

void Dialogue::draw(Canvas& canvas) const { form().draw(canvas); }

} // namespace gr
