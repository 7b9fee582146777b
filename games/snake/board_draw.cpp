#include "board.hpp"

namespace snake {

void Board::draw(gr::Canvas& canvas) const {
    courtyard_.draw(canvas, now(canvas.alpha()), {&view_, 1});
    draw_panel(canvas);
}

void Board::draw_panel(gr::Canvas& canvas) const {
    const gr::TextStyle figure{.size = 10, .color = paper, .origin = gr::anchor::right, .bold = true};

    canvas.text(tr("Score"), {panel_left, 14}, caption());
    canvas.text(gr::format("{}", band_.score()), {panel_right, 32},
                {.size = 18, .color = gold, .origin = gr::anchor::right, .bold = true});

    view_.draw_points(canvas, {panel_right, 14});

    const auto attribute = [&](float y, std::string_view name, std::string_view value) {
        canvas.text(tr(name), {panel_left, y}, caption());
        canvas.text(value, {panel_right, y}, figure);
    };
    attribute(64, "Heroes", gr::format("{}", band_.length()));
    attribute(81, "Speed", gr::format("{}", band_.speed()));
    attribute(98, "Multiplier", gr::format("×{}", band_.multiplier()));

    courtyard_.draw_legend(canvas, *this, 130, 20);
    canvas.text(tr("A block scores\nspeed × multiplier"), {(panel_left + panel_right) / 2, 217},
                {.size = 7, .color = steel.faded(0.7F), .origin = gr::anchor::centre});
}

} // namespace snake
