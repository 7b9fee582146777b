#include "quads.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gr::detail {
namespace {

constexpr int quarter_turn = Quad::full_turn / 4;

Quad quarter_turned(const Quad& quad) {
    Quad result = quad;
    result.left = -quad.bottom;
    result.top = quad.left;
    result.right = -quad.top;
    result.bottom = quad.right;
    result.flip = (has(quad.flip, Flip::vertical) ? Flip::none : Flip::horizontal) |
                  (has(quad.flip, Flip::horizontal) ? Flip::vertical : Flip::none) |
                  (has(quad.flip, Flip::diagonal) ? Flip::none : Flip::diagonal);
    return result;
}

/// The pixels of one axis that a box touches, and those of them that lie clear of its corners and sides.
struct Extent {
    int begin, end, straight_begin, straight_end;

    Extent(double start, double length, double corner, int limit)
        : begin(clamp_to_int(start, 0, limit)),
          end(clamp_to_int(std::ceil(start + length), 0, limit)),
          straight_begin(clamp_to_int(std::ceil(start + corner), 0, limit)),
          straight_end(clamp_to_int(start + length - corner, 0, limit)) {}

    /// How many pixels from this one on are known to look alike.
    [[nodiscard]] int alike(int at) const { return at >= straight_begin && at < straight_end ? straight_end - at : 1; }
};

/// From the centre of a pixel to the box's edge; negative inside.
double distance(const RoundedBox& box, double radius, int x, int y) {
    const BasicRect<double> area(box.area);
    const double across = std::abs(x + 0.5 - area.centre().x) - area.width / 2 + radius;
    const double down = std::abs(y + 0.5 - area.centre().y) - area.height / 2 + radius;
    return (across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down)) - radius;
}

} // namespace

Quad turned(Quad quad, float degrees) {
    if (degrees == 0) return quad;
    if (!std::isfinite(degrees)) return {};
    const auto turn = static_cast<std::uint16_t>(std::lround(std::fmod(degrees, 360.0) / 360 * Quad::full_turn));
    if (turn % quarter_turn == 0) {
        for (int done = 0; done < turn; done += quarter_turn) quad = quarter_turned(quad);
        return quad;
    }

    const float radians = degrees * std::numbers::pi_v<float> / 180;
    const Vec2 centre = Vec2{quad.left + quad.right, quad.top + quad.bottom} / 2;
    const Vec2 shift = centre * std::cos(radians) + Vec2{-centre.y, centre.x} * std::sin(radians) - centre;
    quad.left += shift.x;
    quad.right += shift.x;
    quad.top += shift.y;
    quad.bottom += shift.y;
    quad.turn = turn;
    return quad;
}

void add_rounded_box(DrawList& list, const RoundedBox& box, Color color) {
    const Rect& area = box.area;
    if (area.empty() || !std::isfinite(area.right()) || !std::isfinite(area.bottom())) return;
    const double half = std::min(area.width, area.height) / 2;
    const double radius = box.radius > 0 ? std::min<double>(box.radius, half) : 0;
    const bool hollow = box.thickness < half;
    const double thickness = hollow ? box.thickness : HUGE_VAL;
    const double corner = hollow ? std::max(radius, thickness) : radius;
    const Extent columns(area.x, area.width, corner, list.size.x);
    const Extent rows(area.y, area.height, corner, list.size.y);
    const auto covered = [](double depth) { return std::clamp(0.5 - depth, 0.0, 1.0); };

    for (int y = rows.begin; y < rows.end; y += rows.alike(y)) {
        const std::size_t row_start = list.quads.size();
        for (int x = columns.begin, run = 0; x < columns.end; x += run) {
            const double outer = distance(box, radius, x, y);
            const double inner = outer + thickness;
            // No edge is nearer than the distance says, so that many pixels are all in or all out.
            const double clear = std::min(std::abs(outer), std::abs(inner)) + 0.5;
            run = std::max(columns.alike(x), clamp_to_int(clear, 1, columns.end - x));

            const Color tint = color.faded(static_cast<float>(covered(outer) - covered(inner)));
            if (tint.a == 0) continue;
            const Quad quad = quad_between(Vec2(Vec2i{x, y}), Vec2(Vec2i{x + run, y + rows.alike(y)}), tint);
            Quad* const last = list.quads.size() > row_start ? &list.quads.back() : nullptr;
            if (last != nullptr && last->right == quad.left && last->tint == tint)
                last->right = quad.right;
            else
                list.quads.push_back(quad);
        }
    }
}

} // namespace gr::detail
