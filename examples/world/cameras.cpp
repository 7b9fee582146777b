// Three cameras on one world: a half of the screen for each player, and a minimap. Move with A and D, and the arrows.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/world.hpp>

constexpr gr::Action one_left{"one left", gr::Key::a};
constexpr gr::Action one_right{"one right", gr::Key::d};
constexpr gr::Action two_left{"two left", gr::Key::left};
constexpr gr::Action two_right{"two right", gr::Key::right};

struct Race : gr::Scene {
    gr::Asset<gr::Image> pine = load<gr::Image>("snowy_pine.png");
    gr::Asset<gr::Image> rabbit = load<gr::Image>("snow_rabbit.png");
    gr::Asset<gr::Image> cart = load<gr::Image>("mine_cart.png");
    gr::World world;
    gr::FollowCamera& one = world.camera;
    gr::FollowCamera& two = world.add_camera();
    gr::FollowCamera& minimap = world.add_camera();

    explicit Race(gr::Context& game) : Scene(game) {}

    void enter() override {
        world.map.background = gr::rgb(0xb9cfe8);
        for (int i = -12; i <= 12; ++i)
            world.add(gr::Position{{static_cast<float>(i) * 50, random().between(-70.F, -30.F)}}, gr::Sprite(*pine));
        one.target = world.add(gr::Position{{-40, 0}}, gr::Motion{}, gr::Sprite(*rabbit));
        two.target = world.add(gr::Position{{40, 0}}, gr::Motion{}, gr::Sprite(*cart));
        minimap.zoom = 0.25F;
        minimap.look_at({0, -70});
        expose("apart", [this] { return gr::snap(two.view({}).centre.x - one.view({}).centre.x); });
    }
    void update(const gr::Tick& tick) override {
        world.get<gr::Motion>(one.target).velocity.x = 120 * tick.input.axis(one_left, one_right);
        world.get<gr::Motion>(two.target).velocity.x = 120 * tick.input.axis(two_left, two_right);
        world.step(tick);
    }
    void draw(gr::Canvas& canvas) const override {
        canvas.with_viewport({0, 0, 319, 360}, [&] { world.draw(canvas, one); });
        canvas.with_viewport({321, 0, 319, 360}, [&] { world.draw(canvas, two); });
        constexpr gr::Rect corner{160, 300, 320, 48};
        canvas.with_viewport(corner, [&] { world.draw(canvas, minimap); });
        canvas.outline(corner.grown(2), gr::black, 2);
    }
};

int main(int argc, char** argv) { return gr::run<Race>(argc, argv, {.name = "Cameras"}); }
