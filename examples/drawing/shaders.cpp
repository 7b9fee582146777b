// A shader on one sprite, and another on the whole screen. Edit either .frag file while it runs.
#include <greenroom/greenroom.hpp>

namespace {

struct Shaded : gr::Scene {
    gr::Asset<gr::Image> hero = load<gr::Image>("hero.png");
    gr::Asset<gr::Shader> outline = load<gr::Shader>("outline.frag");
    gr::Asset<gr::Shader> water = load<gr::Shader>("water.frag");
    float seconds = 0;

    using Scene::Scene;

    void update(const gr::Tick& tick) override { seconds += tick.dt(); }

    void draw(gr::Canvas& canvas) const override {
        canvas.with_shader(*outline, {{"color", gr::rgb(0xffd040)}},
                           [&] { canvas.sprite(*hero, {160, 108}, {.origin = gr::anchor::bottom, .scale = {3, 3}}); });
        canvas.effect(*water, {{"level", 0.6F}, {"seconds", seconds}});
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Shaded>(argc, argv, {.name = "Shaders", .size = {320, 180}, .background = gr::rgb(0x406080)});
}
