// The words and limits that the whole module shares.
#pragma once

#include <cstdint>

namespace gr::net {

/// The first tick of a match is 1, so a tick's number is also a count of ticks.
using MatchTick = std::uint32_t;
/// What one player did in one tick: a byte for each press or release, the first one lowest. Mostly 0.
using Moves = std::uint32_t;
/// The host's is 0.
using Seat = std::uint8_t;

inline constexpr Seat most_players = 4;
inline constexpr MatchTick most_delay = 120;
/// How many ticks of moves and hashes are remembered. Players are at most two delays apart.
inline constexpr MatchTick memory = 1024;

/// Digests of what players must have in common.
struct Identity {
    std::uint64_t game = 0;
    std::uint64_t version = 0;
    std::uint64_t assets = 0;
};

/// Why a match cannot go on, or never began.
struct Ending {
    enum class Cause : std::uint8_t {
        none,
        left,
        lost,
        desync,
        no_answer,
        full,
        other_game,
        other_version,
        other_assets,
        /// A replay was handed over to the player, and has no line.
        replayed
    };

    Cause cause = Cause::none;
    /// Who left or was lost.
    Seat seat = 0;
    /// Of a desync: the first tick whose hashes differ.
    MatchTick tick = 0;

    explicit operator bool() const { return cause != Cause::none; }
    bool operator==(const Ending&) const = default;
};

void fields(auto& io, Ending& ending) {
    io.up_to(ending.cause, Ending::Cause::replayed);
    if (!ending) return;
    io.up_to(ending.seat, Seat{most_players - 1});
    io(ending.tick);
}

} // namespace gr::net
