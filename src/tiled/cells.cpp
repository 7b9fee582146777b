#include "shapes.hpp"

#include <greenroom/tiled/cells.hpp>

#include <algorithm>
#include <vector>

namespace gr::tiled {
namespace {

constexpr int side = Cells::chunk_side;
constexpr int inner = side - 1;

/// Names the chunk that holds a place.
std::uint64_t key_of(Vec2i place) {
    return std::uint64_t{static_cast<std::uint32_t>(place.y & ~inner)} << 32 |
           static_cast<std::uint32_t>(place.x & ~inner);
}

Vec2i corner_of(std::uint64_t key) { return {static_cast<int>(key), static_cast<int>(key >> 32)}; }
int index_of(Vec2i place) { return (place.y & inner) * side + (place.x & inner); }
std::size_t run_length(Vec2i place) { return side - (place.x & inner); }

constexpr auto is_filled = [](Cell cell) { return static_cast<bool>(cell); };

} // namespace

std::span<const Cell> Cells::run(Vec2i place) const {
    static constexpr Chunk nothing{};
    const auto found = chunks_.find(key_of(place));
    const Chunk& chunk = found == chunks_.end() ? nothing : *found->second;
    return std::span(chunk).subspan(index_of(place), run_length(place));
}

void Cells::set_row(Vec2i place, std::span<const Cell> row) {
    if (row.empty()) return;
    const auto area = Recti::at(place, {static_cast<int>(row.size()), 1});
    bounds_ = bounds_.empty() ? area : joined(bounds_, area);

    while (!row.empty()) {
        const auto part = row.first(std::min(row.size(), run_length(place)));
        auto found = chunks_.find(key_of(place));
        if (found == chunks_.end() && std::ranges::any_of(part, is_filled))
            found = chunks_.emplace(key_of(place), std::make_shared<Chunk>()).first;
        if (found != chunks_.end()) {
            std::shared_ptr<Chunk>& chunk = found->second;
            if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
            std::ranges::copy(part, chunk->begin() + index_of(place));
        }
        place.x += static_cast<int>(part.size());
        row = row.subspan(part.size());
    }
}

std::size_t Cells::count() const {
    std::size_t total = 0;
    for (const auto& [key, chunk] : chunks_) total += std::ranges::count_if(*chunk, is_filled);
    return total;
}

void Cells::for_each(const std::function<void(Vec2i, Cell)>& visit) const {
    std::vector<std::uint64_t> keys;
    keys.reserve(chunks_.size());
    for (const auto& [key, chunk] : chunks_) keys.push_back(key);
    std::ranges::sort(keys);

    for (const std::uint64_t key : keys) {
        const Chunk chunk = *chunks_.at(key); // a copy, since the visitor may set cells
        for (int i = 0; i < side * side; ++i) {
            if (chunk[i]) visit(corner_of(key) + Vec2i{i % side, i / side}, chunk[i]);
        }
    }
}

} // namespace gr::tiled
