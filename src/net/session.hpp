#pragma once

#include "audit.hpp"
#include "news.hpp"
#include "stream.hpp"

#include <greenroom/core/function_ref.hpp>
#include <greenroom/core/time.hpp>

namespace gr::net {

/// One machine's part in a match: the protocol, as a state machine over bytes and time. It has no socket and no clock,
/// and its size is fixed. Guests talk to the host alone, which passes on the others' moves.
class Session {
public:
    /// An address is whatever bytes the caller tells peers apart by. A guest's host has the empty one.
    using Send = FunctionRef<void(std::string_view address, std::string_view bytes)>;

    /// A peer that is silent for so long is lost.
    static constexpr Seconds silence_limit{3};
    /// A guest calls for so long.
    static constexpr Seconds calling_limit{15};

    /// With a delay of 0, it is chosen by the round trips.
    [[nodiscard]] static Session host(const Identity& identity, Seat players, MatchTick delay, std::uint64_t seed);
    /// It joins no match of more players than `most`.
    [[nodiscard]] static Session guest(const Identity& identity, Seat most, Token token);

    /// Takes any bytes from anywhere. `now` counts from the making of the session.
    void receive(Seconds now, std::string_view address, std::string_view bytes, Send send);
    /// Notices silence, and sends what is due. Call it after each of the game's calls, and every few milliseconds.
    void advance(Seconds now, Send send);

    /// The game is there, with ticks of this length.
    void attend(Seconds tick_length, bool paused);
    /// Gathering or Begun until the game says that it has `begun`. An Ending comes after the last tick that can be
    /// played.
    [[nodiscard]] News news(bool begun) const;
    [[nodiscard]] const Ending& ending() const { return ending_; }
    /// The tick that was Ready has been played. The moves take effect a delay later.
    void played(std::uint32_t hash, Moves moves);

    void leave() { end({Ending::Cause::left, seat_}); }
    /// Every peer has the last moves, and knows of the ending.
    [[nodiscard]] bool parted() const;

private:
    struct Peer {
        std::string address;
        Token token = 0;
        Seconds heard{};
        Seconds last_send{};
        Seconds next_send{};
        /// The length of this machine's own stream at the last packet.
        MatchTick sent = 0;
        /// How much it has of each player's stream.
        std::array<MatchTick, most_players> has{};
        Verdict verdict;
        std::uint8_t pausing = 0;
        /// In milliseconds.
        Few<std::uint32_t, 5> round_trips;
        /// It needs no more greetings.
        bool playing = false;
        bool knows_ending = false;
    };

    Session(const Identity& identity, bool hosting) : identity_(identity), hosting_(hosting) {}

    // Until the match begins.
    void admit(Seconds now, std::string_view address, const Hello& hello, Send send);
    void take(const Welcome& welcome, Send send);
    void begin_if_gathered();
    void begin(MatchTick delay);
    void greet(Seconds now, Seat seat, Send send);

    // During it.
    void take(Seat seat, const Play& play);
    void send_play(Seat seat, Send send);
    void end(const Ending& ending);
    /// That peer has left or gone silent.
    void lose(Seat seat, const Ending& ending);

    void transmit(std::string_view address, const Packet& packet, Token token, Send send);
    /// Whether that player's moves come from the peer in `seat`, as opposed to going there.
    [[nodiscard]] bool comes_from(Seat seat, Seat player) const { return hosting_ ? player == seat : player != seat_; }
    [[nodiscard]] bool lacks_moves(Seat seat) const;
    /// A bit for each player.
    [[nodiscard]] std::uint8_t pausing() const;
    [[nodiscard]] Seat present() const;

    Identity identity_;
    bool hosting_;
    Seat seat_ = 0;
    Seat players_ = 0;
    Seat most_ = most_players;
    /// A guest's, as the host has told it.
    Seat present_ = 0;
    MatchTick delay_ = 0;
    std::uint64_t seed_ = 0;
    Seconds tick_length_{};
    bool paused_ = false;
    bool begun_ = false;
    Ending ending_;
    /// By seat.
    std::array<std::optional<Peer>, most_players> peers_;
    std::array<Stream, most_players> streams_;
    Audit audit_;
    /// Only to keep its memory from packet to packet.
    std::string bytes_;
};

} // namespace gr::net
