// Additive particles brighten one another, so dull red squares add up to a flame with a white heart.
#include <greenroom/greenroom.hpp>
#include <greenroom/world/world.hpp>

using namespace gr::literals;

constexpr gr::Burst flame{.count = 12,
                          .velocity = {0, -30},
                          .spread = 45,
                          .acceleration = {0, -220},
                          .life = 1s,
                          .size = 16,
                          .first_color = gr::rgb(0x301406),
                          .last_color = gr::rgb(0xc02808),
                          .blend = gr::Blend::add};

struct Hearth : gr::Scene {
    gr::World world;

    explicit Hearth(gr::Context& game) : Scene(game) {
        world.map.background = gr::rgb(0x14101e);
        expose("burning", [this] { return world.particles.count() > 100; });
    }
    void update(const gr::Tick& tick) override {
        world.particles.emit({320, 250}, flame);
        world.step(tick);
    }
    void draw(gr::Canvas& canvas) const override { world.draw(canvas); }
};

int main(int argc, char** argv) { return gr::run<Hearth>(argc, argv, {.name = "Fire"}); }
