#pragma once

#include "band_view.hpp"
#include "steering.hpp"

namespace snake {

/// The game itself. board.cpp plays it, and board_draw.cpp shows it.
class Board : public gr::Scene {
public:
    explicit Board(gr::Context& game);

private:
    void enter() override;
    bool handle(const gr::InputEvent& event) override;
    void update(const gr::Tick& tick) override;
    void draw(gr::Canvas& canvas) const override;

    /// Stops the march for a last few notes. They are the game's, so as to ring on under the menu that follows.
    void play_ending();

    void draw_panel(gr::Canvas& canvas) const;

    Band band_{random().fork()};
    Turn turn_{band_};
    BandView view_{*this, band_, turn_};

    Courtyard courtyard_{load<gr::Image>("courtyard.png"), load<HeroSheet>("heroes.png"),
                         load<BlockSheet>("blocks.png")};
    bool ending_played_ = false;
};

} // namespace snake
