// The explorer's course: first what has never been tried, then fresh runs, and runs on from the farthest places.
#include "findings.hpp"
#include "whims.hpp"

#include <greenroom/playtest/script.hpp>

#include <algorithm>
#include <ranges>

namespace gr::playtest {
namespace {

using Kind = Fault::Kind;

/// What a death takes from the budget, so that a game that always dies is not tried for ever.
constexpr std::uint64_t price_of_death = 1000;
/// Some things come only to those who play on and on.
constexpr std::uint64_t longest_marathon = 30'000;
/// Enough to take a slider of percents from one end to the other.
constexpr int taps_along_slider = 100;
/// Text that slides in is not clipped. It must stay so for this long.
constexpr std::string_view wait_for_text = "wait 90";
constexpr std::string_view wait_for_way_out = "wait 1800";
/// How many times in a row a round trip must add to the live scenes or assets.
constexpr std::size_t rounds_of_growth = 6;

/// A line without its verb and quotes, to label an arrow with.
std::string cause_in(const Lines& lines) {
    if (lines.empty() || !(lines[0].starts_with("choose ") || lines[0].starts_with("tap "))) return "";
    std::string cause = lines[0].substr(lines[0].find(' ') + 1);
    std::erase(cause, '"');
    return cause;
}

Lines lines_of(std::string_view text) { return text | std::views::split('\n') | std::ranges::to<Lines>(); }

class Explorer {
public:
    explicit Explorer(const Expedition& expedition) : expedition_(&expedition), log_(expedition.log) {}

    Ending run() {
        set_out({.seed = expedition_->seed, .language = expedition_->language.empty() ? "en" : expedition_->language});
        if (!seen_.start_error.empty()) return bad_input({seen_.start_error});
        if (!seen_.languages.empty()) {
            first_ = seen_;
            if (!expedition_->language.empty()) first_.languages = {expedition_->language};
            chart_.note_homes(seen_);
            if (play({"wait 600"})) chart_.note_homes(seen_);
        }
        settle_accounts();
        if (!first_.languages.empty() && !first_.over()) {
            follow_guide();
            for (int round = 0; within_budget(); ++round) take_round(round);
            look_for_traps();
        }
        return write_report();
    }

private:
    struct Suspicion {
        Fault fault;
        std::string scene;
        Trail trail;
        Findings::Shows shows;
    };
    /// A time that the run was on a screen.
    struct Visit {
        std::size_t lines = 0;
        std::size_t scenes = 0;
        std::size_t assets = 0;
    };
    /// By scene and labels.
    using Visits = std::map<std::pair<std::string, std::vector<std::string>>, Visit>;

    [[nodiscard]] bool within_budget() const { return ticks_ + forfeits_ < expedition_->ticks; }
    [[nodiscard]] std::string top() const { return seen_.over() ? "" : seen_.stacks.back().back(); }
    [[nodiscard]] Spot here() const { return {trail_, trail_->lines.size(), seen_.ticks}; }

    void take_round(int round) {
        const std::uint64_t ticks_before = ticks_;
        const auto variants = static_cast<int>(first_.languages.size()) * 2;
        Chart::Chore* const chore = round >= variants && round % 8 != 0 ? chart_.next_chore() : nullptr;
        if (chore != nullptr) {
            set_out(chore->spot.trail_here());
            attempt(*chore);
            wander(0);
        } else if (auto trail = round >= variants ? chart_.next_translation(first_.languages) : std::nullopt) {
            set_out(std::move(*trail));
            wander(0);
        } else if (const auto place = round >= variants && round % 4 != 0 ? chart_.pick_place(random_) : std::nullopt) {
            set_out(place->trail_here());
            const std::uint64_t marathon = std::min(longest_marathon, expedition_->ticks / 20);
            wander(random_.chance(0.15F) ? marathon : 300 + place->ticks / 4, true);
        } else {
            const int variant = round < variants ? round : random_.below(variants);
            Trail fresh{random_.next() >> 32, first_.languages[variant / 2], variant % 2 == 1};
            if (fresh.on_pad) fresh.lines = {"pad connect", "tap pad:guide"};
            set_out(std::move(fresh));
            wander(round < variants ? 0 : static_cast<std::uint64_t>(random_.between(300, 3000)));
        }
        if (ticks_ == ticks_before) ++forfeits_;
        settle_accounts();
    }

