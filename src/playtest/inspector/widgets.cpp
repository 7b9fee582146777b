#include "widgets.hpp"

#include "playtest/replay/states.hpp"

#include <greenroom/game/scene.hpp>

#include <algorithm>

namespace gr::playtest {
namespace {

constexpr float frame_budget = 1000.0F / 60;
constexpr float line_spacing = 1.3F;

/// The end of a text that is too long for its column.
std::string tail(std::string text, std::size_t most_bytes) {
    std::ranges::replace(text, '\n', ' ');
    if (text.size() <= most_bytes) return text;
    std::size_t from = text.size() - most_bytes;
    while (from < text.size() && (text[from] & 0xc0) == 0x80) ++from;
    return "…" + text.substr(from);
}

std::string counted(int count, std::string_view noun) {
    return count == 0 ? "" : gr::format(", {} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace

void FramePlot::add(Seconds work) {
    std::ranges::rotate(milliseconds_, milliseconds_.begin() + 1);
    milliseconds_.back() = static_cast<float>(work.count() * 1000);
}

Vec2 FramePlot::measure(const ui::Look& look, float room) const { return {room, look.theme.em() * 4}; }

void FramePlot::draw(Canvas& canvas, const ui::Look& look) const {
    const ui::Theme& theme = look.theme;
    const float worst = std::ranges::max(milliseconds_);
    const Rect box = area();
    const float width = box.width / static_cast<float>(milliseconds_.size());
    // The top of the plot is left for its caption.
    const float scale = (box.height - theme.em() * line_spacing) / std::max(worst, 1.0F);
    canvas.fill(box, theme.backdrop, theme.corner_radius);
    for (float x = box.x; const float work : milliseconds_) {
        canvas.fill({x, box.y + box.height - work * scale, width, work * scale},
                    work > frame_budget ? theme.warning : theme.accent);
        x += width;
    }
    canvas.text(gr::format("frame {:.1f} ms, worst {:.1f} ms", milliseconds_.back(), worst), box.corner() + Vec2{4, 1},
                theme.text_style(theme.faint_text, anchor::top_left));
}

void StateTable::read(const Run& run) {
    const Game& game = run.game();
    lines_ = {{"tick", game.value("tick").text()}, {"hash", game.value("hash").text()}};
    if (!run.keeps_saves()) lines_.emplace_back("saves", "in memory only");
    read_scenes(game);

    lines_.emplace_back("Values", "", Line::Role::heading);
    game.read_state([this](std::string_view name, const Reading& reading) {
        if (name != "stack" && !is_digest(name))
            lines_.emplace_back(tail(std::string(name), 18), tail(text_of(reading), 28));
    });

    const std::vector<AnyAsset> assets = game.context().assets().held();
    lines_.emplace_back("Assets", std::to_string(assets.size()), Line::Role::heading);
    for (const AnyAsset& asset : assets) {
        const char* const state = !asset.settled() ? "loading" : asset.wait() ? "" : "failed";
        lines_.emplace_back(tail(to_utf8(asset.file().parent_path().filename() / asset.file().filename()), 38), state);
    }
}

void StateTable::read_scenes(const Game& game) {
    const Stack& stack = game.stack();
    lines_.emplace_back("Stack",
                        stack.loading()      ? "loading"
                        : stack.transition() ? "in transition"
                                             : "",
                        Line::Role::heading);
    game.for_each_scene([this](const Scene& scene) {
        std::string indent;
        for (const flow::Scene* around = scene.stack().owner(); around != nullptr; around = around->stack().owner())
            indent += "› ";
        lines_.emplace_back(indent.append(scene.name()), scene.running() ? "running"
                                                         : scene.held()  ? "held"
                                                                         : "paused");
        read_clock(scene);
    });
    lines_.emplace_back("(the game)", "");
    read_clock(game.context().clock());
}

void StateTable::read_clock(const Clock& clock) {
    const auto [tasks, timers, subscriptions] = clock.census();
    const std::string scale = clock.time_scale() == 1 ? "" : gr::format(" at ×{:g}", clock.time_scale());
    lines_.emplace_back(gr::format("   {:.2f} s{}{}{}{}", clock.now().count(), scale, counted(tasks, "task"),
                                   counted(timers, "timer"), counted(subscriptions, "subscription")),
                        "", Line::Role::faint);
}

Vec2 StateTable::measure(const ui::Look& look, float room) const {
    return {room, static_cast<float>(lines_.size()) * look.theme.em() * line_spacing};
}

void StateTable::draw(Canvas& canvas, const ui::Look& look) const {
    const ui::Theme& theme = look.theme;
    const float pitch = theme.em() * line_spacing;
    Rect row{area().x, area().y - pitch, area().width, pitch};
    for (const Line& line : lines_) {
        row.y += pitch;
        if (!row.overlaps(canvas.visible())) continue;
        const bool heading = line.role == Line::Role::heading;
        const Color ink = heading ? theme.accent : line.role == Line::Role::faint ? theme.faint_text : theme.text;
        if (heading) canvas.fill(row, theme.control, theme.corner_radius);
        canvas.text(line.name, {row.x + 3, row.centre().y}, theme.text_style(ink, anchor::left));
        canvas.text(line.value, {row.x + row.width - 3, row.centre().y}, theme.text_style(ink, anchor::right));
    }
}

} // namespace gr::playtest
