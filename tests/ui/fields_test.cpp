#include "screen.hpp"

namespace gr::ui {
namespace {

struct Fields : OnScreen {
    Fields() {
        form.on_copy = [this](std::string_view text) { clipboard = text; };
        draw();
    }
    Handler<> count() {
        return [this] { ++changes; };
    }
    void type(std::string text) {
        form.focus(field);
        send(TextEntered{std::move(text)});
    }

    bool hints = false;
    float volume = 0.5F;
    int level = 0;
    std::string name;
    int changes = 0;
    std::string clipboard;
    Toggle& toggle = panel.add<Toggle>("Hints", hints, count());
    Slider& slider = panel.add<Slider>("Volume", volume, Range{}, count());
    Choice& choice = panel.add<Choice>("Level", std::vector<Text>{"Easy", "Fair", "Hard"}, level, count());
    TextField& field = panel.add<TextField>("Name", name, count());
};

TEST_F(Fields, AToggleFlipsForConfirmAndForAClick) {
    tap(Pad::south);
    EXPECT_TRUE(hints);
    click(toggle.area().centre());
    EXPECT_FALSE(hints);
    EXPECT_EQ(changes, 2);
}

TEST_F(Fields, ASliderStepsWithoutDriftAndStopsAtItsEnds) {
    form.focus(slider);
    for (const float expected : {0.45F, 0.4F, 0.35F, 0.3F, 0.25F, 0.2F, 0.15F, 0.1F, 0.05F, 0.0F, 0.0F}) {
        EXPECT_EQ(tap(Key::left), "Volume");
        EXPECT_EQ(volume, expected);
    }
    EXPECT_EQ(changes, 10);
    click(slider.area().corner() + Vec2{10, 10});
    EXPECT_EQ(changes, 10) << "a click on the name only takes the focus";
}

TEST_F(Fields, AChoiceGoesRound) {
    form.focus(choice);
    tap(Pad::left);
    EXPECT_EQ(level, 2);
    tap(Key::enter);
    EXPECT_EQ(level, 0);
    click({choice.area().right() - 12, choice.area().centre().y});
    EXPECT_EQ(level, 1);
    click({choice.area().right() - 150, choice.area().centre().y});
    EXPECT_EQ(level, 0);
}

TEST_F(Fields, I8TypingIsWantedOnlyWhileATextFieldHasTheFocus) {
    EXPECT_FALSE(form.text_field());
    send(TextEntered{"x"});
    EXPECT_EQ(tap(Key::up), "Name");
    EXPECT_TRUE(field.area().contains(form.text_field().value().centre()));
    EXPECT_EQ(name, "");
}

TEST_F(Fields, LettersAndAStrayMouseDoNotTakeTheFocusFromATextField) {
    form.focus(field);
    field.on_submit = [this] { pressed += "submit"; };
    for (const Key key : {Key::w, Key::s, Key::space}) EXPECT_EQ(tap(key), "Name");
    send(PointerMoved{toggle.area().centre()});
    EXPECT_EQ(tap(Key::enter), "Name");
    EXPECT_EQ(pressed, "submit");
}

TEST_F(Fields, TheCaretMovesAndErasesByCharactersAndWords) {
    type("one 两个 three");
    tap(Key::left_ctrl, Key::backspace);
    tap(Key::left);
    tap(Key::backspace);
    EXPECT_EQ(name, "one 两 ");
    tap(Key::home);
    tap(Key::del);
    tap(Key::left_ctrl, Key::right);
    type("!");
    EXPECT_EQ(name, "ne! 两 ");
}

TEST_F(Fields, ALetterAndItsAccentAreOneCharacter) {
    field.most_characters = 2;
    type("e\u0301a\u0308" + std::string(1'000'000, 'x'));
    tap(Key::backspace);
    EXPECT_EQ(name, "e\u0301");
}

TEST_F(Fields, ASelectionIsCopiedCutAndTypedOver) {
    type("héllo");
    tap(Key::left_shift, Key::left);
    tap(Key::left_shift, Key::left);
    tap(Key::left_ctrl, Key::c);
    EXPECT_EQ(clipboard, "lo");
    type("p");
    tap(Key::left_gui, Key::a);
    tap(Key::left_gui, Key::x);
    EXPECT_EQ(clipboard, "hélp");
    EXPECT_EQ(name, "");
}

TEST_F(Fields, AFieldThatStartedWithTheFocusDropsItsSelectionWhenThatLeaves) {
    toggle.enabled = slider.enabled = choice.enabled = false;
    add(panel, "next");
    name = "abc";
    tap(Key::left_ctrl, Key::a);
    EXPECT_EQ(field.selection(), "abc");
    EXPECT_EQ(tap(Key::down), "next");
    EXPECT_EQ(field.selection(), "");
}

TEST_F(Fields, ThePointerPlacesTheCaretAndSelects) {
    type("abc");
    const Rect area = form.text_field().value();
    drag({area.right() - 2, area.centre().y}, {area.x - 30, area.centre().y});
    EXPECT_EQ(field.selection(), "abc");
    click({area.x + 1, area.centre().y});
    type(">");
    EXPECT_EQ(name, ">abc");
}

TEST_F(Fields, ACompositionShowsButIsNotTheValueUntilItEnds) {
    type("a");
    const Frame before = draw();
    send(TextEntered{"ni hao", true});
    EXPECT_FALSE(draw() == before);
    tap(Key::backspace);
    EXPECT_EQ(tap(Key::down), "Name");
    EXPECT_EQ(name, "a");
    send(TextEntered{"你好"});
    EXPECT_EQ(name, "a你好");
}

TEST_F(Fields, APasteBecomesOneLineAndStopsAtTheLimit) {
    type("\tone\r\ntwo\r\n");
    EXPECT_EQ(name, "one two");
    field.most_characters = 9;
    type("一二三");
    EXPECT_EQ(name, "one two一二");
}

TEST_F(Fields, TheValueMayChangeFromOutside) {
    type("abcd");
    name = "你好";
    type("!");
    EXPECT_EQ(name, "你!好");
}

TEST_F(Fields, AGamepadSpellsAName) {
    form.focus(field);
    for (const Pad button : {Pad::south, Pad::down, Pad::right, Pad::down, Pad::down, Pad::up, Pad::right, Pad::left})
        tap(button);
    EXPECT_EQ(name, "Bb");
    tap(Pad::east);
    EXPECT_EQ(tap(Pad::up), "Level");
}

} // namespace
} // namespace gr::ui
