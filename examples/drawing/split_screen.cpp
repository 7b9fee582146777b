// One world through three cameras: one for each runner, and a minimap.
#include <greenroom/greenroom.hpp>

namespace {

struct Race : gr::Scene {
    gr::Asset<gr::Image> bricks = load<gr::Image>("bricks.png");
    gr::Asset<gr::Image> hero = load<gr::Image>("hero.png");
    gr::Vec2 first{100, 0};
    gr::Vec2 second{500, 0};

    using Scene::Scene;

    void update(const gr::Tick& tick) override {
        first.x = std::fmod(first.x + 50 * tick.dt(), 640.0F);
        second.x = std::fmod(second.x + 30 * tick.dt(), 640.0F);
    }

    void draw_world(gr::Canvas& canvas) const {
        canvas.cover(gr::rgb(0x406080));
        for (int i = 0; i < 20; ++i) canvas.sprite(*bricks, gr::Vec2(gr::Vec2i{i * 32, 0}));
        canvas.sprite(*hero, first, {.origin = gr::anchor::bottom});
        canvas.sprite(*hero, second, {.origin = gr::anchor::bottom, .tint = gr::rgb(0xffd040)});
    }

    void draw(gr::Canvas& canvas) const override {
        const auto view = [&](const gr::Rect& area, const gr::Camera& camera) {
            canvas.with_viewport(area, [&] {
                canvas.set_camera(camera);
                draw_world(canvas);
            });
        };
        view({0, 0, 159, 150}, {.centre = first, .zoom = 2});
        view({161, 0, 159, 150}, {.centre = second, .zoom = 2});
        view({0, 152, 320, 28}, {.centre = {320, -12}, .zoom = 0.5F});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Race>(argc, argv, {.name = "Split screen", .size = {320, 180}}); }
