#include "screen.hpp"

namespace gr::ui {
namespace {

/// Counts the work that is done on it.
struct Counted : Button {
    Counted(Text words, int& counter) : Button(std::move(words), {}), count(&counter) {}
    Vec2 measure(const Look& look, float room) const override { return ++*count, Button::measure(look, room); }
    void place(const Look& look, const Rect& area) override { ++*count, Button::place(look, area); }
    void draw(Canvas& canvas, const Look& look) const override { ++*count, Button::draw(canvas, look); }
    bool takes_focus() const override { return ++*count, true; }

    int* count;
};

/// A heading, a list of a hundred rows and a button.
struct Listing : OnScreen {
    Listing() {
        for (int i = 0; i < 100; ++i) add(list, std::to_string(i));
        draw();
    }

    Label& heading = panel.add<Label>("Levels");
    List& list = panel.add<List>(20);
    Button& back = add(panel, "back");
    float pitch = theme.control_height() + theme.gap;
};

TEST_F(Listing, TheListGivesWaySoThatTheRestStaysOnScreen) {
    EXPECT_EQ(panel.range(), 0);
    EXPECT_GT(list.range(), 0);
    EXPECT_TRUE(inside(heading, panel.area()) && inside(back, panel.area()));
    EXPECT_TRUE(inside(panel, Rect::at({}, Vec2(screen))));
}

TEST_F(Listing, TheFocusStaysInViewEvenWhenTheTextGrows) {
    for (const char* row : {"57", "99", "3", "0"}) {
        go_to(*form.find(row));
        for (const float scale : {1.0F, 1.5F}) {
            theme.text_scale = scale;
            draw();
            EXPECT_TRUE(inside(*form.find(row), list.area())) << row;
        }
    }
}

TEST_F(Listing, PageKeysAndShouldersMoveByWhatShows) {
    const auto page = std::to_string(static_cast<int>(list.area().height / pitch));
    EXPECT_EQ(tap(Key::page_down), page);
    EXPECT_EQ(tap(Pad::left_shoulder), "0");
}

TEST_F(Listing, TheWheelScrollsAndAClickHitsWhatShows) {
    send(WheelTurned{{0, 10}});
    click(list.area().corner() + Vec2{5, 5});
    click(heading.area().centre()); // rows lie here too, out of sight
    EXPECT_EQ(pressed, "10");
    send(WheelTurned{{0, -1000}});
    draw();
    EXPECT_EQ(list.offset(), 0);
}

TEST_F(Listing, DraggingScrollsAndIsNoClick) {
    drag(list.area().centre(), list.area().centre() - Vec2{2, 70});
    EXPECT_EQ(list.offset(), 70);
    drag(list.thumb(theme).centre(), {list.thumb(theme).x, 1000});
    EXPECT_EQ(list.offset(), list.range());
    EXPECT_EQ(pressed, "");
}

TEST_F(Listing, DrawingLeavesNoMarkOnWhereItHasScrolled) {
    form.focus(*form.find("90"));
    draw();
    form.focus(*form.find("4"));
    draw();
    EXPECT_EQ(list.offset(), 0);
}

TEST_F(Listing, AFrameAndAKeyCostTheSameWithTenThousandRowsAsWithAHundred) {
    const auto work_with = [this](int rows) {
        int count = 0;
        list.clear();
        for (int i = 0; i < rows; ++i) list.add<Counted>(std::to_string(i), count);
        form.focus(*list.children()[rows - 30]);
        tap(Key::down);
        count = 0;
        tap(Key::down);
        draw();
        return count;
    };
    EXPECT_EQ(work_with(10'000), work_with(100));
}

using TallPanel = OnScreen;

TEST_F(TallPanel, ItScrollsToKeepTheFocusInView) {
    for (int i = 0; i < 30; ++i) add(panel, std::to_string(i));
    for (int i = 1; i <= 31; ++i) {
        EXPECT_EQ(tap(Key::down), std::to_string(i % 30));
        EXPECT_TRUE(inside(*form.focused(), panel.area())) << i;
    }
    EXPECT_TRUE(inside(panel, Rect::at({}, Vec2(screen))));
}

TEST_F(TallPanel, TheKeysScrollThroughTextThatTakesNoFocus) {
    auto& text = panel.add<Scroll>();
    text.add<Label>(std::string(40, '\n') + "The end");
    add(panel, "OK");
    for (int i = 0; i < 40; ++i) tap(Pad::down);
    EXPECT_GT(text.range(), 300);
    EXPECT_EQ(text.offset(), text.range());
}

TEST_F(TallPanel, ADragDownOverASliderScrollsAndOneAlongItSlides) {
    float value = 0;
    const auto& slider = panel.add<Slider>("Volume", value);
    for (int i = 0; i < 30; ++i) add(panel, "filler");
    draw();
    const Vec2 on_track{slider.area().right() - 80, slider.area().centre().y};
    drag(on_track, on_track - Vec2{0, 10});
    EXPECT_EQ(value, 0);
    drag(on_track - Vec2{0, 10}, on_track + Vec2{200, 40});
    EXPECT_EQ(value, 1);
    EXPECT_EQ(panel.offset(), 10);
}

using Clipping = OnScreen;

TEST_F(Clipping, IsToldOfWhereItIsNotMeant) {
    std::string heard;
    typesetter.on_clipped = [&](std::string_view text) { heard += text; };
    auto& scroll = panel.add<Scroll>();
    for (int i = 0; i < 40; ++i) add(scroll, "Scrolled");
    draw();
    EXPECT_EQ(heard, "");

    Frame frame;
    Canvas canvas(frame, {screen, screen * 2}, typesetter);
    const Look look{theme, typesetter, strings};
    look.write(canvas, "Shrunk to fit", {0, 0, 60, 14}, {});
    look.write(canvas, "Far too many words", {0, 0, 20, 14}, {});
    canvas.text("Corner", Vec2(screen), {.origin = anchor::bottom_right});
    canvas.text(", edge", {630, 0});
    canvas.set_camera(Camera{});
    canvas.text("World", {310, 0});
    EXPECT_EQ(heard, "Far too many words, edge");
}

} // namespace
} // namespace gr::ui
