#pragma once

#include <cstddef>

namespace gr::tiled {

/// What one map may ask for, with its tilesets and templates. Each is checked before the memory is taken.
/// Change a game's with `assets.shared<gr::tiled::Limits>()`.
struct Limits {
    /// In all its files, images aside.
    std::size_t most_bytes = 500'000'000;
    /// Elements and attributes, or JSON values, in one file. A layer's data is one, unless it is XML elements.
    /// No setting allows more than 16 million.
    std::size_t most_values = 3'000'000;
    /// Of groups in groups, and of properties in properties.
    int most_levels = 64;
    /// Of every kind, with groups and all that is in them.
    std::size_t most_layers = 100'000;
    /// In all its layers, each rounded up to whole chunks of 16 by 16.
    std::size_t most_cells = 100'000'000;
    /// In one layer or chunk that zlib or gzip packs, since that is inflated whole.
    std::size_t most_zlib_cells = 50'000'000;
    /// In all its tilesets.
    std::size_t most_tiles = 500'000;
    /// With collision shapes. An object counts once more for every 256 bytes of its names and points.
    std::size_t most_objects = 250'000;
};

} // namespace gr::tiled
