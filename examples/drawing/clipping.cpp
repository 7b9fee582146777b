// A line of news runs through a slot, and nothing of it shows outside.
#include <greenroom/greenroom.hpp>

namespace {

struct Ticker : gr::Scene {
    float travelled = 0;

    using Scene::Scene;

    void update(const gr::Tick& tick) override { travelled = std::fmod(travelled + 40 * tick.dt(), 500.0F); }

    void draw(gr::Canvas& canvas) const override {
        constexpr gr::Rect slot{60, 76, 200, 28};
        canvas.with_clip(slot, [&] {
            canvas.cover(gr::black);
            canvas.text("Frogs seen in the meadow. Eagles over the summit. Take care.", {70 - travelled, 90},
                        {.color = gr::rgb(0xffc857), .origin = gr::anchor::left});
        });
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Ticker>(argc, argv, {.name = "Clipping", .size = {320, 180}, .background = gr::rgb(0x406080)});
}
