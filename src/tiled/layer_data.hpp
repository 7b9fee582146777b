#pragma once

#include "document.hpp"

#include <greenroom/tiled/cells.hpp>

#include <functional>
#include <span>

namespace gr::tiled {

enum class Encoding { csv, base64, zlib, zstd };

/// The encoded cells of a layer, or of one of its chunks.
struct Block {
    Node data;
    Encoding encoding = Encoding::csv;
    Recti area;
};

/// Hands over the block's cells, a part of a row at a time. It keeps none, and stops as soon as there are too many.
void decode(const Block& block, const std::function<void(Vec2i place, std::span<const Cell> row)>& take);

} // namespace gr::tiled
