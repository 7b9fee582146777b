// What travels. A packet has a fixed size in memory, and repeats all that has not been acknowledged.
#pragma once

#include "terms.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace gr::net {

/// Raise it with any change to the packets. That of Hello and the start of Play must stay, so as to say no.
inline constexpr int protocol = 1;
inline constexpr std::size_t most_packet_bytes = 1200;

/// Chosen by a guest, and known to it and the host.
using Token = std::uint32_t;
/// What a Hello is sealed with.
inline constexpr Token open_token = 0;

/// A list that never allocates.
template <class T, std::uint32_t Most>
struct Few {
    static constexpr std::uint32_t most = Most;

    std::array<T, Most> slots{};
    std::uint32_t size = 0;

    [[nodiscard]] bool full() const { return size == Most; }
    void add(const T& item) { slots.at(size++) = item; }
    [[nodiscard]] auto items(this auto& self) { return std::span(self.slots).first(self.size); }
};

/// From a guest, until the match begins.
struct Hello {
    Token token = 0;
    Identity identity;
    /// The stamp of the Welcome that this answers, or 0.
    std::uint32_t echo = 0;
};

/// From the host, until the guest plays.
struct Welcome {
    /// The host's time in milliseconds, by which it measures the round trip.
    std::uint32_t stamp = 0;
    Seat seat = 0;
    Seat present = 0;
    Seat players = 0;
    /// 0 until everyone is there.
    MatchTick delay = 0;
    std::uint64_t seed = 0;
};

/// One player's moves in the ticks after `from`, up to `to`. Sent back empty, it acknowledges those up to `to`.
struct Stretch {
    struct Entry {
        MatchTick tick = 0;
        Moves moves = 0;
    };

    MatchTick from = 0;
    MatchTick to = 0;
    /// Only the ticks in which the player did something.
    Few<Entry, 24> entries;
};

/// What one side knows of how its hashes compare with the other's.
struct Verdict {
    /// They are equal up to this tick.
    MatchTick agreed = 0;
    /// The earliest tick that is known to differ, or 0.
    MatchTick differs = 0;
};

/// Hashes of consecutive ticks.
struct Hashes {
    MatchTick first = 0;
    Few<std::uint32_t, 48> values;
};

/// Both ways, during a match. With an ending alone, it also turns a guest away.
struct Play {
    Ending ending;
    /// A bit for each player who has paused.
    std::uint8_t pausing = 0;
    /// By seat.
    Few<Stretch, most_players> stretches;
    Verdict verdict;
    Hashes hashes;
};

using Packet = std::variant<Hello, Welcome, Play>;

/// Replaces `bytes`.
void write_packet(std::string& bytes, const Packet& packet, Token token);
/// Appends a checksum of the bytes and the token.
void seal(std::string& bytes, Token token);
/// Nothing if it is too long, damaged, malformed or sealed with another token.
[[nodiscard]] std::optional<Packet> read_packet(std::string_view bytes, Token token);

} // namespace gr::net
