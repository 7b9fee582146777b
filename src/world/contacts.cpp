#include "contacts.hpp"

#include "radix_sort.hpp"
#include "shapes.hpp"

#include <algorithm>
#include <functional>

namespace gr::detail {
namespace {

std::uint64_t pair_of(const Placed& sensor, const Placed& other) {
    return std::uint64_t{entt::to_integral(sensor.entity)} << 32 | entt::to_integral(other.entity);
}

/// Resting against a solid body counts as overlapping it.
Placed reaching(Placed sensor, const Placed& other) {
    if (stops_actors(sensor.kind) || stops_actors(other.kind)) sensor.box = sensor.box.grown(skin);
    return sensor;
}

/// Slower than this, all that can happen unseen between two steps is that corners graze.
bool could_tunnel(const Placed& a, const Placed& b) {
    const Vec2 way = a.travel - b.travel;
    return std::abs(way.x) > std::min(a.box.width, b.box.width) ||
           std::abs(way.y) > std::min(a.box.height, b.box.height);
}

} // namespace

void Contacts::update(BodyIndex& index) {
    pairs_.swap(earlier_pairs_);
    pairs_.clear();
    for (const auto& [one, other] : index.neighbours()) {
        consider(index.bodies[one], index.bodies[other]);
        consider(index.bodies[other], index.bodies[one]);
    }
    radix_sort(pairs_, spare_, digit_starts_, std::identity());
    compare_pairs();
}

void Contacts::consider(const Placed& sensor, const Placed& other) {
    if ((sensor.senses & other.layers) == 0) return;
    if (overlap(reaching(sensor, other), other) || (could_tunnel(sensor, other) && met_on_the_way(sensor, other)))
        pairs_.push_back(pair_of(sensor, other));
}

bool Contacts::met_on_the_way(Placed sensor, Placed other) const {
    for (Placed* body : {&sensor, &other}) body->box = Rect::at(body->start, body->box.size());
    sensor = reaching(sensor, other);
    // Two that set off together have either parted, or were put there since the last step.
    if (overlap(sensor, other)) return !std::ranges::binary_search(earlier_pairs_, pair_of(sensor, other));
    return run_into(sensor, other);
}

void Contacts::compare_pairs() {
    using enum Contact::Phase;
    contacts_.clear();
    const auto add = [this](Pair pair, Contact::Phase phase) {
        contacts_.emplace_back(static_cast<Entity>(pair >> 32), static_cast<Entity>(pair & 0xffffffff), phase);
    };
    auto earlier = earlier_pairs_.begin();
    for (const Pair pair : pairs_) {
        while (earlier != earlier_pairs_.end() && *earlier < pair) add(*earlier++, end);
        const bool known = earlier != earlier_pairs_.end() && *earlier == pair;
        if (known) ++earlier;
        add(pair, known ? stay : begin);
    }
    while (earlier != earlier_pairs_.end()) add(*earlier++, end);
}

} // namespace gr::detail
