// A sprite that is hit flashes in a colour, and keeps its shape. Press Space.
#include <greenroom/greenroom.hpp>

namespace {

constexpr gr::Action hit{"hit", gr::Key::space, gr::Pad::south};

struct Flash : gr::Scene {
    gr::Asset<gr::Image> hero = load<gr::Image>("hero.png");
    float hurt = 1;

    using Scene::Scene;

    void update(const gr::Tick& tick) override {
        hurt = tick.input.pressed(hit) ? 1 : gr::approach(hurt, 0, tick.dt());
    }

    void draw(gr::Canvas& canvas) const override {
        const gr::Color flash = gr::rgb(0xff3030).faded(hurt);
        canvas.sprite(*hero, {160, 90}, {.origin = gr::anchor::centre, .scale = {4, 4}, .flash = flash});
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Flash>(argc, argv, {.name = "Flash", .size = {320, 180}, .background = gr::rgb(0x406080)});
}
