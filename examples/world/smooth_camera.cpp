// A slow pan over pixel art. By whole pixels it stutters; by the window's pixels it glides. Space switches.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/world.hpp>

constexpr gr::Action toggle{"toggle", gr::Key::space, gr::Pad::south};

struct Pan : gr::Scene {
    gr::Asset<gr::Image> tree = load<gr::Image>("tree.png");
    gr::World world;

    explicit Pan(gr::Context& game) : Scene(game) {
        world.map.background = gr::rgb(0x5b8fd0);
        world.camera.subpixel = true;
        world.camera.target = world.add(gr::Position{{0, -60}}, gr::Motion{{4, 0}});
        expose("subpixel", [this] { return world.camera.subpixel; });
    }
    void enter() override {
        for (int i = -4; i < 100; ++i) world.add(gr::Position{{static_cast<float>(i) * 100, 0}}, gr::Sprite(*tree));
    }
    void update(const gr::Tick& tick) override {
        if (tick.input.pressed(toggle)) world.camera.subpixel = !world.camera.subpixel;
        world.step(tick);
    }
    void draw(gr::Canvas& canvas) const override {
        world.draw(canvas);
        canvas.text(world.camera.subpixel ? "Space: move by whole pixels" : "Space: move smoothly", {12, 8});
    }
};

int main(int argc, char** argv) { return gr::run<Pan>(argc, argv, {.name = "Smooth camera"}); }
