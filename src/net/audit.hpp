#pragma once

#include "packet.hpp"

namespace gr::net {

/// The hashes of the ticks that were played here. Each covers all the ticks before it, so a packet needs to carry only
/// the latest. Once two differ, the sides trade the ones between, to find where that began.
class Audit {
public:
    [[nodiscard]] MatchTick played() const { return played_; }
    void add(std::uint32_t hash) { ring_[++played_ % memory] = hash; }

    /// What to show a peer.
    [[nodiscard]] Hashes evidence(const Verdict& verdict) const;
    /// Narrows the verdict by what the peer knows and shows.
    void compare(Verdict& verdict, const Verdict& theirs, const Hashes& hashes) const;

private:
    [[nodiscard]] bool remembers(MatchTick tick) const {
        return tick > 0 && tick <= played_ && played_ - tick < memory;
    }

    std::array<std::uint32_t, memory> ring_{};
    MatchTick played_ = 0;
};

} // namespace gr::net
