#pragma once

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <span>

namespace gr::detail {

template <class Component>
inline constexpr std::size_t page_size = entt::component_traits<Component>::page_size;

/// Calls `visit(components, first)` for each run of a storage's components that lie side by side; `first` is the run's
/// place in the storage. Loops over those are about twice as quick as the storage's own iterators.
template <class Storage>
void each_page(Storage& storage, auto visit) {
    constexpr std::size_t page = page_size<typename Storage::value_type>;
    for (std::size_t first = 0; first < storage.size(); first += page)
        visit(std::span(storage.raw()[first / page], std::min(page, storage.size() - first)), first);
}

/// An entity's component, or null. Entities that were made alike are at the same place in each storage, so `place` is
/// tried first.
template <class Storage>
[[nodiscard]] auto* find_near(Storage& storage, entt::entity entity, std::size_t place) {
    constexpr std::size_t page = page_size<typename Storage::value_type>;
    if (place < storage.size() && storage.data()[place] == entity) return &storage.raw()[place / page][place % page];
    return storage.contains(entity) ? &storage.get(entity) : nullptr;
}

/// Calls `visit(component, place)` for each of them from the place `from` on.
void each_component(auto& storage, auto visit, std::size_t from = 0) {
    each_page(storage, [&](auto page, std::size_t first) {
        for (std::size_t i = std::max(from, first) - first; i < page.size(); ++i) visit(page[i], first + i);
    });
}

} // namespace gr::detail
