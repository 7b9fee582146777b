// Five thousand flakes in one call. The frame refers to the vector and does not copy it.
#include <greenroom/greenroom.hpp>

namespace {

struct Snow : gr::Scene {
    gr::Asset<gr::Image> flake = load<gr::Image>("glow.png");
    std::vector<gr::SpriteInstance> flakes;

    explicit Snow(gr::Context& game) : Scene(game), flakes(5'000) {
        for (gr::SpriteInstance& each : flakes) {
            each = {.at = {random().between(0.0F, 320.0F), random().between(0.0F, 180.0F)},
                    .tint = gr::white.faded(random().unit()),
                    .scale = random().between(0.01F, 0.06F)};
        }
    }

    void update(const gr::Tick& tick) override {
        for (gr::SpriteInstance& each : flakes) each.at.y = std::fmod(each.at.y + 600 * each.scale * tick.dt(), 180.0F);
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.sharpen();
        canvas.sprites(*flake, flakes);
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Snow>(argc, argv, {.name = "Many sprites", .size = {320, 180}, .background = gr::rgb(0x001830)});
}
