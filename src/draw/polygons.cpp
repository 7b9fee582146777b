#include "polygons.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace gr::detail {
namespace {

/// A mitre may reach this many half widths from its point.
constexpr float mitre_limit = 4;

/// Twice the triangle's area: positive if it runs clockwise on the screen.
double winding(Vec2 a, Vec2 b, Vec2 c) {
    return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

/// The points without repeats, as a ring. They are kept at the end of the output, which saves allocating, and leave
/// it again with the ring.
class Ring {
public:
    Ring(std::vector<Vertex>& out, std::span<const Vec2> points, bool closed) : out_(&out), first_(out.size()) {
        for (const Vec2 point : points) {
            if (out.size() == first_ || out.back().at != point) out.push_back({point});
        }
        if (closed && out.size() > first_ + 1 && out.back().at == out[first_].at) out.pop_back();
        room_ = size_ = out.size() - first_;
    }
    ~Ring() { out_->erase(at(0), at(room_)); }
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;

    [[nodiscard]] std::size_t size() const { return size_; }
    Vec2 operator[](std::size_t index) const { return at(index % size_)->at; }
    void remove(std::size_t index) {
        std::shift_left(at(index % size_), at(size_), 1);
        --size_;
    }

private:
    [[nodiscard]] std::vector<Vertex>::iterator at(std::size_t index) const {
        return out_->begin() + static_cast<std::ptrdiff_t>(first_ + index);
    }

    std::vector<Vertex>* out_;
    std::size_t first_;
    std::size_t size_ = 0;
    std::size_t room_ = 0;
};

/// Whether the corner after `index` can be cut off. `way` is the sign of the ring's winding.
bool is_ear(const Ring& ring, std::size_t index, double way) {
    const Vec2 a = ring[index];
    const Vec2 b = ring[index + 1];
    const Vec2 c = ring[index + 2];
    const double turn = winding(a, b, c) * way;
    if (!(turn > 0)) return turn == 0;
    for (std::size_t other = 3; other < ring.size(); ++other) {
        const Vec2 point = ring[index + other];
        if (point == a || point == b || point == c) continue;
        if (winding(a, b, point) * way >= 0 && winding(b, c, point) * way >= 0 && winding(c, a, point) * way >= 0)
            return false;
    }
    return true;
}

Vec2 normal_of(Vec2 from, Vec2 to) { return Vec2{from.y - to.y, to.x - from.x} / length(to - from); }

/// From a corner to the stroke's edge, in half widths: for the segment that arrives, and for the one that leaves.
struct Joint {
    Vec2 arriving;
    Vec2 leaving;
};

Joint joint_between(Vec2 arriving, Vec2 leaving) {
    const float agreement = 1 + arriving.x * leaving.x + arriving.y * leaving.y;
    if (agreement < 2 / (mitre_limit * mitre_limit)) return {arriving, leaving};
    const Vec2 mitre = (arriving + leaving) / agreement;
    return {mitre, mitre};
}

} // namespace

void add_polygon(std::vector<Vertex>& out, std::span<const Vec2> corners, Color color) {
    Ring ring(out, corners, true);
    double area = 0;
    for (std::size_t index = 1; index + 1 < ring.size(); ++index)
        area += winding(ring[0], ring[index], ring[index + 1]);
    if (!std::isfinite(area)) return;

    for (std::size_t index = 0, refused = 0; ring.size() >= 3 && refused < ring.size(); index %= ring.size()) {
        if (!is_ear(ring, index, std::copysign(1.0, area))) {
            ++index;
            ++refused;
            continue;
        }
        for (const std::size_t corner : {0, 1, 2}) out.push_back({.at = ring[index + corner], .tint = color});
        ring.remove(index + 1);
        refused = 0;
    }
}

void add_stroke(std::vector<Vertex>& out, std::span<const Vec2> points, const Stroke& stroke) {
    const Ring ring(out, points, stroke.closed);
    const std::size_t count = ring.size();
    if (count < 2) return;
    const bool closed = stroke.closed && count > 2;
    const auto joint = [&](std::size_t index) {
        const Vec2 arriving = normal_of(ring[index + count - 1], ring[index]);
        const Vec2 leaving = normal_of(ring[index], ring[index + 1]);
        if (!closed && index == 0) return Joint{leaving, leaving};
        return !closed && index == count - 1 ? Joint{arriving, arriving} : joint_between(arriving, leaving);
    };
    const auto band = [&](Vec2 from, Vec2 from_side, Vec2 to, Vec2 to_side) {
        const Vec2 near = from_side * (stroke.width / 2);
        const Vec2 far = to_side * (stroke.width / 2);
        for (const Vec2 at : {from - near, from + near, to - far, to - far, from + near, to + far})
            out.push_back({.at = at, .tint = stroke.color});
    };

    Joint start = joint(0);
    for (std::size_t index = 0; index < (closed ? count : count - 1); ++index) {
        const Joint end = joint(index + 1);
        band(ring[index], start.leaving, ring[index + 1], end.arriving);
        if (end.arriving != end.leaving) band(ring[index + 1], end.arriving, ring[index + 1], end.leaving);
        start = end;
    }
}

} // namespace gr::detail
