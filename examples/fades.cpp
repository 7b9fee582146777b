// Every request can take a transition: one of the four that come ready, or your own.
#include <greenroom/greenroom.hpp>

namespace {

using namespace gr::literals;

/// Bars close over the old scene and open on the new.
gr::Transition shutters() {
    return gr::transition(250ms, 250ms, [](gr::Canvas& canvas, const gr::TransitionView& view) {
        const gr::Vec2 size = canvas.size();
        const float closed = view.revealing ? 1 - view.progress : view.progress;
        canvas.picture(view.now, gr::Rect::at({}, size));
        for (int bar = 0; bar < 8; ++bar)
            canvas.fill({0, static_cast<float>(bar) * size.y / 8, size.x, closed * size.y / 8}, gr::black);
    });
}

class Room : public gr::MenuScene {
public:
    explicit Room(gr::Context& game, int number = 1) : MenuScene(game, gr::format("Room {}", number)), number_(number) {
        way_out("Fade", gr::fade(500ms));
        way_out("Cross-fade", gr::cross_fade(500ms));
        way_out("Slide", gr::slide(500ms, gr::Direction::left));
        way_out("Wipe", gr::wipe(500ms, gr::Direction::down));
        way_out("Shutters", shutters());
        expose("room", [this] { return number_; });
    }

private:
    void way_out(const gr::Text& name, const gr::Transition& transition) {
        button(name, [this, transition] { replace<Room>(transition, number_ + 1); });
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.cover(number_ % 2 == 0 ? gr::rgb(0xb5543c) : gr::rgb(0x2f6690));
        form().draw(canvas);
    }

    int number_;
};

} // namespace

int main(int argc, char** argv) { return gr::run<Room>(argc, argv, {.name = "Fades"}); }
