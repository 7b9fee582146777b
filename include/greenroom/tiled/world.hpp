#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/geometry.hpp>

#include <vector>

namespace gr {

class Assets;

namespace tiled {

/// A Tiled world: where several maps lie beside one another. It loads none of them.
struct World {
    /// One map of the world.
    struct Place {
        Path file; ///< Already resolved against the world's folder.
        Rect area; ///< In pixels. Its size is zero if the world does not give one.
    };

    /// Reads a `.world` file.
    [[nodiscard]] static Result<World> load(Assets& assets, const Path& file);

    /// Those that it lists, then those in its folder that its patterns match, in order of name.
    std::vector<Place> maps;

    /// The first whose area holds the point, or null.
    [[nodiscard]] const Place* at(Vec2 point) const;
};

} // namespace tiled
} // namespace gr
