// A slow camera on pixel art. The upper one jumps by logical pixels, and the lower one glides by the window's.
#include <greenroom/greenroom.hpp>

namespace {

struct Drift : gr::Scene {
    gr::Asset<gr::Image> bricks = load<gr::Image>("bricks.png");
    float x = 0;

    using Scene::Scene;

    void update(const gr::Tick& tick) override { x = std::fmod(x + 4 * tick.dt(), 32.0F); }

    void draw_wall(gr::Canvas& canvas) const {
        for (int i = -5; i < 7; ++i) canvas.sprite(*bricks, gr::Vec2(gr::Vec2i{i * 32, 0}));
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.set_camera(gr::Camera{.centre = {x, 40}});
        draw_wall(canvas);
        canvas.set_camera(gr::Camera{.centre = {x, -8}, .subpixel = true});
        draw_wall(canvas);
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Drift>(argc, argv, {.name = "Sub-pixel camera", .size = {320, 180}}); }
