#include "mover.hpp"

#include <optional>

namespace gr::detail {
namespace {

/// How far an actor may have sunk into an obstacle and still be stopped by it.
constexpr float slack = 2 * skin;
/// How many obstacles deep a misplaced actor is dug out from.
constexpr int deepest_burial = 8;
/// How many pieces a step is cut into, at most.
constexpr int most_stairs = 1024;

class Mover {
public:
    Mover(const Terrain& terrain, const BodyIndex& solids, Entity entity, Body& body, Vec2 position);

    Vec2 step(Vec2& velocity, float seconds);

private:
    template <class Visit>
    void each(const Rect& area, Visit visit, bool with_terrain = true) const;
    [[nodiscard]] bool heeds(const Placed& solid) const;

    void leave_walls();
    [[nodiscard]] std::optional<Rect> way_out(Vec2 direction) const;
    void follow(const Placed& solid, bool riding);

    /// Along x and then y. What stops it ends that part of its velocity.
    void advance(Vec2& velocity, float seconds, bool grounded);
    /// These return whether the actor was stopped short.
    bool move_x(float distance);
    bool stride(float direction, float distance);
    bool move_up(float distance);
    /// Goes down by `distance`, or as far as `cling` if there is ground to be found.
    bool move_down(float distance, float cling = 0);
    /// The lowest ceiling within a distance over a box.
    [[nodiscard]] std::optional<float> ceiling(const Rect& box, float distance) const;

    const Terrain* terrain_;
    const BodyIndex* solids_;
    Entity entity_;
    Body* body_;
    Vec2 position_;
    Rect box_;
    Sides walls_;
    /// The solid body that is moving the actor, and so cannot be in its way.
    Entity pusher_ = no_entity;
};

Mover::Mover(const Terrain& terrain, const BodyIndex& solids, Entity entity, Body& body, Vec2 position)
    : terrain_(&terrain),
      solids_(&solids),
      entity_(entity),
      body_(&body),
      position_(position),
      box_(body.box.moved(position)),
      walls_((body.stopped_by & terrain_layer) != 0 ? terrain.walls : Sides{}) {}

template <class Visit>
void Mover::each(const Rect& area, Visit visit, bool with_terrain) const {
    if (with_terrain && (body_->stopped_by & terrain_layer) != 0) each_obstacle(*terrain_, area, visit);
    solids_->each(area, [&](const Placed& solid) {
        if (heeds(solid) && solid.box.overlaps(area))
            visit(Obstacle{solid.box, solid.kind == Body::Kind::one_way, solid.entity});
    });
}

bool Mover::heeds(const Placed& solid) const {
    // A crate that is being lifted is not held down by the next in its pile, whose turn is still to come.
    const bool lifted_too = pusher_ != no_entity && body_->kind == Body::Kind::crate &&
                            solid.kind == Body::Kind::crate && solid.box.bottom() <= box_.y + slack;
    return (solid.layers & body_->stopped_by) != 0 && solid.entity != entity_ && solid.entity != pusher_ && !lifted_too;
}

Vec2 Mover::step(Vec2& velocity, float seconds) {
    const Rect start = box_;
    const bool placed = body_->outcome.position != position_;
    const Body::Outcome last = placed ? Body::Outcome{} : body_->outcome;
    Body::Outcome& outcome = body_->outcome = {};
    if (placed) leave_walls();
    solids_->each(box_.grown(slack), [&](const Placed& solid) {
        if (solid.travel != Vec2{} && heeds(solid)) follow(solid, solid.entity == last.ground);
    });

    // A quick diagonal is taken in stairs no wider than the actor, or it could go round a wall that is in its way.
    const float shorter_leg = std::min(std::abs(velocity.x), std::abs(velocity.y)) * seconds;
    if (const float side = std::min(box_.width, box_.height); shorter_leg > side) {
        int stairs = clamp_to_int(std::ceil(shorter_leg / side), 1, most_stairs);
        const float part = seconds / static_cast<float>(stairs);
        for (; stairs > 1 && velocity.x != 0 && velocity.y != 0; --stairs) advance(velocity, part, last.blocked.bottom);
        seconds = part * static_cast<float>(stairs);
    }
    advance(velocity, seconds, last.blocked.bottom);

    // Going to the box and back would round, and an actor at rest would creep.
    const Vec2 reached{box_.x != start.x ? box_.x - body_->box.x : position_.x,
                       box_.y != start.y ? box_.y - body_->box.y : position_.y};
    outcome.position = reached;
    return reached;
}

void Mover::advance(Vec2& velocity, float seconds, bool grounded) {
    Sides& blocked = body_->outcome.blocked;
    const Vec2 wanted = velocity * seconds;
    if (move_x(wanted.x)) {
        (wanted.x < 0 ? blocked.left : blocked.right) = true;
        velocity.x = 0;
    }
    const Vec2 cell = terrain_->cell_size();
    const float cling = grounded && terrain_->sloped() ? std::abs(wanted.x) * cell.y / cell.x + skin : 0;
    if (wanted.y < 0 ? move_up(-wanted.y) : move_down(wanted.y, cling)) {
        (wanted.y < 0 ? blocked.top : blocked.bottom) = true;
        velocity.y = 0;
    }
}

void Mover::leave_walls() {
    const Rect bounds = terrain_->bounds();
    if (walls_.left) box_.x = std::max(box_.x, bounds.x);
    if (walls_.right) box_.x = std::min(box_.x, bounds.right() - box_.width);
    if (walls_.top) box_.y = std::max(box_.y, bounds.y);
    if (walls_.bottom) box_.y = std::min(box_.y, bounds.bottom() - box_.height);

    std::optional<Rect> nearest;
    const auto distance = [&](const Rect& box) { return length(box.corner() - box_.corner()); };
    for (const Vec2 direction : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}}) {
        const std::optional<Rect> out = way_out(direction);
        if (out == box_) return;
        if (!out || (walls_.left && out->x < bounds.x) || (walls_.right && out->right() > bounds.right()) ||
            (walls_.top && out->y < bounds.y) || (walls_.bottom && out->bottom() > bounds.bottom()))
            continue;
        if (!nearest || distance(*out) < distance(*nearest)) nearest = out;
    }
    box_ = nearest.value_or(box_);
}

