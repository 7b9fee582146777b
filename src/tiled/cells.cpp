#include <greenroom/core/error.hpp>
#include <greenroom/tiled/cells.hpp>
#include <greenroom/tiled/grid.hpp>

#include <algorithm>
#include <array>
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

/// Calls `visit(part)` for the area's part in each chunk that it touches.
void each_part(const Recti& area, auto visit) {
    for (int y = area.y; y < area.bottom(); y = (y | inner) + 1) {
        for (int x = area.x; x < area.right(); x = (x | inner) + 1)
            visit(Recti{x, y, std::min(side - (x & inner), area.right() - x),
                        std::min(side - (y & inner), area.bottom() - y)});
    }
}

/// Calls `visit(i)` for each place in a part's row. A whole row has a loop of its own, whose fixed length lets the
/// compiler take several cells at once.
void each_in_row(int width, auto visit) {
    if (width == side) {
        for (int i = 0; i < side; ++i) visit(i);
    } else {
        for (int i = 0; i < width; ++i) visit(i);
    }
}

} // namespace

/// A cell's upper half is 0 unless it is flipped or its map has over 65,535 tiles, so most chunks keep none.
class Cells::Chunk {
public:
    [[nodiscard]] Cell at(int index) const {
        return {lower_[index] | (upper_.empty() ? 0 : std::uint32_t{upper_[index]} << 16)};
    }

    /// `any` has the bits of all the cells.
    void set_row(int index, const Cell* cells, int width, Cell any) {
        if (any.bits >> 16 != 0) upper_.resize(lower_.size());
        each_in_row(width, [&](int i) { lower_[index + i] = static_cast<std::uint16_t>(cells[i].bits); });
        if (upper_.empty()) return;
        each_in_row(width, [&](int i) { upper_[index + i] = static_cast<std::uint16_t>(cells[i].bits >> 16); });
    }

private:
    std::array<std::uint16_t, std::size_t{side} * side> lower_{};
    std::vector<std::uint16_t> upper_;
};

Cell Cells::at(Vec2i place) const {
    const auto found = chunks_.find(key_of(place));
    return found == chunks_.end() ? Cell{} : found->second->at(index_of(place));
}

void Cells::get_row(Vec2i place, std::span<Cell> row) const {
    each_part(Recti::at(place, {static_cast<int>(row.size()), 1}), [&](const Recti& part) {
        const auto found = chunks_.find(key_of(part.corner()));
        for (int i = 0; i < part.width; ++i)
            row[part.x - place.x + i] =
                found == chunks_.end() ? Cell{} : found->second->at(index_of(part.corner()) + i);
    });
}

void Cells::set_area(const Recti& area, std::span<const Cell> cells) {
    require(cells.size() == (area.empty() ? 0 : static_cast<std::size_t>(area.width) * area.height),
            "an area needs one cell for each of its places");
    if (area.empty()) return;
    bounds_ = bounds_.empty() ? area : joined(bounds_, area);

    each_part(area, [&](const Recti& part) {
        const auto row = [&](int y) {
            return &cells[static_cast<std::size_t>(y - area.y) * area.width + part.x - area.x];
        };
        std::uint32_t bits = 0;
        for (int y = part.y; y < part.bottom(); ++y)
            each_in_row(part.width, [&bits, from = row(y)](int i) { bits |= from[i].bits; });
        const Cell any{bits};
        if (!any && !chunks_.contains(key_of(part.corner()))) return;

        std::shared_ptr<Chunk>& chunk = chunks_[key_of(part.corner())];
        if (chunk.use_count() != 1) chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
        for (int y = part.y; y < part.bottom(); ++y) chunk->set_row(index_of({part.x, y}), row(y), part.width, any);
    });
}

std::size_t Cells::count() const {
    std::size_t total = 0;
    for (const auto& [key, chunk] : chunks_)
        for (int i = 0; i < side * side; ++i) total += chunk->at(i) ? 1 : 0;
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
            if (const Cell cell = chunk.at(i)) visit(corner_of(key) + Vec2i{i % side, i / side}, cell);
        }
    }
}

} // namespace gr::tiled
