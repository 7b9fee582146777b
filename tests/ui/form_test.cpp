#include "screen.hpp"

#include <greenroom/core/rng.hpp>

namespace gr::ui {
namespace {

/// One button, a row of two, a disabled one and a last one.
struct Menu : OnScreen {
    Menu() {
        off.enabled = false;
        draw();
    }

    Label& note = panel.add<Label>("Pick one");
    Button& first = add(panel, "first");
    Row& row = panel.add<Row>();
    Button& yes = add(row, "yes");
    Button& no = add(row, "no");
    Button& off = add(panel, "off");
    Button& last = add(panel, "last");
};

TEST_F(Menu, M1DirectionsStayInsideWrapAndSkipWhatIsDisabled) {
    EXPECT_EQ(tap(Key::left), "first");
    EXPECT_EQ(tap(Key::down), "yes");
    EXPECT_EQ(tap(Pad::right), "no");
    EXPECT_EQ(tap(Key::d), "yes");
    EXPECT_EQ(tap(Key::s), "last");
    EXPECT_EQ(tap(Key::down), "first");
    EXPECT_EQ(tap(Key::up), "last");
    tap(Pad::south);
    EXPECT_EQ(pressed, "last");
}

TEST_F(Menu, EveryWidgetHasARouteThatReachesIt) {
    for (Widget* from : form.focusable()) {
        for (const Widget* to : form.focusable()) {
            form.focus(*from);
            go_to(*to);
            EXPECT_EQ(form.focused(), to);
        }
    }
    EXPECT_FALSE(form.route_to(off));
}

TEST_F(Menu, AClickIsAPressAndAReleaseOnOneButton) {
    send(PointerMoved{no.area().centre()});
    EXPECT_EQ(tap(Mouse::left), "no");

    send(ControlChanged{Mouse::left, true});
    send(PointerMoved{yes.area().centre()});
    send(ControlChanged{Mouse::left, false});
    send(ControlChanged{Mouse::left, true});
    send(WindowChange::blur);
    send(PointerMoved{off.area().centre()});
    tap(Mouse::left);
    EXPECT_EQ(pressed, "no");
}

TEST_F(Menu, TheFocusLeavesAWidgetThatIsHidden) {
    form.focus(no);
    row.visible = false;
    EXPECT_EQ(form.focused(), &first);
    EXPECT_EQ(tap(Key::down), "last");
}

TEST_F(Menu, ItIsCentredWithNothingOverlappingAndLongTextWraps) {
    const float one_line = note.area().height;
    std::string words = "Pick one";
    for (int i = 0; i < 8; ++i) words += " and a good many more words";
    note.text = words;
    for (const Vec2i size : {Vec2i{640, 360}, Vec2i{300, 500}}) {
        screen = size;
        tap(Key::f1);
        EXPECT_GT(note.area().height, 2 * one_line);
        EXPECT_LE(length(panel.area().centre() - Vec2(size) / 2), 1);
        const std::array<const Widget*, 6> all{&note, &first, &yes, &no, &off, &last};
        for (const Widget* a : all) {
            EXPECT_EQ(a->area().clipped(Rect::at({}, Vec2(size))), a->area());
            for (const Widget* b : all) EXPECT_EQ(a->area().overlaps(b->area()), a == b);
        }
    }
}

TEST_F(Menu, AHeldDirectionRepeats) {
    send(ControlChanged{Pad::down, true});
    devices.advance(Devices::repeat_delay, [this](const InputEvent& input) { return form.handle(input); });
    EXPECT_EQ(form.focused(), &last);
}

TEST_F(Menu, ItCuesEachMoveOfTheFocusAndEachClick) {
    std::string cues;
    form.on_cue = [&](Cue cue) { cues += cue == Cue::focus ? 'f' : 'c'; };
    tap(Key::left);
    tap(Key::down);
    tap(Key::enter);
    click(last.area().centre());
    EXPECT_EQ(cues, "fcfc");
}

TEST_F(Menu, AButtonMayClearTheContainerThatItIsIn) {
    const std::string name(100, 'x');
    form.focus(row.add<Button>("rebuild", [this, name] {
        row.clear();
        pressed = name;
    }));
    EXPECT_EQ(tap(Key::enter), "first");
    EXPECT_EQ(pressed, name);
}

TEST_F(Menu, EachStateOfAButtonHasItsOwnLook) {
    std::vector<Frame> looks{draw()};
    send(PointerMoved{last.area().centre()});
    looks.push_back(draw());
    send(ControlChanged{Mouse::left, true});
    looks.push_back(draw());
    last.enabled = false;
    looks.push_back(draw());
    for (const Frame& look : looks) EXPECT_EQ(std::ranges::count(looks, look), 1);
}

using Layout = OnScreen;

TEST_F(Layout, AGridKeepsItsColumnAndEndsOnAShortLine) {
    auto& grid = panel.add<Grid>(3);
    for (const char name : std::string_view("abcdefg")) add(grid, {name});
    EXPECT_EQ(tap(Key::right), "b");
    EXPECT_EQ(tap(Key::down), "e");
    EXPECT_EQ(tap(Key::down), "g");
    EXPECT_EQ(tap(Key::left), "f");
    const Rect a = form.find("a")->area();
    EXPECT_EQ(form.find("e")->area(), a.moved(a.size() + Vec2{theme.gap, theme.gap}));
}

TEST_F(Layout, AnchorsPlaceAChildAndForgetItOnceCleared) {
    panel.narrowest = 32;
    auto& anchors = panel.add<Anchors>();
    const auto& left = anchors.add_at<Label>(anchor::left, "a");
    draw();
    EXPECT_EQ(left.area().x, anchors.area().x);

    anchors.clear();
    const auto& plain = anchors.add<Label>("a");
    draw();
    EXPECT_NEAR(plain.area().centre().x, anchors.area().centre().x, 1);
}

TEST_F(Layout, ARowSharesItsWidthByWeight) {
    panel.narrowest = 32;
    auto& row = panel.add<Row>();
    add(row, "fixed").weight = 0;
    const Button& one = add(row, "one");
    Button& two = add(row, "two");
    two.weight = 2;
    draw();
    EXPECT_EQ(form.find("fixed")->area().width, theme.control_size.x);
    EXPECT_FLOAT_EQ(two.area().width, 2 * one.area().width);
    EXPECT_FLOAT_EQ(two.area().right(), panel.area().right());
}

TEST_F(Layout, AnAnchoredWidgetKeepsToItsCornerAndCanBeReached) {
    add(panel, "play");
    const auto& corner = form.screen().add_at<Button>(anchor::bottom_right, "about", [this] { pressed = "about"; });
    screen = {800, 600};
    EXPECT_EQ(tap(Key::down), "about");
    EXPECT_EQ((Vec2{corner.area().right(), corner.area().bottom()}), (Vec2{792, 592}));
    click(corner.area().centre());
    EXPECT_EQ(pressed, "about");
}

/// Any nesting of containers, buttons and sliders, of which some are hidden or disabled.
void fill_at_random(Container& box, Rng& rng, float& value, int depth) {
    for (int left = 1 + static_cast<int>(rng.below(4)); left > 0; --left) {
        const auto kind = rng.below(depth > 0 ? 8 : 4);
        Widget* widget = nullptr;
        if (kind < 3) widget = &box.add<Button>("button", Handler<>());
        if (kind == 3) widget = &box.add<Slider>("slider", value);
        if (kind == 4) widget = &box.add<Row>();
        if (kind == 5) widget = &box.add<Column>();
        if (kind == 6) widget = &box.add<Grid>(2);
        if (kind == 7) widget = &box.add<List>(2);
        if (kind > 3) fill_at_random(static_cast<Container&>(*widget), rng, value, depth - 1);
        widget->enabled = rng.below(6) != 0;
        widget->visible = rng.below(10) != 0;
    }
}

TEST_F(Layout, InAnyNestingTheKeysReachEveryWidgetWithoutChangingAValue) {
    float value = 0.5F;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rng rng(seed);
        panel.clear();
        fill_at_random(panel, rng, value, 2);
        for (const Widget* goal : form.focusable()) {
            ASSERT_TRUE(form.route_to(*goal)) << seed;
            go_to(*goal);
            ASSERT_EQ(form.focused(), goal) << seed;
        }
    }
    EXPECT_EQ(value, 0.5F);
}

} // namespace
} // namespace gr::ui
