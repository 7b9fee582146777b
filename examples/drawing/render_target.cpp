// Lamps are drawn into an image of their own, which then darkens the room wherever they do not reach.
#include <greenroom/greenroom.hpp>

namespace {

struct Cellar : gr::Scene {
    gr::Asset<gr::Image> bricks = load<gr::Image>("bricks.png");
    gr::Asset<gr::Image> glow = load<gr::Image>("glow.png");
    float seconds = 0;

    using Scene::Scene;

    void update(const gr::Tick& tick) override { seconds += tick.dt(); }

    void draw(gr::Canvas& canvas) const override {
        for (int i = 0; i < 60; ++i) canvas.sprite(*bricks, gr::Vec2(gr::Vec2i{i % 10, i / 10} * 32));

        const auto lamp = [&](gr::Vec2 at, gr::Color color) {
            canvas.sprite(glow->sampled(gr::Sampling::smooth), at,
                          {.origin = gr::anchor::centre, .scale = {3, 3}, .tint = color, .blend = gr::Blend::add});
        };
        const gr::Image light = canvas.render({.size = {320, 180}, .background = gr::rgb(0x202040)}, [&] {
            lamp({90, 90}, gr::rgb(0xffe0a0));
            lamp({220 + 50 * std::sin(seconds), 90}, gr::rgb(0x80c0ff));
        });
        canvas.sprite(light, {0, 0}, {.blend = gr::Blend::multiply});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Cellar>(argc, argv, {.name = "Render target", .size = {320, 180}}); }
