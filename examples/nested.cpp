// A stack inside a scene: a phone with screens of its own, which pauses with the street around it.
#include <greenroom/greenroom.hpp>

namespace {

using namespace gr::literals;

constexpr gr::Action pause_game{"pause", gr::Key::p, gr::Pad::start};

/// The street owns it, so it is there for every screen of the phone.
struct Inbox {
    int unread = 0;
};

struct Messages : gr::MenuScene {
    explicit Messages(gr::Context& game) : MenuScene(game, "Messages", {.draw_below = false}) {
        label(gr::format("{} new", std::exchange(shared<Inbox>().unread, 0)));
        button("Back", [this] { close(gr::slide(200ms, gr::Direction::right)); });
    }
};

struct Home : gr::MenuScene {
    explicit Home(gr::Context& game) : MenuScene(game, "Phone") {
        button("Messages", [this] { push<Messages>(gr::slide(200ms)); });
    }
};

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
    }
};

class Street : public gr::Scene {
public:
    explicit Street(gr::Context& game) : Scene(game) {
        phone_.push<Home>();
        every(1s, [this] { ++inbox_.unread; });
        pause_with<Pause>(pause_game);
        expose("phone", [this] { return phone_.names(); });
        expose("unread", [this] { return inbox_.unread; });
    }

private:
    void draw(gr::Canvas& canvas) const override {
        canvas.cover(gr::rgb(0x3d5a6c));
        canvas.text(gr::format("{} unread. P pauses.", inbox_.unread), {16, 12});
        phone_.draw(canvas, {304, 164, 320, 180});
    }

    Inbox& inbox_ = share<Inbox>();
    gr::Stack& phone_ = nest();
};

} // namespace

int main(int argc, char** argv) { return gr::run<Street>(argc, argv, {.name = "Nested"}); }
