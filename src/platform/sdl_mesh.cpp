#include "sdl_mesh.hpp"

#include "painter.hpp"

#include <algorithm>
#include <array>

namespace gr::detail {

void SdlMesh::add(const Quad& quad, const Placement& place, Vec2 sheet_size) {
    constexpr float inset = 1.0F / 128; // keeps a turned quad's edge clear of the texels beyond it
    const Vec2 cells(place.cells);
    const bool upright = quad.turn == 0;
    const Vec2 corner = upright ? Vec2(place.pixels.corner()) : place.corner;
    const Vec2 size = upright ? Vec2(place.pixels.size()) : place.size;
    const Vec2 first = upright ? place.cell_at(corner) : place.smooth ? Vec2{} : Vec2{inset, inset};
    const Vec2 last = upright ? place.cell_at(corner + size) : cells - first;

    // A smooth quad is cut in nine, and its outer half texel repeats the edge, where it would mix in a neighbour.
    const Vec2 low{0.5F, 0.5F};
    const Vec2 high = cells - low;
    const auto held = [](Vec2 value, Vec2 least, Vec2 most) {
        return Vec2{std::clamp(value.x, least.x, most.x), std::clamp(value.y, least.y, most.y)};
    };
    std::array<Vec2, 4> cuts{{{0, 0}, {1, 1}}};
    const int count = place.smooth ? 4 : 2;
    if (place.smooth)
        cuts = {{{0, 0},
                 held((low - first) / (last - first), {}, {1, 1}),
                 held((high - first) / (last - first), {}, {1, 1}),
                 {1, 1}}};

    const SDL_FColor color = to_sdl(quad.tint);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const Vec2 side{cuts[column].x, cuts[row].y};
            const Vec2 at = corner + place.across * (size.x * side.x) + place.down() * (size.y * side.y);
            const Vec2 cell = first + (last - first) * side;
            const Vec2 uv = place.texel(quad, place.smooth ? held(cell, low, high) : cell) / sheet_size;
            const auto here = static_cast<int>(vertices_.size());
            vertices_.push_back({{at.x, at.y}, color, {uv.x, uv.y}});
            if (row > 0 && column > 0)
                indices_.insert(indices_.end(),
                                {here - count - 1, here - count, here - 1, here - 1, here - count, here});
        }
    }
}

void SdlMesh::add(std::span<const Vertex> triangles) {
    for (const auto& [at, uv, tint] : triangles) {
        indices_.push_back(static_cast<int>(vertices_.size()));
        vertices_.push_back({{at.x, at.y}, to_sdl(tint), {uv.x, uv.y}});
    }
}

bool SdlMesh::draw(SDL_Renderer* renderer, SDL_Texture* sheet) const {
    return indices_.empty() || SDL_RenderGeometry(renderer, sheet, vertices_.data(), static_cast<int>(vertices_.size()),
                                                  indices_.data(), static_cast<int>(indices_.size()));
}

void SdlMesh::clear() {
    vertices_.clear();
    indices_.clear();
}

} // namespace gr::detail
