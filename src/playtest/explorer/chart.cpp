#include "chart.hpp"

#include <greenroom/core/mermaid.hpp>

#include <algorithm>
#include <ranges>

namespace gr::playtest {
namespace {

constexpr std::size_t most_stages = 200;
constexpr std::size_t most_places = 5'000;
/// Of a screen whose labels keep changing, no more than this is tried.
constexpr std::size_t most_chores = 4'000;

std::string key_of(const Trail& trail, const std::string& line) {
    return format("{} {} {}", trail.language, trail.on_pad, line);
}

std::string top_of(const Names& stack) { return stack.empty() ? "" : stack.back(); }

} // namespace

Trail Spot::trail_here() const {
    Trail cut = *trail;
    cut.lines.resize(lines);
    return cut;
}

std::string screen_of(const Names& stack) {
    return stack | std::views::drop(stack.size() - std::min<std::size_t>(stack.size(), 3)) |
           std::views::join_with('>') | std::ranges::to<std::string>();
}

void Chart::note_ways(const Sighting& seen, std::string_view cause) {
    scenes_.insert_range(seen.scenes);
    for (const auto& [from, to] : std::views::pairwise(seen.stacks)) {
        screens_[screen_of(from)].leads_to.insert(screen_of(to));
        screens_.try_emplace(screen_of(to));
        std::string& label = arrows_[{top_of(from), top_of(to)}];
        if (const std::string_view first = std::exchange(cause, ""); label.empty()) label = first;
    }
}

void Chart::note_homes(const Sighting& seen) {
    for (const Names& stack : seen.stacks) homes_.insert(screen_of(stack));
}

void Chart::note_screen(const Sighting& seen, const Spot& spot, const Lines& chores) {
    Screen& screen = screens_[screen_of(seen.stacks.back())];
    if (!screen.spot || spot.ticks < screen.spot->ticks) screen.spot = spot;
    screen.languages.insert(spot.trail->language);
    for (const std::string& line : chores)
        if (screen.chores.size() < most_chores) screen.chores.try_emplace(key_of(*spot.trail, line), line, spot);

    if (!seen.widgets.empty()) return;
    auto stage = std::ranges::find(stages_, seen.stage, &Stage::id);
    if (stage == stages_.end() && stages_.size() < most_stages) stage = stages_.insert(stage, {seen.stage});
    if (stage == stages_.end() || stage->places.size() == most_places) return;
    const auto [entry, is_new] = stage->index.try_emplace(seen.place, stage->places.size());
    if (is_new) stage->places.emplace_back(spot, seen.distance);
    if (Spot& known = stage->places[entry->second].spot; spot.ticks < known.ticks) known = spot;
}

Chart::Chore* Chart::fresh_chore(const Sighting& seen, const Trail& trail, const Lines& chores, Rng& random) {
    auto& known = screens_[screen_of(seen.stacks.back())].chores;
    std::vector<Chore*> fresh;
    for (const std::string& line : chores)
        if (const auto found = known.find(key_of(trail, line)); found != known.end() && found->second.tries_left == 2)
            fresh.push_back(&found->second);
    return fresh.empty() ? nullptr : random.pick(fresh);
}

Chart::Chore* Chart::next_chore() {
    Chore* nearest = nullptr;
    for (Screen& screen : std::views::values(screens_))
        for (Chore& chore : std::views::values(screen.chores))
            if (chore.tries_left > 0 && (nearest == nullptr || chore.spot.ticks < nearest->spot.ticks))
                nearest = &chore;
    return nearest;
}

std::optional<Trail> Chart::next_translation(const std::vector<std::string>& languages) {
    for (Screen& screen : std::views::values(screens_)) {
        for (const std::string& language : languages) {
            if (!screen.spot || !screen.languages.insert(language).second) continue;
            Trail trail = screen.spot->trail_here();
            trail.language = language;
            return trail;
        }
    }
    return std::nullopt;
}

std::optional<Spot> Chart::pick_place(Rng& random) {
    if (stages_.empty()) return std::nullopt;
    // A stage with nowhere to go, such as a splash, soon has had its share.
    Stage& stage = *std::ranges::min_element(stages_, {}, [](const Stage& each) {
        return each.picks / static_cast<double>(std::min<std::size_t>(each.places.size(), 50));
    });
    ++stage.picks;
    const auto promise = [](const Place* place) { return (1 + place->distance) / (1 + 0.1 * place->picks); };
    Place* best = &random.pick(stage.places);
    for (int rival = 1 << random.below(10); rival > 0; --rival)
        best = std::ranges::max(best, &random.pick(stage.places), {}, promise);
    ++best->picks;
    return best->spot;
}

std::set<std::string> Chart::reach_of(const std::string& screen) const {
    std::set<std::string> reach{screen};
    for (std::vector<std::string> open{screen}; !open.empty();) {
        const Screen& from = screens_.at(open.back());
        open.pop_back();
        for (const std::string& to : from.leads_to)
            if (reach.insert(to).second) open.push_back(to);
    }
    return reach;
}

bool Chart::may_lead_out(const std::string& screen) const {
    const Screen& known = screens_.at(screen);
    const auto untried = [](const Chore& chore) { return chore.tries_left == 2; };
    return screen.empty() || homes_.contains(screen) || (!known.spot && known.leads_to.empty()) ||
           std::ranges::any_of(std::views::values(known.chores), untried);
}

std::vector<Chart::Trap> Chart::traps() const {
    // The innermost come first, and stand for the screens that lead only to them.
    std::multimap<std::pair<std::size_t, std::uint64_t>, std::string> closed;
    for (const auto& [name, screen] : screens_) {
        const std::set<std::string> reach = reach_of(name);
        if (screen.spot && std::ranges::none_of(reach, [this](const std::string& each) { return may_lead_out(each); }))
            closed.emplace(std::pair(reach.size(), screen.spot->ticks), name);
    }
    std::vector<Trap> traps;
    for (const std::string& name : std::views::values(closed)) {
        const std::set<std::string> reach = reach_of(name);
        if (std::ranges::none_of(traps, [&](const Trap& trap) { return reach.contains(trap.screen); }))
            traps.emplace_back(name, *screens_.at(name).spot);
    }
    return traps;
}

std::string Chart::diagram() const {
    const auto id = [this](const std::string& scene) {
        return scene.empty() ? "over" : format("s{}", std::distance(scenes_.begin(), scenes_.find(scene)));
    };
    std::string text = "flowchart LR\n";
    for (const std::string& scene : scenes_) text += format("    {}[\"{}\"]\n", id(scene), mermaid_text(scene));
    if (screens_.contains("")) text += "    over((\"the end\"))\n";
    for (const auto& [ends, label] : arrows_) {
        const std::string words = label.empty() ? "" : format("|\"{}\"|", mermaid_text(label));
        text += format("    {} -->{} {}\n", id(ends.first), words, id(ends.second));
    }
    return text;
}

} // namespace gr::playtest
