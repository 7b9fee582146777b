#include "faults.hpp"

#include <greenroom/ui/form.hpp>

#include <algorithm>
#include <array>

namespace gr::playtest {
namespace {

/// Finding a route costs as much as there are widgets, and the rows of a longer list are all alike.
constexpr std::size_t most_children_checked = 200;

bool pad_can(const Game& game, const Action& action) {
    return std::ranges::contains(game.context().bindings().controls(action), Device::pad, &Control::device);
}

bool pad_reaches(const Game& game, const ui::Widget& widget) {
    const auto route = widget.takes_focus() ? game.form()->route_to(widget) : std::nullopt;
    return route && pad_can(game, menu::confirm) &&
           std::ranges::all_of(*route, [&](const Action& step) { return pad_can(game, step); });
}

void check_widget(const Game& game, const ui::Widget& widget, std::vector<Fault>& faults) {
    if (!widget.visible || !widget.enabled) return;
    if ((widget.takes_focus() || !widget.label().empty()) && !pad_reaches(game, widget))
        faults.emplace_back(Fault::Kind::unreachable_widget, std::string(widget.label()));
    for (const auto& child : widget.children() | std::views::take(most_children_checked))
        check_widget(game, *child, faults);
}

} // namespace

std::string_view name_of(Fault::Kind kind) {
    constexpr auto names =
        std::to_array<std::string_view>({"crash", "assertion", "hang", "failed_load", "refused_request", "no_way_out",
                                         "unreachable_widget", "clipped_text", "untranslated_text", "growth"});
    return names.at(std::to_underlying(kind));
}

std::vector<Fault> text_faults(const Game& game) {
    std::vector<Fault> faults;
    const auto noting = [&](Fault::Kind kind) {
        return [&faults, kind](std::string_view text) {
            if (kind == Fault::Kind::untranslated_text && text.size() == 1) return; // the letter on a key
            if (Fault fault{kind, std::string(text)}; !std::ranges::contains(faults, fault))
                faults.push_back(std::move(fault));
        };
    };
    game.proofread(noting(Fault::Kind::clipped_text), noting(Fault::Kind::untranslated_text));
    return faults;
}

std::vector<Fault> widget_faults(const Game& game) {
    std::vector<Fault> faults;
    if (const ui::Form* const form = game.form()) check_widget(game, form->screen(), faults);
    return faults;
}

std::size_t live_scenes(const Game& game) {
    std::size_t count = 0;
    game.for_each_scene([&](const Scene&) { ++count; });
    return count;
}

std::size_t live_assets(const Game& game) {
    for (const AnyAsset& asset : game.context().assets().held()) std::ignore = asset.wait();
    return game.context().assets().count();
}

} // namespace gr::playtest
