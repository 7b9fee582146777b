#include <greenroom/greenroom.hpp>

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left, gr::Pad::stick_left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right, gr::Pad::stick_right};

class Level : public gr::Scene {
public:
    explicit Level(gr::Context& game) : Scene(game) {
        expose("x", [this] { return hero_.x; });
    }

private:
    void update(const gr::Tick& tick) override {
        hero_.x += 300 * tick.input.axis(go_left, go_right) * tick.dt();
        hero_.x = std::clamp(hero_.x, 16.F, 624.F);
    }

    void draw(gr::Canvas& canvas) const override { canvas.circle(hero_, 12, gr::rgb(0xffd97a)); }

    gr::Vec2 hero_{320, 320};
};

int main(int argc, char** argv) {
    return gr::run<Level>(argc, argv, {.name = "Sparks", .background = gr::rgb(0x171a38)});
}