    void follow_guide() {
        if (expedition_->guide.empty()) return;
        set_out({.seed = expedition_->seed, .language = first_.languages.front()});
        bool astray = false;
        for (const auto& [index, line] : std::views::enumerate(lines_of(expedition_->guide))) {
            if (!play({line})) break;
            if (seen_.line_failed && !std::exchange(astray, true))
                log_.warn("the guide goes astray: its line {} fails, and is passed over", index + 1);
        }
        settle_accounts();
    }

    void set_out(Trail trail) {
        trail_ = std::make_shared<Trail>(std::move(trail));
        visits_.clear();
        seen_ = {.stacks = {{}}};
        take_in(subject_.obey(trail_->order()), "");
    }

    /// Returns whether the game goes on.
    bool play(const Lines& lines) {
        if (seen_.over()) return false;
        trail_->lines.append_range(lines);
        const std::string screen = screen_of(seen_.stacks.back());
        take_in(subject_.obey({.lines = lines}), cause_in(lines));
        if (seen_.dead && !lines.empty()) deadly_.emplace(screen, lines.front());
        return !seen_.over();
    }

    void take_in(Sighting seen, const std::string& cause) {
        const std::string before = top();
        if (seen.dead) {
            forfeits_ += price_of_death;
        } else {
            ticks_ += seen.ticks - seen_.ticks;
            chart_.note_ways(seen, cause);
        }
        seen_ = std::move(seen);
        if (!seen_.over() && seen_.settled) chart_.note_screen(seen_, here(), chores());
        for (const Fault& fault : seen_.faults) {
            // What is on top after an error is the dialog that tells of it.
            if (fault.kind != Kind::clipped_text) suspect(fault, seen_.over() || is_error(fault) ? before : top());
        }
    }

    void suspect(const Fault& fault, const std::string& scene, Findings::Shows shows = {}) {
        if (!findings_.knows(fault, scene) && !std::ranges::contains(suspicions_, fault, &Suspicion::fault))
            suspicions_.emplace_back(fault, scene, *trail_, std::move(shows));
    }

    /// Shrinking takes the game elsewhere, so it waits for the end of a run.
    void settle_accounts() {
        for (const auto& [fault, scene, trail, shows] : std::exchange(suspicions_, {}))
            findings_.add(fault, scene, trail, shows);
        subject_.hasty = findings_.has(Kind::hang);

        const std::uint64_t tenths = ticks_ * 10 / std::max<std::uint64_t>(expedition_->ticks, 1);
        if (std::exchange(tenths_told_, tenths) == tenths || tenths >= 10) return;
        log_.info("explored {}%: {} scenes, {} findings", tenths * 10, chart_.scenes().size(), findings_.size());
    }

    [[nodiscard]] const std::vector<std::string>& controls() const {
        return trail_->on_pad ? first_.buttons : first_.keys;
    }

    /// In a menu, each widget, both ends of each slider, and the way back. In play, each control and those that often
    /// pause.
    [[nodiscard]] Lines chores() const {
        Lines lines = choices(seen_.widgets);
        lines.emplace_back(trail_->on_pad ? R"(tap "pad:east")" : R"(tap "Escape")");
        for (const std::string& choice : choices(seen_.sliders)) {
            for (const std::string_view way : {"left", "right"}) {
                std::string& chore = lines.emplace_back(choice);
                for (int taps = 0; taps < taps_along_slider; ++taps)
                    chore += format("\ntap {}{}", trail_->on_pad ? "pad:dp" : "", way);
            }
        }
        if (!seen_.widgets.empty()) return lines;
        lines.emplace_back(trail_->on_pad ? R"(tap "pad:start")" : R"(tap "P")");
        for (const std::string& control : controls()) lines.push_back("tap " + as_word(control));
        return lines;
    }

