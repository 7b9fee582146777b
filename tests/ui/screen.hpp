#pragma once

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/input/devices.hpp>
#include <greenroom/ui/fields.hpp>
#include <greenroom/ui/form.hpp>
#include <greenroom/ui/widgets.hpp>

#include <gtest/gtest.h>

namespace gr::ui {

/// An empty form, and a player.
struct OnScreen : testing::Test {
    Button& add(Container& box, const std::string& name) {
        return box.add<Button>(name, [this, name] { pressed += name; });
    }
    void send(const Event& event) {
        devices.apply(event, [this](const InputEvent& input) { return form.handle(input); });
    }
    /// Returns the label that has the focus afterwards.
    std::string_view tap(Control control) {
        send(ControlChanged{control, true});
        send(ControlChanged{control, false});
        return form.focused()->label();
    }
    void tap(Key modifier, Key key) {
        send(ControlChanged{modifier, true});
        tap(key);
        send(ControlChanged{modifier, false});
    }
    void drag(Vec2 from, Vec2 to) {
        send(PointerMoved{from});
        send(ControlChanged{Mouse::left, true});
        send(PointerMoved{mix(from, to, 0.5F)});
        send(PointerMoved{to});
        send(ControlChanged{Mouse::left, false});
    }
    void click(Vec2 at) { drag(at, at); }
    /// Which also lays it out.
    Frame draw() {
        Frame frame;
        {
            Canvas canvas(frame, {screen}, typesetter);
            form.draw(canvas);
        }
        return frame;
    }
    void go_to(const Widget& widget) {
        const auto route = form.route_to(widget);
        for (const Action& direction : route.value()) tap(direction.defaults()[0]);
    }
    static bool inside(const Widget& widget, const Rect& area) {
        return area.grown(0.01F).contains(widget.area().corner()) &&
               area.grown(0.01F).contains(widget.area().corner() + widget.area().size());
    }

    Theme theme;
    Typesetter typesetter;
    Strings strings;
    Vec2i screen{640, 360};
    Devices devices;
    Form form{theme, typesetter, strings, screen};
    Panel& panel = form.panel();
    std::string pressed;
};

} // namespace gr::ui
