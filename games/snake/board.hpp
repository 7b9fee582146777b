#pragma once

#include "art.hpp"
#include "turn.hpp"

namespace snake {

inline constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Key::p, gr::Pad::start};

/// The game itself. board.cpp plays it, and board_draw.cpp shows it.
class Board : public gr::Scene {
public:
    explicit Board(gr::Context& game);

private:
    /// The last block eaten, which shrinks away while its points show beside the score.
    struct Treat {
        Block block;
        int points = 0;
        float gone = 1;
    };

    void enter() override;
    bool handle(const gr::InputEvent& event) override;
    void update(const gr::Tick& tick) override;
    void draw(gr::Canvas& canvas) const override;

    /// Stops the march for a last few notes. They are the game's, so as to ring on under the menu that follows.
    void play_ending();

    /// The rules move a whole cell at once, and the heroes walk after them. This is how many cells behind they are.
    [[nodiscard]] float lag(gr::Seconds time) const;
    void draw_blocks(gr::Canvas& canvas, gr::Seconds time) const;
    void draw_heroes(gr::Canvas& canvas, gr::Seconds time) const;
    void draw_panel(gr::Canvas& canvas) const;
    [[nodiscard]] const gr::Image& image_of(Block::Kind kind) const { return blocks_->cells[std::to_underlying(kind)]; }

    Band band_{random().fork()};
    Turn turn_{band_};

    gr::Asset<gr::Image> courtyard_ = load<gr::Image>("courtyard.png");
    gr::Asset<HeroSheet> heroes_ = load<HeroSheet>("heroes.png");
    gr::Asset<BlockSheet> blocks_ = load<BlockSheet>("blocks.png");
    Treat treat_;
    bool ending_played_ = false;
    float lag_at_step_ = 0;
    gr::Seconds step_time_{};
};

} // namespace snake
