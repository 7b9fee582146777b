// A sprite flashes when it is hit, and the world ends the flash. Space hits the cart.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/world.hpp>

constexpr gr::Action hit{"hit", gr::Key::space, gr::Pad::south};

struct Target : gr::Scene {
    gr::Asset<gr::Image> picture = load<gr::Image>("mine_cart.png");
    gr::World world;
    gr::Entity cart = gr::no_entity;

    explicit Target(gr::Context& game) : Scene(game) {}

    void enter() override {
        cart = world.add(gr::Position{{0, 16}}, gr::Sprite(*picture));
        world.camera.zoom = 4;
        world.camera.look_at({});
        expose("flashing", [this] { return world.find<gr::Flash>(cart) != nullptr; });
    }
    void update(const gr::Tick& tick) override {
        world.step(tick);
        if (tick.input.pressed(hit)) world.set(cart, gr::Flash{});
    }
    void draw(gr::Canvas& canvas) const override {
        world.draw(canvas);
        canvas.text("Press Space", {320, 290}, {.origin = gr::anchor::centre});
    }
};

int main(int argc, char** argv) { return gr::run<Target>(argc, argv, {.name = "Hit flash"}); }
