#pragma once

#include <greenroom/core/draw_list.hpp>

#include <cmath>
#include <numbers>
#include <optional>

namespace gr::detail {

/// Which pixels a quad covers and which texel each shows. Every back end keeps to this rule; shaders/place.glsl has
/// it in GLSL. A quad is a grid of cells, one for each texel, counted from its own top left corner before any flip.
struct Placement {
    /// Edges are rounded to this many steps a pixel, as a GPU rounds them.
    static constexpr float subpixels = 256;
    /// Hard texels are sampled this far before the centres of pixels, so that no sample falls exactly on an edge.
    static constexpr float nudge = 0.5F / subpixels;

    /// What an upright quad covers of the clip, or a turned one may.
    Recti pixels;
    Vec2 corner;
    Vec2 size;
    /// The direction of the quad's top edge.
    Vec2 across{1, 0};
    Vec2i cells{1, 1};
    bool smooth = false;

    /// Nothing if the quad is not seen inside the clip.
    [[nodiscard]] static std::optional<Placement> of(const Quad& quad, Recti clip) {
        Vec2 from = snap(Vec2{quad.left, quad.top} * subpixels) / subpixels;
        Vec2 to = snap(Vec2{quad.right, quad.bottom} * subpixels) / subpixels;
        Placement place{.corner = from, .size = to - from, .smooth = quad.sampling == Sampling::smooth};
        const Vec2 size = place.size;
        if (!std::isfinite(size.x) || !std::isfinite(size.y) || size.x <= 0 || size.y <= 0) return std::nullopt;

        if (quad.turn != 0) {
            const float angle = static_cast<float>(quad.turn) * (2 * std::numbers::pi_v<float> / Quad::full_turn);
            place.across = {std::cos(angle), std::sin(angle)};
            const Vec2 centre = from + size / 2;
            place.corner = centre - place.across * (size.x / 2) - place.down() * (size.y / 2);
            const Vec2 lean{std::abs(place.across.x), std::abs(place.across.y)};
            const Vec2 reach = (lean * size.x + Vec2{lean.y, lean.x} * size.y) / 2;
            from = centre - reach;
            to = centre + reach;
        }
        const auto edge = [&clip](Vec2 at) {
            return Vec2i{clamp_to_int(at.x + 0.5, clip.x, clip.right()),
                         clamp_to_int(at.y + 0.5, clip.y, clip.bottom())};
        };
        place.pixels = Recti::at(edge(from), edge(to) - edge(from));
        if (place.pixels.empty()) return std::nullopt;

        if (!quad.source.empty()) place.cells = Vec2i(quad.source.size());
        if (has(quad.flip, Flip::diagonal)) std::swap(place.cells.x, place.cells.y);
        return place;
    }

    [[nodiscard]] Vec2 down() const { return {-across.y, across.x}; }

    /// How far along the grid a step of that many pixels goes.
    [[nodiscard]] Vec2 cells_in(Vec2 step) const {
        const Vec2 along = across * (static_cast<float>(cells.x) / size.x);
        const Vec2 below = down() * (static_cast<float>(cells.y) / size.y);
        return {step.x * along.x + step.y * along.y, step.x * below.x + step.y * below.y};
    }
    /// The point of the target that samples the grid's corner.
    [[nodiscard]] Vec2 origin() const { return smooth ? corner : corner + Vec2{nudge, nudge}; }
    /// Where on the grid a point of the target lies.
    [[nodiscard]] Vec2 cell_at(Vec2 point) const { return cells_in(point - origin()); }

    /// Where in its texture a point of the grid lies.
    [[nodiscard]] Vec2 texel(const Quad& quad, Vec2 cell) const {
        if (has(quad.flip, Flip::horizontal)) cell.x = static_cast<float>(cells.x) - cell.x;
        if (has(quad.flip, Flip::vertical)) cell.y = static_cast<float>(cells.y) - cell.y;
        if (has(quad.flip, Flip::diagonal)) std::swap(cell.x, cell.y);
        return Vec2(quad.source.corner()) + cell;
    }
};

} // namespace gr::detail