    void attempt(Chart::Chore& chore) {
        --chore.tries_left;
        if (seen_.over()) return;
        const std::string scene = top();
        const Lines lines = lines_of(chore.text + "\nwait 2");
        const bool goes_on = play(lines);
        if (!seen_.line_failed) chore.tries_left = 0;
        if (!goes_on || !seen_.settled || top() != scene) doors_[scene].push_back(cause_in(lines));
    }

    /// Goes on for as long as there are chores on the way, and for this many ticks in any case.
    void wander(std::uint64_t ticks, bool only_play = false) {
        Whims whims(random_.fork(), controls(), trail_->on_pad, {first_.width, first_.height});
        Lines released;
        for (const std::string& control : controls()) released.push_back("up " + as_word(control));
        if (only_play) play(released);

        const std::uint64_t end = seen_.ticks + ticks;
        for (int waits = 0; !seen_.over() && within_budget();) {
            if (!seen_.settled && ++waits < 100) {
                play(ticks > 0 && random_.chance(0.3F) ? whims.be_awkward() : Lines{"wait 10"});
                continue;
            }
            waits = 0;
            check_text();
            check_growth();
            if (seen_.over()) return;
            if (Chart::Chore* const chore = chart_.fresh_chore(seen_, *trail_, chores(), random_)) {
                attempt(*chore);
            } else if (seen_.ticks >= end) {
                return;
            } else {
                const double before = seen_.distance;
                if (play(next_move(whims, only_play)) && seen_.stacks.size() == 1)
                    whims.learn(seen_.distance - before, gains_[{top(), trail_->on_pad}]);
                if (only_play && seen_.distance < before / 2 - 48) return; // it has lost the ground that it came for
            }
        }
    }

    Lines next_move(Whims& whims, bool only_play) {
        if (random_.chance(only_play ? 0.01F : 0.06F)) return whims.be_awkward();
        if (seen_.widgets.empty()) return whims.play(doors_[top()], gains_[{top(), trail_->on_pad}]);
        if (Lines released = whims.let_go(); !released.empty()) return released;
        Lines safe = choices(seen_.widgets);
        const std::string screen = screen_of(seen_.stacks.back());
        std::erase_if(safe, [&](const std::string& line) { return deadly_.contains({screen, line}); });
        // The first widget of a menu over play is nearly always the way back to it.
        if (only_play && !safe.empty() && random_.chance(0.8F)) return {safe.front(), "wait 1"};
        return whims.use_menu(safe);
    }

    void check_text() {
        std::vector<Fault> doubts;
        for (const Fault& fault : seen_.faults)
            if (fault.kind == Kind::clipped_text && ++doubts_[fault.detail] <= 3) doubts.push_back(fault);
        if (doubts.empty() || !play({std::string(wait_for_text)})) return;
        for (const Fault& fault : doubts)
            if (std::ranges::contains(seen_.faults, fault)) suspect(fault, top());
    }

    /// Back on a screen with more scenes or assets than before, it goes the same way round again and again.
    void check_growth() {
        const auto is_growth = [](const Suspicion& suspicion) { return suspicion.fault.kind == Kind::growth; };
        if (seen_.over() || !seen_.settled || std::ranges::any_of(suspicions_, is_growth)) return;
        const auto face = [this] { return std::pair(top(), seen_.widgets); };
        const auto start = face();
        const Visit now{trail_->lines.size(), seen_.live_scenes, seen_.live_assets};
        const Visit before = std::exchange(visits_.try_emplace(start, now).first->second, now);
        const Visit first = first_visits_.try_emplace(start, now).first->second;
        const bool in_scenes = now.scenes > before.scenes;
        const auto count = in_scenes ? &Sighting::live_scenes : &Sighting::live_assets;
        const Fault fault{Kind::growth,
                          format("the live {} grow with each return to {}", in_scenes ? "scenes" : "assets", top())};
        if ((!in_scenes && now.assets <= before.assets) || findings_.knows(fault, top())) return;

        const Lines round(std::from_range, trail_->lines | std::views::drop(before.lines));
        if (round.size() > 100 || ++rounds_tried_[top()] > 20) return;
        for (std::size_t left = rounds_of_growth; left > 0; --left) {
            const std::size_t last = seen_.*count;
            if (!play(round) || face() != start || seen_.*count <= last) return;
        }
        const std::size_t plainly_more =
            std::min(seen_.*count, (in_scenes ? first.scenes : first.assets) + 2 * rounds_of_growth);
        suspect(fault, top(), [count, plainly_more, scene = top()](const Sighting& seen) {
            return !seen.over() && seen.stacks.back().back() == scene && seen.*count >= plainly_more;
        });
    }

