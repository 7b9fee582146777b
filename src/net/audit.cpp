#include "audit.hpp"

#include <algorithm>

namespace gr::net {

Hashes Audit::evidence(const Verdict& verdict) const {
    Hashes hashes{verdict.differs != 0 ? std::min(verdict.agreed + 1, played_) : played_};
    for (MatchTick tick = hashes.first; remembers(tick) && !hashes.values.full(); ++tick)
        hashes.values.add(ring_[tick % memory]);
    return hashes;
}

void Audit::compare(Verdict& verdict, const Verdict& theirs, const Hashes& hashes) const {
    const auto note = [&](MatchTick tick, bool same) {
        if (!remembers(tick)) return;
        if (same) {
            verdict.agreed = std::max(verdict.agreed, tick);
        } else if (verdict.differs == 0 || tick < verdict.differs) {
            verdict.differs = tick;
        }
    };
    note(theirs.agreed, true);
    note(theirs.differs, false);
    for (MatchTick tick = hashes.first; const std::uint32_t hash : hashes.values.items()) {
        note(tick, hash == ring_[tick % memory]);
        ++tick;
    }
}

} // namespace gr::net
