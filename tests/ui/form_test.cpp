#include <greenroom/draw/typesetter.hpp>
#include <greenroom/input/devices.hpp>
#include <greenroom/ui/form.hpp>
#include <greenroom/ui/widgets.hpp>

#include <gtest/gtest.h>

namespace gr::ui {
namespace {

/// One button, a row of two, a disabled one and a last one.
struct Menu : testing::Test {
    Button& add(Box& box, const std::string& name) {
        return box.add<Button>(name, [this, name] { pressed += name; });
    }
    void send(const Event& event) {
        devices.apply(event, [this](const InputEvent& input) { return form.handle(input); });
    }
    std::string_view tap(Control control) {
        send(ControlChanged{control, true});
        send(ControlChanged{control, false});
        return form.focused()->label();
    }
    Menu() {
        off.enabled = false;
        send(PointerMoved{{-1, -1}}); // lays it out
    }

    Theme theme;
    Typesetter typesetter;
    Vec2i screen{640, 360};
    Devices devices;
    Strings strings;
    Form form{theme, typesetter, strings, screen};
    std::string pressed;

    Label& note = form.panel().add<Label>("Pick one");
    Button& first = add(form.panel(), "first");
    Row& row = form.panel().add<Row>();
    Button& yes = add(row, "yes");
    Button& no = add(row, "no");
    Button& off = add(form.panel(), "off");
    Button& last = add(form.panel(), "last");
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
            const auto route = form.route_to(*to);
            for (const Action& direction : route.value()) tap(direction.defaults()[0]);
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
        EXPECT_LE(length(form.panel().area().centre() - Vec2(size) / 2), 1);
        const std::array<const Widget*, 6> all{&note, &first, &yes, &no, &off, &last};
        for (const Widget* a : all) {
            EXPECT_EQ(a->area().clipped(Rect::at({}, Vec2(size))), a->area());
            for (const Widget* b : all) EXPECT_EQ(a->area().overlaps(b->area()), a == b);
        }
    }
}

} // namespace
} // namespace gr::ui
