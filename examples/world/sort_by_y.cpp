// Seen from above, what stands lower is in front: walk the rabbit around the trees.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/world.hpp>

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right};
constexpr gr::Action go_up{"up", gr::Key::up, gr::Pad::up};
constexpr gr::Action go_down{"down", gr::Key::down, gr::Pad::down};

struct Wood : gr::Scene {
    gr::Asset<gr::Image> pine = load<gr::Image>("snowy_pine.png");
    gr::Asset<gr::Image> rabbit = load<gr::Image>("snow_rabbit.png");
    gr::World world;
    gr::Entity walker = gr::no_entity;

    explicit Wood(gr::Context& game) : Scene(game) {}

    void enter() override {
        world.sort_by_y = true;
        world.map.background = gr::rgb(0xb9cfe8);
        walker = world.add(gr::Position{{320, 200}}, gr::Motion{}, gr::Sprite(*rabbit));
        for (int i = 0; i < 50; ++i)
            world.add(gr::Position{{random().between(0.F, 640.F), random().between(20.F, 400.F)}}, gr::Sprite(*pine));
        expose("y", [this] { return gr::snap(world.get<gr::Position>(walker).now.y); });
    }
    void update(const gr::Tick& tick) override {
        const gr::Vec2 way{tick.input.axis(go_left, go_right), tick.input.axis(go_up, go_down)};
        world.get<gr::Motion>(walker).velocity = way / std::max(gr::length(way), 1.F) * 90;
        world.step(tick);
    }
    void draw(gr::Canvas& canvas) const override { world.draw(canvas); }
};

int main(int argc, char** argv) { return gr::run<Wood>(argc, argv, {.name = "Sorting by y"}); }
