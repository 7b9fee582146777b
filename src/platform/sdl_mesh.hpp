#pragma once

#include "placement.hpp"
#include "sdl.hpp"

#include <span>
#include <vector>

namespace gr::detail {

/// Triangles that are gathered for one call of SDL_Renderer.
class SdlMesh {
public:
    void add(const Quad& quad, const Placement& place, Vec2 sheet_size);
    /// Their image is the whole sheet.
    void add(std::span<const Vertex> triangles);

    /// The sheet is null for plain ones.
    [[nodiscard]] bool draw(SDL_Renderer* renderer, SDL_Texture* sheet) const;
    void clear();

private:
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

} // namespace gr::detail
