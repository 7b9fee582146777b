#include "notices.hpp"

#include <greenroom/draw/typesetter.hpp>

namespace gr::net {
namespace {

using enum Ending::Cause;

Text heading_of(Ending::Cause cause) {
    if (cause == desync) return "Out of step";
    return cause == left || cause == lost || cause == replayed ? "Disconnected" : "Cannot join";
}

Text reason_for(const Ending& ending, const Text& who, const std::string& address) {
    switch (ending.cause) {
    case left: return {"{player} has left.", {{"player", who}}};
    case desync:
        return {"The players' games differ from tick {tick} of the match on.", {{"tick", std::to_string(ending.tick)}}};
    case no_answer: return {"Nobody answers at {address}.", {{"address", address}}};
    case full: return "That match is full, or has begun.";
    case other_game: return "The host is playing another game.";
    case other_version: return "The host has another version of the game.";
    case other_assets: return "The host's game files differ from yours.";
    case replayed: return "A match over a network cannot go on from a replay.";
    default: return {"The connection to {player} was lost.", {{"player", who}}};
    }
}

} // namespace

Disconnected::Disconnected(Context& game, const Ending& ending, const Text& who, const std::string& address,
                           std::function<void()> then)
    : MenuScene(game, heading_of(ending.cause)), then_(std::move(then)) {
    const auto tell = [&](const Text& words, ui::Label::Role role) {
        label(words, role);
        game.log().warn("{}", tr(words).words);
    };
    tell(reason_for(ending, who, address), ui::Label::Role::body);
    if (ending.cause == desync) {
        tell({"Each player's replay is {file} in the game's data folder.", {{"file", "replays/last.replay"}}},
             ui::Label::Role::note);
    }
    button("OK", [this] { back(); });
}

void Disconnected::back() {
    close();
    then_();
}

void draw_plate(Canvas& canvas, const Context& game, const Text& heading, const Text& detail) {
    const ui::Theme& theme = game.theme();
    TextStyle plain = theme.text_style(theme.text);
    plain.wrap_width = canvas.size().x * 0.8F;
    plain.origin = anchor::top;
    TextStyle bold = plain;
    bold.bold = true;
    bold.color = theme.accent;

    const Vec2 upper = canvas.typesetter().measure(game.strings().translate(heading), bold);
    const Vec2 lower = detail.empty()
                           ? Vec2()
                           : canvas.typesetter().measure(game.strings().translate(detail), plain) + Vec2{0, theme.gap};
    const Vec2 size = snap(Vec2{std::max(upper.x, lower.x), upper.y + lower.y} + Vec2{2, 2} * theme.padding);
    const Rect plate = Rect::at(snap((canvas.size() - size) / 2), size);
    const Vec2 top{plate.centre().x, plate.y + theme.padding};

    canvas.set_camera(std::nullopt);
    canvas.sharpen();
    canvas.fill(plate, theme.panel, theme.corner_radius);
    canvas.outline(plate, theme.border, 1, theme.corner_radius);
    canvas.text(game.strings().translate(heading), top, bold);
    if (!detail.empty()) canvas.text(game.strings().translate(detail), top + Vec2{0, upper.y + theme.gap}, plain);
}

void draw_gathering(Canvas& canvas, const Context& game, const Gathering& gathering, bool hosting,
                    const std::string& address) {
    if (!hosting && gathering.present == gathering.players) {
        draw_plate(canvas, game, "Calling the host…", Text::verbatim(address));
        return;
    }
    const int missing = std::max(gathering.players - gathering.present, 1);
    draw_plate(canvas, game,
               {"{count, plural, one {Waiting for a player…} other {Waiting for # players…}}", {{"count", missing}}},
               {"Join at {address}", {{"address", address}}});
}

} // namespace gr::net
