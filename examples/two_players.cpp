// Two players race for a coin: on one keyboard, or with --host 7777 and --join ADDRESS:7777.
#include <greenroom/greenroom.hpp>
#include <greenroom/net/match_scene.hpp>

using namespace gr::literals;

constexpr gr::Action go_left{"left", gr::Key::left, gr::Pad::left};
constexpr gr::Action go_right{"right", gr::Key::right, gr::Pad::right};
constexpr gr::Action other_left{"other left", gr::Key::a};
constexpr gr::Action other_right{"other right", gr::Key::d};

struct Level : gr::net::MatchScene {
    std::array<float, 2> x{220, 420};
    std::array<int, 2> score{};
    float coin = 320;

    Level(gr::Context& game, const gr::net::Venue& venue)
        : MatchScene(game, venue,
                     {.actions = {go_left, go_right}, .keys = {{other_left, other_right}, {go_left, go_right}}}) {
        every(3s, [this] { coin = random().between(20.F, 620.F); });
        expose("score", [this] { return gr::format("{}:{}", score[0], score[1]); });
    }
    void update(const gr::Tick& tick) override {
        for (const gr::PlayerId player : {0, 1}) {
            x[player] += 240 * tick.input.axis(go_left, go_right, player) * tick.dt();
            tick.world.add(x[player]);
            if (std::abs(x[player] - coin) > 16) continue;
            ++score[player];
            coin = -100;
        }
    }
    void draw(gr::Canvas& canvas) const override {
        canvas.circle({coin, 200}, 6, gr::rgb(0xffc857));
        canvas.fill({x[0] - 10, 190, 20, 20}, gr::rgb(0x6fdc8c));
        canvas.fill({x[1] - 10, 190, 20, 20}, gr::rgb(0x5db2ff));
        canvas.text(gr::format("{} : {}", score[0], score[1]), {12, 8});
        draw_notice(canvas);
    }
};

int main(int argc, char** argv) {
    gr::net::Options network;
    const auto start = [&](gr::Context& game) {
        game.stack().push<Level>(network.venue(game).value_or(gr::net::Venue()));
    };
    return gr::run(argc, argv, {.name = "Catch for two", .options = network.all(), .start = start});
}
