// How the field and the bands on it look and sound, for one player and for two.
#pragma once

#include "art.hpp"
#include "turn.hpp"

namespace snake {

// The inside of the panel in courtyard.png.
inline constexpr float panel_left = 299;
inline constexpr float panel_right = 389;
inline gr::TextStyle caption() { return {.size = 8, .color = steel, .origin = gr::anchor::left}; }

/// What tells one of two bands from the other.
struct Team {
    std::string_view name;
    gr::Color color;
    /// The row of the sheet that all its heroes are from.
    int hero = 0;
};

/// Follows a band, which must outlive it, and must not step once it is gone.
class BandView {
public:
    BandView(gr::Scene& scene, Band& band, const Turn& turn, std::optional<Team> team = {});
    BandView(const BandView&) = delete;
    BandView& operator=(const BandView&) = delete;

    /// Where the hero at that place in the line is seen to stand.
    [[nodiscard]] gr::Vec2 foot(int place, gr::Seconds time) const;
    /// What the last block gave, for a moment.
    void draw_points(gr::Canvas& canvas, gr::Vec2 right_end) const;

private:
    friend struct Courtyard;

    /// The last block eaten, which shrinks away.
    struct Treat {
        Block block;
        int points = 0;
        gr::Seconds time{-1};
    };

    /// The rules move a whole cell at once, and the heroes walk after them. This is how many cells behind they are.
    [[nodiscard]] float lag(gr::Seconds time) const;
    /// From 0 to 1.
    [[nodiscard]] float treat_gone() const;
    void draw_row(gr::Canvas& canvas, const HeroSheet& sheet, int row, gr::Seconds time) const;

    const gr::Scene* scene_;
    const Band* band_;
    const Turn* turn_;
    std::optional<Team> team_;
    Treat treat_;
    float lag_at_step_ = 0;
    gr::Seconds step_time_{};
};

struct Courtyard {
    gr::Asset<gr::Image> ground;
    gr::Asset<HeroSheet> heroes;
    gr::Asset<BlockSheet> blocks;

    /// The whole screen, with its panel empty.
    void draw(gr::Canvas& canvas, gr::Seconds time, std::span<const BandView> bands) const;
    /// What each kind of block does, in four lines of the panel.
    void draw_legend(gr::Canvas& canvas, const gr::Scene& scene, float y, float line_height) const;

    [[nodiscard]] const gr::Image& image_of(Block::Kind kind) const { return blocks->cells[std::to_underlying(kind)]; }
};

} // namespace snake
