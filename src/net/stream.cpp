#include "stream.hpp"

#include <algorithm>

namespace gr::net {

void Stream::add(const Stretch& stretch, MatchTick most) {
    if (stretch.from > length_ || stretch.to > most) return;
    const MatchTick known = length_;
    while (length_ < stretch.to) add(Moves{});
    for (const auto& [tick, moves] : stretch.entries.items())
        if (tick > known) ring_[tick % memory] = moves;
}

Stretch Stream::after(MatchTick tick) const {
    const MatchTick from = std::clamp(tick, length_ - std::min(length_, memory), length_);
    Stretch stretch{from, from};
    while (stretch.to < length_ && !stretch.entries.full())
        if (const Moves moves = at(++stretch.to); moves != 0) stretch.entries.add({stretch.to, moves});
    return stretch;
}

} // namespace gr::net
