// The same image with hard texels, for pixel art, and with smooth ones, for painted art.
#include <greenroom/greenroom.hpp>

namespace {

struct Enlarged : gr::Scene {
    gr::Asset<gr::Image> hero = load<gr::Image>("hero.png");

    using Scene::Scene;

    void draw(gr::Canvas& canvas) const override {
        const gr::SpriteStyle large{.origin = gr::anchor::centre, .scale = {5, 5}};
        canvas.sprite(*hero, {80, 90}, large);
        canvas.sprite(hero->sampled(gr::Sampling::smooth), {240, 90}, large);
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Enlarged>(argc, argv, {.name = "Sampling", .size = {320, 180}, .background = gr::rgb(0x406080)});
}
