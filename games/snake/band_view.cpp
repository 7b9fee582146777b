#include "band_view.hpp"

namespace snake {
namespace {

using namespace gr::literals;

constexpr float cell_size = 16;

/// The middle of a cell's bottom edge, inside the wall.
gr::Vec2 foot_of(Cell cell) { return (gr::Vec2(cell) + gr::Vec2{1.5F, 2}) * cell_size; }

void draw_standing(gr::Canvas& canvas, const gr::Image& image, gr::Vec2 foot, float lift, gr::Color tint = gr::white) {
    canvas.fill(gr::Rect::around(foot - gr::Vec2{0, 2}, {12, 4}), ink.faded(0.4F), 2);
    canvas.sprite(image, foot - gr::Vec2{0, lift}, {.origin = gr::anchor::bottom, .tint = tint});
}

} // namespace

BandView::BandView(gr::Scene& scene, Band& band, const Turn& turn, std::optional<Team> team)
    : scene_(&scene), band_(&band), turn_(&turn), team_(team) {
    scene.on(band.stepped, [this] {
        lag_at_step_ = lag(scene_->now()) + 1;
        step_time_ = scene_->now();
    });
    scene.on(band.ate, [this, &scene](const Block& block, int points) {
        treat_ = {block, points, scene.now()};
        scene.sound().play(block.kind == Block::Kind::recruit ? "sounds/eat.ogg" : "sounds/power_up.ogg");
    });
}

float BandView::lag(gr::Seconds time) const {
    const auto walked = static_cast<float>((time - step_time_) / band_->pace());
    return std::clamp(lag_at_step_ * (1 - walked), 0.0F, float{Band::spare_footprints - 1});
}

float BandView::treat_gone() const { return std::min(static_cast<float>((scene_->now() - treat_.time) / 700ms), 1.0F); }

gr::Vec2 BandView::foot(int place, gr::Seconds time) const {
    float whole = 0;
    const float part = std::modf(lag(time), &whole);
    const int behind = place + static_cast<int>(whole);
    return gr::snap(gr::mix(foot_of(band_->footprint(behind)), foot_of(band_->footprint(behind + 1)), part));
}

void BandView::draw_points(gr::Canvas& canvas, gr::Vec2 right_end) const {
    canvas.text(gr::format("+{}", treat_.points), right_end,
                {.size = 9, .color = paper.faded(3 * (1 - treat_gone())), .origin = gr::anchor::right, .bold = true});
}

void BandView::draw_row(gr::Canvas& canvas, const HeroSheet& sheet, int row, gr::Seconds time) const {
    const auto whole = static_cast<int>(lag(time));
    const bool flashing = turn_->is<turn::Failed>() && static_cast<int>(time.count() * 8) % 2 == 0;
    const gr::Seconds walk_time = turn_->is<turn::Wait>() ? time : step_time_;

    for (int place = band_->length() - 1; place >= 0; --place) {
        const Cell to = band_->footprint(place + whole);
        if (to.y != row) continue;
        const gr::Vec2 at = foot(place, time);
        const gr::Rect ring = gr::Rect::around(at - gr::Vec2{0, 3}, {18, 8});
        if (team_) canvas.fill(ring, team_->color, 4);
        if (place == 0) canvas.outline(ring, gold, 1, 4);
        const Cell way = to - band_->footprint(place + whole + 1);
        draw_standing(
            canvas, walking(sheet, place, way, walk_time, team_.transform([](const Team& team) { return team.hero; })),
            at, 1, flashing ? red : gr::white);
    }
}

void Courtyard::draw(gr::Canvas& canvas, gr::Seconds time, std::span<const BandView> bands) const {
    canvas.sprite(*ground, {});
    if (bands.empty()) return;

    const Band& first = *bands.front().band_;
    const auto bob = static_cast<float>(static_cast<int>(time.count() * 3) % 2);
    for (const Block& block : first.blocks()) draw_standing(canvas, image_of(block.kind), foot_of(block.cell), 1 + bob);
    for (const BandView& band : bands) {
        const Block& eaten = band.treat_.block;
        if (const float size = 1 - gr::ease::in_back(2.5F * band.treat_gone()); size > 0)
            canvas.sprite(image_of(eaten.kind), foot_of(eaten.cell) - gr::Vec2{0, 9},
                          {.origin = gr::anchor::centre, .scale = {size, size}});
    }

    // Row by row, so that a hat overlaps the hero who stands behind it.
    for (int row = 0; row < first.field().y; ++row)
        for (const BandView& band : bands) band.draw_row(canvas, *heroes, row, time);
}

void Courtyard::draw_legend(gr::Canvas& canvas, const gr::Scene& scene, float y, float line_height) const {
    using enum Block::Kind;
    for (const auto& [kind, meaning] :
         {std::pair{recruit, "New hero"}, {haste, "Faster"}, {rest, "Slower"}, {gem, "Multiplier +1"}}) {
        canvas.sprite(image_of(kind), {panel_left - 1, y}, {.origin = gr::anchor::left});
        canvas.text(scene.tr(meaning), {panel_left + 21, y}, caption());
        y += line_height;
    }
}

} // namespace snake
