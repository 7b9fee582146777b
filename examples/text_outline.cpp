// An outline or a shadow keeps text readable over any picture.
#include <greenroom/greenroom.hpp>

namespace {

struct Banner : gr::Scene {
    using Scene::Scene;

    void draw(gr::Canvas& canvas) const override {
        canvas.cover(gr::rgb(0x7cc2f2));
        canvas.circle({200, 180}, 130, gr::rgb(0x52b04f));
        canvas.text("Outline", {120, 70}, {.size = 40, .outline = {.width = 2}});
        canvas.text("Shadow", {120, 140}, {.size = 40, .shadow = {.offset = {2, 2}}});
        canvas.text("Level clear!", {120, 210},
                    {.size = 56,
                     .color = gr::rgb(0xffd647),
                     .bold = true,
                     .outline = {.width = 3, .color = gr::rgb(0x2a1f3d)},
                     .shadow = {.offset = {0, 4}}});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Banner>(argc, argv, {.name = "Outline and shadow"}); }
