#pragma once

#include "document.hpp"

#include <greenroom/core/function_ref.hpp>
#include <greenroom/tiled/cells.hpp>

#include <memory>
#include <span>

namespace gr::tiled {

enum class Encoding { csv, base64, zlib, zstd };

/// The encoded cells of a layer, or of one of its chunks.
struct Block {
    Node data;
    Encoding encoding = Encoding::csv;
    Recti area;
};

[[nodiscard]] inline std::size_t cells_in(const Recti& area) {
    return static_cast<std::size_t>(area.width) * area.height;
}

/// Takes the cells of an area, row by row.
using TakeCells = FunctionRef<void(const Recti& area, std::span<const Cell> cells)>;

/// Keeps its working memory from one block to the next.
class Decoder {
public:
    explicit Decoder(const Limits& limits) : most_zlib_cells_(limits.most_zlib_cells) {}

    /// Hands over the block's cells, some rows at a time. It keeps none, and stops as soon as there are too many.
    void decode(const Block& block, TakeCells take);

private:
    std::span<const unsigned char> inflate(const Block& block, std::span<const unsigned char> packed);

    std::size_t most_zlib_cells_;
    /// Only the part that has been filled takes real memory.
    std::unique_ptr<unsigned char[]> inflated_;
    std::size_t inflated_capacity_ = 0;
};

} // namespace gr::tiled
