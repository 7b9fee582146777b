#pragma once

#include "packet.hpp"

namespace gr::net {

/// One player's moves, as far as they are known without a gap.
class Stream {
public:
    [[nodiscard]] MatchTick length() const { return length_; }
    [[nodiscard]] Moves at(MatchTick tick) const { return ring_[tick % memory]; }

    void add(Moves moves) { ring_[++length_ % memory] = moves; }
    /// Takes what is new in it, unless that would leave a gap or go beyond `most`.
    void add(const Stretch& stretch, MatchTick most);

    /// As much of what follows that tick as a packet holds.
    [[nodiscard]] Stretch after(MatchTick tick) const;

private:
    std::array<Moves, memory> ring_{};
    MatchTick length_ = 0;
};

} // namespace gr::net
