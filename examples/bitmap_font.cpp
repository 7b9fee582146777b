// A BMFont is loaded and drawn like any other font. Whole multiples of its own size keep its pixels even.
#include <greenroom/greenroom.hpp>

namespace {

struct Arcade : gr::Scene {
    gr::Asset<gr::Font> font = load<gr::Font>("tiny.fnt");

    using Scene::Scene;

    void draw(gr::Canvas& canvas) const override {
        const float native = font->native_size().value();
        canvas.cover(gr::rgb(0x35507a));
        canvas.text("INSERT COIN", {320, 130},
                    {.size = 6 * native,
                     .color = gr::rgb(0xffd647),
                     .origin = gr::anchor::centre,
                     .font = *font,
                     .outline = {.width = 6}});
        canvas.text("ONLY 25 CENTS A PLAY!\nBEST SCORE 048370", {320, 190},
                    {.size = 2 * native, .origin = gr::anchor::top, .font = *font});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Arcade>(argc, argv, {.name = "Bitmap font"}); }
