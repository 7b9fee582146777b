// Light adds up, and coloured glass multiplies.
#include <greenroom/greenroom.hpp>

namespace {

struct Blending : gr::Scene {
    using Scene::Scene;

    void draw(gr::Canvas& canvas) const override {
        canvas.fill({0, 0, 160, 180}, gr::black);
        canvas.with_blend(gr::Blend::add, [&] {
            canvas.circle({60, 75}, 40, gr::rgb(0xff0000));
            canvas.circle({100, 75}, 40, gr::rgb(0x00ff00));
            canvas.circle({80, 110}, 40, gr::rgb(0x0000ff));
        });

        canvas.fill({160, 0, 160, 180}, gr::white);
        canvas.with_blend(gr::Blend::multiply, [&] {
            canvas.circle({220, 75}, 40, gr::rgb(0x00ffff));
            canvas.circle({260, 75}, 40, gr::rgb(0xff00ff));
            canvas.circle({240, 110}, 40, gr::rgb(0xffff00));
        });
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Blending>(argc, argv, {.name = "Blending", .size = {320, 180}}); }