std::optional<Rect> Mover::way_out(Vec2 direction) const {
    Rect box = box_;
    for (int depth = 0; depth <= deepest_burial; ++depth) {
        const Rect core = core_of(box);
        float push = 0;
        each(core, [&](const Obstacle& obstacle) {
            const float top = obstacle.top_under(box);
            if (obstacle.one_way || top >= core.bottom()) return;
            const Vec2 back{box.right() - obstacle.box.x, box.bottom() - top};
            const Vec2 on{obstacle.box.right() - box.x, obstacle.box.bottom() - box.y};
            const Vec2 needed = direction.x + direction.y < 0 ? back : on;
            push = std::max(push, direction.x != 0 ? needed.x : needed.y);
        });
        if (push == 0) return box;
        box = box.moved(direction * push);
    }
    return std::nullopt;
}

void Mover::follow(const Placed& solid, bool riding) {
    pusher_ = solid.entity;
    const Vec2 travel = solid.travel;
    const Rect from = solid.box.moved(-travel);
    const Rect& to = solid.box;
    const bool whole = solid.kind != Body::Kind::one_way;
    bool crushed = false;

    // Like an actor, a solid goes along x and then along y.
    if (riding) {
        move_x(travel.x);
    } else if (whole && swept(from, {travel.x, 0}).overlaps(core_of(box_))) {
        if (travel.x > 0 && box_.x >= from.right() - slack) crushed = move_x(to.right() - box_.x);
        if (travel.x < 0 && box_.right() <= from.x + slack) crushed = move_x(to.x - box_.right());
    }

    const bool in_path = swept(to, {0, -travel.y}).overlaps(core_of(box_));
    if (travel.y < 0 && in_path && box_.bottom() <= from.y + slack && (whole || !body_->drops_through))
        crushed = move_up(box_.bottom() - to.y) || crushed;
    else if (travel.y > 0 && riding)
        move_down(travel.y);
    else if (travel.y > 0 && in_path && whole && box_.y >= from.bottom() - slack)
        crushed = move_down(to.bottom() - box_.y) || crushed;

    body_->outcome = {.crushed = body_->outcome.crushed || (crushed && whole)};
    pusher_ = no_entity;
}

bool Mover::move_x(float distance) {
    if (distance == 0) return false;
    const bool rightward = distance > 0;
    const float direction = std::copysign(1.0F, distance);
    const auto gap_to = [&](float x) { return rightward ? x - box_.right() : box_.x - x; };

    float remaining = std::abs(distance);
    bool walled = false;
    if ((walls_.left || walls_.right) && (rightward ? walls_.right : walls_.left)) {
        const Rect bounds = terrain_->bounds();
        const float to_wall = std::max(gap_to(rightward ? bounds.right() : bounds.x), 0.0F);
        walled = to_wall < remaining;
        remaining = std::min(remaining, to_wall);
    }

    // A slope changes the actor's height, and with that what lies ahead, so sloped ground is taken column by column.
    if (terrain_->sloped()) {
        const int column = terrain_->cell_near({rightward ? box_.right() : box_.x, 0}).x;
        const int next = rightward ? 1 : -1;
        for (int edge = column + (rightward ? 1 : 0); edge >= 0 && edge <= terrain_->cells().x; edge += next) {
            const float gap = gap_to(terrain_->area_of({edge, 0}).x);
            if (gap >= remaining) break;
            if (gap <= 0) continue;
            if (stride(direction, gap)) return true;
            remaining -= gap;
        }
    }
    return stride(direction, remaining) || walled;
}