    /// Each chore afresh, since its first try may have found the screen deaf, as one is that waits for a key to bind.
    void try_to_leave(const Chart::Trap& trap) {
        set_out(trap.spot.trail_here());
        const Lines ways = chores();
        play({std::string(wait_for_way_out)});
        for (const std::string& way : ways) {
            const Lines lines = lines_of(way + "\nwait 120");
            if (deadly_.contains({trap.screen, lines.front()})) continue;
            set_out(trap.spot.trail_here());
            play(lines);
        }
    }

    void look_for_traps() {
        // A way out of one may only lead into the next.
        std::set<std::string> tried;
        for (bool more = true; std::exchange(more, false);) {
            for (const Chart::Trap& trap : chart_.traps()) {
                if (!tried.insert(trap.screen).second) continue;
                try_to_leave(trap);
                more = true;
            }
        }
        for (const auto& [screen, spot] : chart_.traps()) {
            set_out(spot.trail_here());
            suspect({Kind::no_way_out, format("no widget, control or wait leads out of {}", screen)}, top(),
                    [screen](const Sighting& seen) { return !seen.dead && screen_of(seen.stacks.back()) == screen; });
        }
        settle_accounts();
    }

    Ending write_report() {
        const Path report = expedition_->folder / "report.json";
        const Result<> written = write_file(report, findings_.report(chart_, ticks_)).and_then([this] {
            return write_file(expedition_->folder / "flow.mmd", chart_.diagram());
        });
        if (!written) return bad_input(written.error());
        const std::string summary =
            format("{} ticks reached {} scenes, with {} finding{}; see {}", ticks_, chart_.scenes().size(),
                   findings_.size(), findings_.size() == 1 ? "" : "s", to_utf8(report));
        if (findings_.size() > 0) return std::unexpected(Stop{Exit::check_failed, summary});
        log_.info("{}", summary);
        return {};
    }

    const Expedition* expedition_;
    Log log_;
    Rng random_{expedition_->seed};
    Subject subject_{*expedition_};
    Chart chart_;
    Findings findings_{*expedition_, subject_};
    std::vector<Suspicion> suspicions_;
    /// The game as it starts, with its controls and languages.
    Sighting first_;
    std::uint64_t ticks_ = 0;
    std::uint64_t forfeits_ = 0;
    std::uint64_t tenths_told_ = 0;

    /// By scene, the controls that leave it.
    std::map<std::string, std::vector<std::string>> doors_;
    /// By scene and device.
    std::map<std::pair<std::string, bool>, Gains> gains_;
    /// Screens and the lines that the game died of there.
    std::set<std::pair<std::string, std::string>> deadly_;
    std::map<std::string, int> doubts_;
    std::map<std::string, int> rounds_tried_;
    Visits first_visits_;

    /// The run under way.
    std::shared_ptr<Trail> trail_;
    Sighting seen_;
    Visits visits_;
};

Result<> clear_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    for (const Path& file : std::filesystem::directory_iterator(folder, error)) {
        const std::string stem = to_utf8(file.stem());
        const bool ours = stem.starts_with("finding-") && stem.find_first_not_of("0123456789", 8) == std::string::npos;
        const Path extension = file.extension();
        if (ours && (extension == ".replay" || extension == ".script" || extension == ".png"))
            std::filesystem::remove(file, error);
    }
    return write_file(folder / "report.json", "");
}

} // namespace

Ending explore(const Expedition& expedition) {
    if (const Result<> ready = clear_folder(expedition.folder); !ready) return bad_input(ready.error());
    return Explorer(expedition).run();
}

} // namespace gr::playtest
