// A title, a level select and a game, with Escape leading back through each.
#include <greenroom/greenroom.hpp>

namespace {

class Level : public gr::Scene {
public:
    Level(gr::Context& game, int number) : Scene(game, {.phase = gr::Phase::playing}), number_(number) {
        expose("level", [this] { return number_; });
    }

private:
    void update(const gr::Tick& tick) override {
        if (tick.input.pressed(gr::menu::back)) close();
        x_ += 40 * static_cast<float>(number_) * tick.dt();
        if (x_ > 640) x_ -= 640;
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.cover(gr::rgb(0x16324f));
        canvas.circle({x_, 220}, 16, gr::rgb(0xffc857));
        canvas.text(gr::format("Level {}. Escape goes back.", number_), {320, 120}, {.origin = gr::anchor::centre});
    }

    int number_;
    float x_ = 0;
};

struct Levels : gr::MenuScene {
    explicit Levels(gr::Context& game) : MenuScene(game, "Choose a level", {.draw_below = false}) {
        for (const int number : {1, 2, 3})
            button(gr::format("Level {}", number), [this, number] { push<Level>(number); });
        remember_focus();
    }
};

struct Title : gr::MenuScene {
    explicit Title(gr::Context& game) : MenuScene(game, "Menus") {
        button("Play", [this] { push<Levels>(); });
        button("Quit", [this] { close(); });
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Title>(argc, argv, {.name = "Menus"}); }
