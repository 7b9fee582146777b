#include "findings.hpp"

#include <greenroom/core/number.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace gr::playtest {
namespace {

using Kind = Fault::Kind;

constexpr std::size_t most_findings = 100;
constexpr int most_shrinking_runs = 300;

/// A fault with words of its own is the same wherever it is met.
std::string key_of(const Fault& fault, const std::string& scene) {
    const bool by_scene = fault.kind == Kind::crash || fault.kind == Kind::hang || fault.kind == Kind::no_way_out ||
                          fault.kind == Kind::unreachable_widget;
    if (fault.kind == Kind::growth) return fault.detail.substr(0, fault.detail.find(" grow"));
    return format("{} {} {}", name_of(fault.kind), by_scene ? scene : "", fault.detail);
}

Findings::Shows reports(const Fault& fault) {
    return [fault](const Sighting& seen) { return std::ranges::contains(seen.faults, fault); };
}

std::optional<int> ticks_waited(std::string_view line) {
    return line.starts_with("wait ") ? to_number<int>(line.substr(5)) : std::nullopt;
}

} // namespace

bool Findings::knows(const Fault& fault, const std::string& scene) const {
    return findings_.size() == most_findings || known_.contains(key_of(fault, scene));
}

bool Findings::has(Kind kind) const {
    return std::ranges::any_of(findings_, [&](const Finding& finding) { return finding.fault.kind == kind; });
}

void Findings::add(const Fault& fault, const std::string& scene, const Trail& trail, Shows shows) {
    if (knows(fault, scene)) return;
    if (!shows) shows = reports(fault);

    const bool was_hasty = std::exchange(subject_->hasty, fault.kind == Kind::hang);
    Finding finding{fault, scene, shrunk(trail, shows), format("finding-{}", findings_.size() + 1)};
    const auto same = [&](const Finding& other) {
        return other.fault == fault && other.trail.lines == finding.trail.lines;
    };
    const bool repeats = std::ranges::any_of(findings_, same);
    subject_->hasty = false;
    bool written = !repeats && write(finding, shows);
    if (!written && !repeats) {
        finding.trail = trail;
        written = write(finding, shows);
    }
    subject_->hasty = was_hasty;

    // A fault that does not come again is still one, and no replay can show it. A silence that does not is a busy
    // machine.
    if (!written && fault.kind == Kind::hang && !repeats) return;
    known_.insert(key_of(fault, scene));
    if (repeats) return;
    if (!written) finding.fault.detail += " (it did not come again when played again)";
    log_.info("{}: {} in {}: {}", finding.stem, name_of(fault.kind), finding.scene, finding.fault.detail);
    findings_.push_back(std::move(finding));
}

Trail Findings::shrunk(Trail trail, const Shows& shows) {
    int runs = 0;
    const auto adopt_if_it_shows = [&](Trail tried) {
        const bool still = ++runs <= most_shrinking_runs && shows(subject_->obey(tried.order()));
        if (still) trail = std::move(tried);
        return still;
    };
    // Ever shorter runs of lines are left out, and single ones until none can be.
    for (std::size_t run = std::bit_floor(trail.lines.size()); run > 0 && runs < most_shrinking_runs;) {
        const std::size_t before = trail.lines.size();
        for (std::size_t at = 0; at < trail.lines.size();) {
            Trail tried = trail;
            const auto first = tried.lines.begin() + static_cast<std::ptrdiff_t>(at);
            tried.lines.erase(first, first + static_cast<std::ptrdiff_t>(std::min(run, trail.lines.size() - at)));
            if (!adopt_if_it_shows(std::move(tried))) at += run;
        }
        if (run > 1 || trail.lines.size() == before) run /= 2;
    }
    for (std::size_t at = 0; at < trail.lines.size();) {
        const int ticks = ticks_waited(trail.lines[at]).value_or(0);
        Trail tried = trail;
        tried.lines[at] = format("wait {}", ticks / 4);
        if (ticks < 16 || !adopt_if_it_shows(std::move(tried))) ++at;
    }
    return trail;
}

bool Findings::write(Finding& finding, const Shows& shows) {
    const auto file = [&](const char* extension) { return expedition_->folder / (finding.stem + extension); };
    Order order = finding.trail.order();
    order.replay = to_utf8(file(".replay"));
    order.picture = to_utf8(file(".png"));
    order.note = format("this shows {}: {}", name_of(finding.fault.kind), finding.fault.detail);
    const Sighting seen = subject_->obey(order);
    finding.has_picture = !seen.dead;
    if (!seen.over() && !is_error(finding.fault)) finding.scene = seen.stacks.back().back();

    std::string script = format("# Play it with --seed {} --lang {}\n", order.seed, order.language);
    for (const std::string& line : order.lines) script += line + '\n';
    if (const Result<> done = write_file(file(".script"), script); !done)
        throw std::runtime_error(done.error().message);
    return shows(seen);
}

std::string Findings::report(const Chart& chart, std::uint64_t ticks) const {
    using Json = nlohmann::ordered_json;
    Json list = Json::array();
    for (const Finding& finding : findings_) {
        list.push_back({{"kind", name_of(finding.fault.kind)},
                        {"scene", finding.scene},
                        {"detail", finding.fault.detail},
                        {"language", finding.trail.language},
                        {"replay", finding.stem + ".replay"},
                        {"script", finding.stem + ".script"},
                        {"picture", finding.has_picture ? Json(finding.stem + ".png") : Json()}});
    }
    const Json whole{{"seed", expedition_->seed}, {"ticks", ticks}, {"scenes", chart.scenes()}, {"findings", list}};
    return whole.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace gr::playtest
