#include "board.hpp"

#include "menus.hpp"

namespace snake {

using namespace gr::literals;

constexpr std::array steering{
    std::pair{gr::Action{"right", gr::Key::right, gr::Key::d, gr::Pad::right}, heading::right},
    std::pair{gr::Action{"down", gr::Key::down, gr::Key::s, gr::Pad::down}, heading::down},
    std::pair{gr::Action{"left", gr::Key::left, gr::Key::a, gr::Pad::left}, heading::left},
    std::pair{gr::Action{"up", gr::Key::up, gr::Key::w, gr::Pad::up}, heading::up},
};

Board::Board(gr::Context& game) : Scene(game, {.phase = gr::Phase::playing}) {
    pause_with<Pause>(pause_game);

    on(band_.stepped, [this] {
        lag_at_step_ = lag(now()) + 1;
        step_time_ = now();
    });
    on(band_.ate, [this](const Block& block, int points) {
        treat_ = {block, points, 0};
        tween(treat_.gone, 1, 700ms);
        sound().play(block.kind == Block::Kind::recruit ? "sounds/eat.ogg" : "sounds/power_up.ogg");
    });

    expose("head.x", [this] { return band_.leader().x; });
    expose("head.y", [this] { return band_.leader().y; });
    expose("length", [this] { return band_.length(); });
    expose("score", [this] { return band_.score(); });
    expose("steps", [this] { return band_.steps(); });
    expose("speed", [this] { return band_.speed(); });
    expose("multiplier", [this] { return band_.multiplier(); });
}

void Board::enter() { game().audio().music(march, {.fade = 500ms}); }

// Events rather than polling, so that two quick turns in one tick keep their order.
bool Board::handle(const gr::InputEvent& event) {
    for (const auto& [action, way] : steering)
        if (event.pressed(action)) return turn_.send(band_, turn::Steer{way});
    return false;
}

void Board::update(const gr::Tick& tick) {
    turn_.update(band_, tick.elapsed);
    if (band_.won() || band_.boxed_in()) play_ending();
    if (turn_.is<turn::Exit>()) push<GameOver>(gr::cross_fade(), band_.won(), band_.length(), band_.score());
}

void Board::play_ending() {
    if (std::exchange(ending_played_, true)) return;
    game().audio().stop_music(200ms);
    game().audio().play(band_.won() ? "sounds/win.ogg" : "sounds/fail.ogg");
}

float Board::lag(gr::Seconds time) const {
    const auto walked = static_cast<float>((time - step_time_) / band_.pace());
    return std::clamp(lag_at_step_ * (1 - walked), 0.0F, float{Band::spare_footprints - 1});
}

} // namespace snake
