// ui.list: one frame of a menu with a list of 10,000 rows, beside one with 20. In each frame a key moves the focus,
// which scrolls the list, and then the game ticks and draws.
#include "harness.hpp"
#include "suites.hpp"

#include <greenroom/game/game.hpp>
#include <greenroom/game/menu_scene.hpp>

namespace bench {
namespace {

constexpr int frames = 1000;
/// The focus goes to and fro over this many of the last rows.
constexpr int sweep = 20;

struct Levels : gr::MenuScene {
    Levels(gr::Context& game, int rows) : MenuScene(game, "Levels") {
        auto& list = add<gr::ui::List>();
        for (int row = 0; row < rows; ++row)
            list.add<gr::ui::Button>(gr::format("Level {:05}", row), gr::ui::Handler<>());
        form().focus(*list.children().last(sweep).front());
    }
};

class Menu {
public:
    explicit Menu(int rows) : game_({.start = [rows](gr::Context& game) { game.stack().push<Levels>(rows).value(); }}) {
        game_.set_picture_size({1280, 720});
    }

    double microseconds_a_frame() {
        const auto run = [&] {
            for (int i = 0; i < frames; ++i, ++moves_) {
                const gr::Key key = moves_ / (sweep - 1) % 2 == 0 ? gr::Key::down : gr::Key::up;
                for (const bool down : {true, false}) game_.handle(gr::ControlChanged{key, down});
                game_.tick();
                game_.draw(frame_);
            }
        };
        return nanoseconds(Clock::cpu, run) / 1000 / frames;
    }

private:
    gr::Game game_;
    gr::Frame frame_;
    int moves_ = 0;
};

void run(Runner& runner) {
    Menu many(10'000);
    Menu few(sweep);
    runner.measure({.name = "ui.list",
                    .unit = "us/frame",
                    .ours = [&] { return many.microseconds_a_frame(); },
                    .peers = {{"ours with 20 rows", [&] { return few.microseconds_a_frame(); }}}});
}

} // namespace

Suite ui_suite() { return {.name = "ui", .benchmarks = {"ui.list"}, .run = run}; }

} // namespace bench
