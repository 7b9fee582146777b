// A pause menu that blurs and greys the game beneath it, with or without a GPU. Press Escape.
#include <greenroom/greenroom.hpp>

namespace {

constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Pad::start};

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        soften_below({.blur = 3, .grey = 1});
        button("Resume", [this] { close(); });
    }
};

struct Wall : gr::Scene {
    gr::Asset<gr::Image> bricks = load<gr::Image>("bricks.png");
    gr::Asset<gr::Image> hero = load<gr::Image>("hero.png");

    explicit Wall(gr::Context& game) : Scene(game) { pause_with<Pause>(pause_game); }

    void draw(gr::Canvas& canvas) const override {
        for (int i = 0; i < 60; ++i) canvas.sprite(*bricks, gr::Vec2(gr::Vec2i{i % 10, i / 10} * 32));
        for (const float x : {56.0F, 264.0F})
            canvas.sprite(*hero, {x, 180}, {.origin = gr::anchor::bottom, .scale = {4, 4}});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Wall>(argc, argv, {.name = "Blurred pause", .size = {320, 180}}); }
