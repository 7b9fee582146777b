// A whole small game: catch the coin, with a pause menu that works by mouse, keyboard and gamepad.
#include <greenroom/greenroom.hpp>

using namespace gr::literals;

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right};
constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Pad::start};

struct Pause : gr::MenuScene {
    explicit Pause(gr::Context& game) : MenuScene(game, "Paused") {
        button("Resume", [this] { close(); });
        button("Quit", [this]() -> gr::Task {
            if (co_await open<gr::Confirm>("Quit?") == gr::Answer::yes) quit(gr::fade(300ms));
        });
    }
};

struct Level : gr::Scene {
    float x = 320;
    float coin = 400;
    int score = 0;

    explicit Level(gr::Context& game) : Scene(game) {
        pause_with<Pause>(pause_game); // also when the window loses focus
        every(3s, [this] { coin = random().between(20.F, 620.F); });
        expose("score", [this] { return score; }); // for play tests
    }
    void update(const gr::Tick& tick) override {
        x += 240 * tick.input.axis(go_left, go_right) * tick.dt();
        if (std::abs(x - coin) < 16) {
            ++score;
            coin = -100;
        }
    }
    void draw(gr::Canvas& canvas) const override {
        canvas.circle({coin, 200}, 6, gr::rgb(0xffc857));
        canvas.fill({x - 10, 190, 20, 20}, gr::rgb(0x6fdc8c));
        canvas.text(gr::format("Score {}", score), {12, 8});
    }
};

int main(int argc, char** argv) { return gr::run<Level>(argc, argv, {.name = "Catch"}); }
