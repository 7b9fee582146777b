#include "layout_table.hpp"

#include "boundaries.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gr::detail {

SetText::Details& SetText::more() {
    if (!details) details = std::make_unique<Details>();
    return *details;
}

std::span<const Caret> SetText::carets(std::string_view text) {
    if (more().carets.empty()) details->carets = carets_of(layout, text);
    return details->carets;
}

std::span<const std::size_t> SetText::graphemes(std::string_view text) {
    std::vector<std::size_t>& edges = more().graphemes;
    if (!edges.empty()) return edges;
    edges = Boundaries::graphemes().in(text);
    std::erase_if(edges, [&](std::size_t at) { return starts_with_bidi_control(text.substr(at)); });
    return edges;
}

std::span<const Typesetter::Line> SetText::lines(std::string_view text) {
    std::vector<Typesetter::Line>& found = more().lines;
    if (!found.empty()) return found;
    const auto edges = graphemes(text);
    for (const auto& [offset, right_to_left] : layout.lines) {
        const auto begin = static_cast<std::size_t>(std::ranges::lower_bound(edges, offset) - edges.begin());
        if (!found.empty()) found.back().end = begin;
        found.push_back({begin, edges.size() - 1, right_to_left});
    }
    return found;
}

LayoutTable::Entry* LayoutTable::find(std::string_view key, std::size_t hash) const {
    for (std::size_t at = hash;; ++at) {
        const Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.entry == nullptr || (slot.hash == hash && slot.entry->key == key)) return slot.entry;
    }
}

void LayoutTable::insert(Slot slot) {
    std::size_t at = slot.hash;
    while (slots_[at & (slots_.size() - 1)].entry != nullptr) ++at;
    slots_[at & (slots_.size() - 1)] = slot;
}

LayoutTable::Entry& LayoutTable::add(std::size_t hash) {
    if (2 * used_ >= slots_.size()) {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.entry != nullptr) insert(slot);
    }
    Entry& entry = used_ < entries_.size() ? entries_[used_] : entries_.emplace_back();
    ++used_;
    insert({hash, &entry});
    return entry;
}

void LayoutTable::clear() {
    // Or in time every entry would be as large as the longest text.
    constexpr std::size_t longest_key_kept = 40;
    for (Entry& entry : entries_ | std::views::take(std::exchange(used_, 0))) {
        if (entry.key.size() > longest_key_kept) std::ignore = std::exchange(entry, {});
        entry.key.clear();
        entry.set = {.layout = std::move(entry.set.layout)};
    }
    std::ranges::fill(slots_, Slot{});
}

} // namespace gr::detail
