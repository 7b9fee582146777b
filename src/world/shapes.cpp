#include "shapes.hpp"

namespace gr::detail {
namespace {

float radius_of(const Placed& body) { return body.round ? std::min(body.box.width, body.box.height) / 2 : 0; }

/// Each shape is a box with a radius around it: a circle's box is a point, and a box's radius is 0.
Rect inner_box(const Placed& body) { return body.round ? Rect::at(body.box.centre(), {}) : body.box; }

/// The part of a ray inside a convex shape, narrowed down side by side.
struct Clip {
    Vec2 from;
    Vec2 way;
    Crossing entry{-1, {}};
    float exit = 1;

    void by_side(Vec2 point, Vec2 normal) {
        const float outside = dot(from - point, normal);
        const float speed = dot(way, normal);
        if (speed > 0) exit = std::min(exit, -outside / speed);
        if (speed == 0 && outside > 0) exit = -2;
        if (speed < 0 && -outside / speed >= entry.fraction) entry = {-outside / speed, normal};
    }
    void by_box(const Rect& box) {
        by_side(box.corner(), {-1, 0});
        by_side(box.corner() + box.size(), {1, 0});
        by_side(box.corner() + box.size(), {0, 1});
        by_side(box.corner(), {0, -1});
    }
};

std::optional<Crossing> cross(const Obstacle& obstacle, Vec2 from, Vec2 way) {
    Clip clip{from, way};
    clip.by_box(obstacle.box);
    const Vec2 up{obstacle.right_top - obstacle.left_top, -obstacle.box.width};
    clip.by_side({obstacle.box.x, obstacle.left_top}, up / length(up));
    if (clip.entry.fraction < 0 || clip.entry.fraction > clip.exit) return std::nullopt;
    if (obstacle.one_way && clip.entry.normal.y >= 0) return std::nullopt;
    return clip.entry;
}

} // namespace

bool overlap_round(const Placed& a, const Placed& b) {
    const Rect first = inner_box(a);
    const Rect second = inner_box(b);
    const Vec2 gap{std::max({first.x - second.right(), second.x - first.right(), 0.0F}),
                   std::max({first.y - second.bottom(), second.y - first.bottom(), 0.0F})};
    return length(gap) < radius_of(a) + radius_of(b);
}

bool run_into(const Placed& a, const Placed& b) {
    // Seen from `b`, the corner of `a` is a ray, and they overlap while that is within the radius of this box.
    const Rect first = inner_box(a);
    const Rect second = inner_box(b);
    const Rect box = Rect::at(second.corner() - first.corner() - first.size(), first.size() + second.size());
    const float radius = radius_of(a) + radius_of(b);
    // No further than it takes to get past, so that squares stay finite.
    const auto extent = [](Vec2 v) { return std::max(std::abs(v.x), std::abs(v.y)); };
    Vec2 way = a.travel - b.travel;
    way *= std::min(1.0F, (extent(box.corner()) + extent(box.size()) + radius) / extent(way));

    const auto enters = [&](Vec2 margin) {
        return cross(Obstacle{core_of(Rect::at(box.corner() - margin, box.size() + margin * 2))}, {}, way).has_value();
    };
    const auto enters_circle = [&](Vec2 corner) {
        const Rect around = Rect::at(box.corner() + box.size() * corner, {}).grown(radius);
        return cross(Placed{.box = around, .round = true}, {}, way).has_value();
    };
    if (radius == 0) return enters({});
    return (box.height > 0 && enters({radius, 0})) || (box.width > 0 && enters({0, radius})) || enters_circle({0, 0}) ||
           enters_circle({1, 0}) || enters_circle({0, 1}) || enters_circle({1, 1});
}

std::optional<Crossing> cross(const Placed& body, Vec2 from, Vec2 way) {
    if (!body.round) return cross(Obstacle{body.box, body.kind == Body::Kind::one_way}, from, way);
    const Vec2 start = from - body.box.centre();
    const float radius = radius_of(body);
    const float nearest = -dot(start, way) / dot(way, way);
    const Vec2 miss = start + way * nearest;
    const float inside = radius * radius - dot(miss, miss);
    if (inside <= 0) return std::nullopt;
    const float fraction = nearest - std::sqrt(inside / dot(way, way));
    if (fraction < 0 || fraction > 1) return std::nullopt;
    return Crossing{fraction, (start + way * fraction) / radius};
}

std::optional<Crossing> cross(const Terrain& terrain, Vec2 from, Vec2 way) {
    Clip clip{from, way};
    clip.by_box(terrain.bounds());
    const float first = std::max(clip.entry.fraction, 0.0F);
    if (first > clip.exit) return std::nullopt;

    // In pieces no longer than a cell, so that only the cells along the ray are looked at.
    const Vec2 cells = way * (clip.exit - first) / terrain.cell_size();
    const int pieces = static_cast<int>(std::max(std::abs(cells.x), std::abs(cells.y))) + 1;
    const float piece = (clip.exit - first) / static_cast<float>(pieces);
    std::optional<Crossing> best;
    for (int i = 0; i < pieces; ++i) {
        const float start = first + piece * static_cast<float>(i);
        if (best && best->fraction < start) break;
        const Rect area = swept(Rect::at(from + way * start, {}), way * piece).grown(skin);
        each_obstacle(terrain, area, [&](const Obstacle& obstacle) {
            const std::optional<Crossing> crossing = cross(obstacle, from, way);
            if (crossing && (!best || crossing->fraction < best->fraction)) best = crossing;
        });
    }
    return best;
}

} // namespace gr::detail
