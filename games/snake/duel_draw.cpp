#include "duel_board.hpp"

namespace snake {
namespace {

using namespace gr::literals;

constexpr gr::Vec2 field_centre{144, 120};
/// All that courtyard.png has beside the field.
constexpr gr::Rect side{288, 0, 112, 240};

gr::TextStyle centred(float size, gr::Color color, bool bold = true) {
    return {.size = size, .color = color, .origin = gr::anchor::centre, .bold = bold};
}

gr::TextStyle outlined(gr::TextStyle style) {
    style.outline = {.width = style.size / 8, .color = ink};
    return style;
}

void draw_box(gr::Canvas& canvas, const gr::Rect& area, gr::Color border) {
    canvas.fill(area, night, 3);
    canvas.outline(area, border, 1, 3);
}

} // namespace

void DuelBoard::draw(gr::Canvas& canvas) const {
    const gr::Seconds time = now(canvas.alpha());
    const bool playing = match_tick() > 0;
    courtyard_.draw(canvas, time, std::span(round_->views).first(playing ? 2 : 0));

    canvas.fill(side, ink);
    canvas.sharpen();
    draw_card(canvas, 0);
    draw_card(canvas, 1);
    draw_box(canvas, {292, 142, 104, 94}, stone);
    canvas.text(tr({"First to {goal}", {{"goal", Duel::goal}}}), {side.centre().x, 153}, centred(9, gold));
    courtyard_.draw_legend(canvas, *this, 170, 18);

    if (playing && !round_->ended) {
        draw_tag(canvas, 0, time);
        draw_tag(canvas, 1, time);
    }
    if (playing && stack().top() == this) shows_result() ? draw_result(canvas) : draw_countdown(canvas);
    canvas.with_viewport({0, 0, side.x, side.height}, [&] { draw_notice(canvas); });
}

void DuelBoard::draw_card(gr::Canvas& canvas, int player) const {
    const Team& team = teams.at(player);
    const Band& band = round_->duel.band(player);
    const float top = 4 + 69 * static_cast<float>(player);
    const float width = panel_right - panel_left;
    draw_box(canvas, {292, top, 104, 65}, team.color);

    canvas.sprite(walking(*courtyard_.heroes, 0, heading::down, {}, team.hero), {panel_left - 1, top + 4});
    canvas.text(tr(team.name), {panel_left + 19, top + 10},
                {.size = 10, .color = team.color, .origin = gr::anchor::left, .bold = true});
    if (local_player() == player) canvas.text(tr("You"), {panel_left + 19, top + 21}, caption());
    canvas.text(gr::format("{}", band.score()), {panel_right, top + 15},
                {.size = 16, .color = gold, .origin = gr::anchor::right, .bold = true});

    const float share = std::min(static_cast<float>(band.score()) / Duel::goal, 1.0F);
    canvas.fill({panel_left, top + 29, width, 4}, ink);
    canvas.fill({panel_left, top + 29, width * share, 4}, team.color);

    const gr::TextStyle figure{.size = 8, .color = paper, .origin = gr::anchor::right, .bold = true};
    canvas.text(tr("Speed"), {panel_left, top + 43}, caption());
    canvas.text(gr::format("{}  ×{}", band.speed(), band.multiplier()), {panel_right, top + 43}, figure);
    canvas.text(tr("Wins"), {panel_left, top + 55}, caption());
    canvas.text(gr::format("{}", wins_.at(player)), {panel_right, top + 55}, figure);
}

void DuelBoard::draw_tag(gr::Canvas& canvas, int player, gr::Seconds time) const {
    const gr::Vec2 foot = round_->views.at(player).foot(0, time);
    round_->views.at(player).draw_points(canvas, foot + gr::Vec2{20, -16});

    const bool early = round_->duel.time() < Duel::countdown + 1s;
    if (local_player() ? local_player() != player : !early) return;
    const gr::Text words = local_player() ? "You" : player == 0 ? gr::Text::verbatim("W A S D") : "Arrows";
    canvas.text(tr(words), {foot.x, std::max(foot.y - 26, 6.0F)}, outlined(centred(early ? 10 : 7, paper)));
}

void DuelBoard::draw_countdown(gr::Canvas& canvas) const {
    const auto count = static_cast<int>(std::ceil(3 * (1 - round_->duel.time() / Duel::countdown)));
    if (count > 0) canvas.text(gr::format("{}", count), field_centre, outlined(centred(32, gold)));
    if (count == 0) canvas.text(tr("Go!"), field_centre, outlined(centred(24, gold)));
}

void DuelBoard::draw_result(gr::Canvas& canvas) const {
    const auto [winner, by_boxing_in] = *round_->duel.outcome();
    const gr::Color color = winner ? teams.at(*winner).color : paper;
    const auto at = [](float x, float y) { return field_centre + gr::Vec2{x, y}; };
    draw_box(canvas, gr::Rect::around(at(0, 7), {200, 114}), color);

    gr::Text heading = "A draw!";
    if (winner) {
        heading = local_player() == winner ? "You win!" : gr::Text("{team} wins!", {{"team", player_name(*winner)}});
        const gr::Text how = by_boxing_in ? gr::Text("{team} was boxed in.", {{"team", player_name(1 - *winner)}})
                                          : gr::Text("{team} reached {goal} points.",
                                                     {{"team", player_name(*winner)}, {"goal", Duel::goal}});
        canvas.text(tr(how), at(0, -12), centred(9, steel, false));
    }
    canvas.text(tr(heading), at(0, -31), centred(18, color));

    for (const int player : {0, 1}) {
        const float x = player == 0 ? -48 : 48;
        const gr::Action& key = local_player() ? rematch : (player == 0 ? red_keys : blue_keys).back();
        const bool ready = round_->wants_rematch.at(player);
        const gr::Text state = ready ? "Ready!"
                               : local_player().value_or(player) != player
                                   ? "Not ready yet"
                                   : gr::Text("{key}: rematch now", {{"key", game().prompt(key)}});
        canvas.sprite(walking(*courtyard_.heroes, 0, heading::down, ready ? now() : 0s, teams.at(player).hero),
                      at(x, 26), {.origin = gr::anchor::bottom});
        canvas.text(tr(state), at(x, 36), centred(9, ready ? gold : paper, ready));
    }
    const auto seconds = static_cast<int>(std::ceil((*round_->ended + interval - now()).count()));
    canvas.text(tr({"Next duel in {seconds}", {{"seconds", seconds}}}), at(0, 53), centred(8, steel, false));
}

} // namespace snake