bool Mover::stride(float direction, float distance) {
    const bool rightward = direction > 0;
    // By arithmetic, since in a crowd a branch on the direction is a toss of a coin.
    const float front = box_.x + box_.width * (direction + 1) / 2;
    const Rect core = core_of(box_);
    const Rect ahead{std::min(front - direction * slack, front + direction * distance), core.y, distance + slack,
                     core.height};

    Rect moved = box_.moved({direction * distance, 0});
    bool stopped = false;
    bool slanted = false;
    const auto meet = [&](const Obstacle& obstacle) {
        slanted = slanted || obstacle.slanted();
        const float face = rightward ? obstacle.box.x : obstacle.box.right();
        const float gap = (face - front) * direction;
        if (obstacle.one_way || gap < -slack || gap >= distance || obstacle.top_at(face) >= core.bottom()) return;
        distance = gap;
        moved.x = rightward ? face - box_.width : face;
        stopped = true;
    };
    // Within one column there is no side of a cell to run into, and most strides are.
    const float next_side = terrain_->area_of(terrain_->cell_near({ahead.x - skin, 0})).right();
    each(ahead, meet, terrain_->sloped() || next_side <= ahead.right() + skin);

    if (slanted) {
        float floor = moved.bottom();
        each(core_of(moved), [&](const Obstacle& obstacle) {
            if (obstacle.slanted()) floor = std::min(floor, obstacle.top_under(moved));
        });
        const float lift = moved.bottom() - floor;
        if (lift > 0) {
            if (ceiling(moved, lift - skin / 4)) return true;
            moved.y = floor - moved.height;
        }
    }
    box_ = moved;
    return stopped;
}

std::optional<float> Mover::ceiling(const Rect& box, float distance) const {
    std::optional<float> lowest;
    const auto consider = [&](float y) {
        if (y > lowest.value_or(box.y - distance)) lowest = y;
    };
    if (walls_.top) consider(terrain_->bounds().y);
    const Rect core = core_of(box);
    each({core.x, box.y - distance, core.width, distance + skin}, [&](const Obstacle& obstacle) {
        if (!obstacle.one_way && obstacle.box.bottom() <= box.y + slack) consider(obstacle.box.bottom());
    });
    return lowest;
}

bool Mover::move_up(float distance) {
    const std::optional<float> stop = ceiling(box_, distance);
    box_.y = stop.value_or(box_.y - distance);
    return stop.has_value();
}

bool Mover::move_down(float distance, float cling) {
    Body::Outcome& outcome = body_->outcome;
    const float feet = box_.bottom();
    const float reach = std::max(distance, cling) + skin / 4;
    std::optional<float> floor;
    if (walls_.bottom && terrain_->bounds().bottom() <= feet + reach) floor = terrain_->bounds().bottom();

    const auto land = [&](const Obstacle& obstacle) {
        const float top = obstacle.top_under(box_);
        if ((obstacle.one_way && body_->drops_through) || top < feet - slack || top > floor.value_or(feet + reach))
            return;
        outcome.on_one_way = obstacle.one_way && (top != floor || outcome.on_one_way);
        outcome.ground = obstacle.entity;
        floor = top;
    };
    // Without slopes, a solid cell under the middle of the feet stands for its row, and hides those below.
    if (!terrain_->sloped() && (body_->stopped_by & terrain_layer) != 0) {
        const Vec2i cell = terrain_->cell_near({box_.centre().x, feet + slack});
        if (terrain_->at(cell).shape == Block::Shape::solid) land({terrain_->area_of(cell)});
    }
    const Rect core = core_of(box_);
    each({core.x, feet - slack, core.width, reach + slack}, land, terrain_->sloped() || !floor || *floor > feet);
    box_.y = floor ? *floor - box_.height : box_.y + distance;
    return floor.has_value();
}

} // namespace

void move_body(const Terrain& terrain, const BodyIndex& solids, Entity entity, Body& body, Vec2& position,
               Vec2& velocity, float seconds) {
    position = Mover(terrain, solids, entity, body, position).step(velocity, seconds);
}

} // namespace gr::detail
