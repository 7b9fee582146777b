#include "board.hpp"

namespace snake {
namespace {

constexpr float cell_size = 16;
// The inside of the panel in courtyard.png.
constexpr float panel_left = 299;
constexpr float panel_right = 389;

/// The middle of a cell's bottom edge, inside the wall.
gr::Vec2 foot_of(Cell cell) { return (gr::Vec2(cell) + gr::Vec2{1.5F, 2}) * cell_size; }

void draw_standing(gr::Canvas& canvas, const gr::Image& image, gr::Vec2 foot, float lift, gr::Color tint = gr::white) {
    canvas.fill(gr::Rect::around(foot - gr::Vec2{0, 2}, {12, 4}), ink.faded(0.4F), 2);
    canvas.sprite(image, foot - gr::Vec2{0, lift}, {.origin = gr::anchor::bottom, .tint = tint});
}

} // namespace

void Board::draw(gr::Canvas& canvas) const {
    const gr::Seconds time = now(canvas.alpha());
    canvas.sprite(*courtyard_, {});
    draw_blocks(canvas, time);
    draw_heroes(canvas, time);
    draw_panel(canvas);
}

void Board::draw_blocks(gr::Canvas& canvas, gr::Seconds time) const {
    const auto bob = static_cast<float>(static_cast<int>(time.count() * 3) % 2);
    for (const Block& block : band_.blocks()) draw_standing(canvas, image_of(block.kind), foot_of(block.cell), 1 + bob);

    if (const float size = 1 - gr::ease::in_back(2.5F * treat_.gone); size > 0)
        canvas.sprite(image_of(treat_.block.kind), foot_of(treat_.block.cell) - gr::Vec2{0, 9},
                      {.origin = gr::anchor::centre, .scale = {size, size}});
}

void Board::draw_heroes(gr::Canvas& canvas, gr::Seconds time) const {
    float whole = 0;
    const float part = std::modf(lag(time), &whole);
    const bool flashing = turn_.is<turn::Failed>() && static_cast<int>(time.count() * 8) % 2 == 0;
    const gr::Seconds walk_time = turn_.is<turn::Wait>() ? time : step_time_;

    // Row by row, so that a hat overlaps the hero who stands behind it.
    for (int row = 0; row < band_.field().y; ++row) {
        for (int place = band_.length() - 1; place >= 0; --place) {
            const Cell to = band_.footprint(place + static_cast<int>(whole));
            const Cell from = band_.footprint(place + static_cast<int>(whole) + 1);
            if (to.y != row) continue;
            const gr::Vec2 foot = gr::snap(gr::mix(foot_of(to), foot_of(from), part));
            if (place == 0) canvas.outline(gr::Rect::around(foot - gr::Vec2{0, 3}, {18, 8}), gold, 1, 4);
            draw_standing(canvas, walking(*heroes_, place, to - from, walk_time), foot, 1, flashing ? red : gr::white);
        }
    }
}

void Board::draw_panel(gr::Canvas& canvas) const {
    const gr::TextStyle caption{.size = 8, .color = steel, .origin = gr::anchor::left};
    const gr::TextStyle figure{.size = 10, .color = paper, .origin = gr::anchor::right, .bold = true};

    canvas.text(tr("Score"), {panel_left, 14}, caption);
    canvas.text(gr::format("{}", band_.score()), {panel_right, 32},
                {.size = 18, .color = gold, .origin = gr::anchor::right, .bold = true});

    canvas.text(gr::format("+{}", treat_.points), {panel_right, 14},
                {.size = 9, .color = paper.faded(3 * (1 - treat_.gone)), .origin = gr::anchor::right, .bold = true});

    const auto attribute = [&](float y, std::string_view name, std::string_view value) {
        canvas.text(tr(name), {panel_left, y}, caption);
        canvas.text(value, {panel_right, y}, figure);
    };
    attribute(64, "Heroes", gr::format("{}", band_.length()));
    attribute(81, "Speed", gr::format("{}", band_.speed()));
    attribute(98, "Multiplier", gr::format("×{}", band_.multiplier()));

    const auto legend = [&](float y, Block::Kind kind, std::string_view meaning) {
        canvas.sprite(image_of(kind), {panel_left - 1, y}, {.origin = gr::anchor::left});
        canvas.text(tr(meaning), {panel_left + 21, y}, caption);
    };
    legend(130, Block::Kind::recruit, "New hero");
    legend(150, Block::Kind::haste, "Faster");
    legend(170, Block::Kind::rest, "Slower");
    legend(190, Block::Kind::gem, "Multiplier +1");
    canvas.text(tr("A block scores\nspeed × multiplier"), {(panel_left + panel_right) / 2, 217},
                {.size = 7, .color = steel.faded(0.7F), .origin = gr::anchor::centre});
}

} // namespace snake
