#include "session.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gr::net {
namespace {

using Cause = Ending::Cause;

/// From one packet to the next if no tick comes between: while the peer lacks something, and otherwise.
constexpr Seconds resend_interval{0.025};
constexpr Seconds idle_interval{0.1};
/// Ticks that come in a burst, after a stall or without a window, share a packet if the delay has room for that.
constexpr Seconds burst{0.012};
constexpr MatchTick roomy_delay = 6;
/// Added to the time that moves take to travel: the wait for a packet, and for another if that is lost.
constexpr MatchTick spare_packets = 2;

std::uint32_t stamp_of(Seconds now) { return static_cast<std::uint32_t>(std::llround(now.count() * 1000)) + 1; }

Cause mismatch(const Identity& ours, const Identity& theirs) {
    if (ours.game != theirs.game) return Cause::other_game;
    if (ours.version != theirs.version) return Cause::other_version;
    return ours.assets != theirs.assets ? Cause::other_assets : Cause::none;
}

/// A host with several guests sends to each only every few ticks, so that its traffic stays that of one.
MatchTick ticks_a_packet(int peers) { return peers * 3 / 2; }

} // namespace

Session Session::host(const Identity& identity, Seat players, MatchTick delay, std::uint64_t seed) {
    Session session(identity, true);
    session.players_ = players;
    session.delay_ = delay;
    session.seed_ = seed;
    return session;
}

Session Session::guest(const Identity& identity, Seat most, Token token) {
    Session session(identity, false);
    session.most_ = most;
    session.peers_[0] = Peer{.token = token};
    return session;
}

void Session::receive(Seconds now, std::string_view address, std::string_view bytes, Send send) {
    for (Seat seat = 0; seat < most_players; ++seat) {
        std::optional<Peer>& peer = peers_[seat];
        const auto packet = peer && peer->address == address ? read_packet(bytes, peer->token) : std::nullopt;
        if (!packet) continue;
        peer->heard = now;
        if (const auto* const welcome = std::get_if<Welcome>(&*packet)) take(*welcome, send);
        if (const auto* const play = std::get_if<Play>(&*packet)) take(seat, *play);
        return;
    }
    const auto packet = hosting_ ? read_packet(bytes, open_token) : std::nullopt;
    if (packet && std::holds_alternative<Hello>(*packet)) admit(now, address, std::get<Hello>(*packet), send);
}

void Session::admit(Seconds now, std::string_view address, const Hello& hello, Send send) {
    const auto seats = std::span(peers_).subspan(1, players_ - 1);
    auto seat = std::ranges::find_if(seats, [&](const auto& peer) { return peer && peer->token == hello.token; });
    if (seat == seats.end()) {
        seat = std::ranges::find_if(seats, [](const auto& peer) { return !peer; });
        Cause refusal = mismatch(identity_, hello.identity);
        if (refusal == Cause::none && (begun_ || ending_ || seat == seats.end())) refusal = Cause::full;
        if (refusal != Cause::none) {
            transmit(address, Play{.ending = {refusal}}, hello.token, send);
            return;
        }
        *seat = Peer{.address = std::string(address), .token = hello.token};
    }
    Peer& peer = **seat;
    peer.heard = now;
    if (hello.echo != 0 && hello.echo <= stamp_of(now) && !peer.round_trips.full())
        peer.round_trips.add(stamp_of(now) - hello.echo);
}

void Session::take(const Welcome& welcome, Send send) {
    const bool has_seat = welcome.seat > 0 && welcome.seat < welcome.players && welcome.players <= most_;
    if (hosting_ || begun_ || ending_ || !has_seat) return;
    seat_ = welcome.seat;
    players_ = welcome.players;
    present_ = welcome.present;
    seed_ = welcome.seed;
    if (welcome.delay == 0) {
        transmit({}, Hello{peers_[0]->token, identity_, welcome.stamp}, open_token, send);
        return;
    }
    peers_[0]->playing = true;
    begin(welcome.delay);
}

void Session::begin_if_gathered() {
    if (!hosting_ || begun_ || ending_ || tick_length_ == Seconds::zero()) return;
    Seconds slowest{};
    for (std::optional<Peer>& peer : std::span(peers_).subspan(1, players_ - 1)) {
        if (!peer || !peer->round_trips.full()) return;
        auto& trips = peer->round_trips.slots;
        std::ranges::sort(trips);
        slowest = std::max(slowest, Seconds(trips[trips.size() / 2] / 1000.0));
    }
    // From one guest to another, moves go by way of the host.
    const double travel = std::ceil((players_ == 2 ? slowest / 2 : slowest) / tick_length_);
    const double wanted = std::max(travel, 1.0) + spare_packets * ticks_a_packet(players_ - 1);
    begin(delay_ != 0 ? delay_ : static_cast<MatchTick>(std::min<double>(wanted, most_delay)));
}

void Session::begin(MatchTick delay) {
    begun_ = true;
    delay_ = delay;
    while (streams_[seat_].length() < delay) streams_[seat_].add(Moves{});
}

void Session::greet(Seconds now, Seat seat, Send send) {
    const Peer& peer = *peers_[seat];
    if (hosting_) {
        const Welcome welcome{stamp_of(now), seat, present(), players_, begun_ ? delay_ : 0, seed_};
        transmit(peer.address, welcome, peer.token, send);
    } else {
        transmit({}, Hello{peer.token, identity_}, open_token, send);
    }
}

void Session::take(Seat seat, const Play& play) {
    Peer& peer = *peers_[seat];
    if (begun_ && play.stretches.size == players_) {
        peer.playing = true;
        peer.pausing = static_cast<std::uint8_t>(play.pausing & (hosting_ ? 1 << seat : ~(1 << seat_)));
        for (Seat player = 0; const Stretch& stretch : play.stretches.items()) {
            Stream& stream = streams_[player];
            if (comes_from(seat, player)) stream.add(stretch, audit_.played() + memory / 2);
            peer.has[player] = std::max(peer.has[player], std::min(stretch.to, stream.length()));
            ++player;
        }
        audit_.compare(peer.verdict, play.verdict, play.hashes);
        const auto [agreed, differs] = peer.verdict;
        if (differs != 0 && differs <= agreed + 1) end({.cause = Cause::desync, .tick = differs});
    }
    if (!play.ending) return;
    peer.knows_ending = true;
    lose(seat, play.ending);
}

void Session::lose(Seat seat, const Ending& ending) {
    if (hosting_ && !begun_) {
        peers_[seat].reset(); // another may come
    } else if (const MatchTick differs = peers_[seat]->verdict.differs; differs != 0 && ending.cause != Cause::desync) {
        end({.cause = Cause::desync, .tick = differs});
    } else {
        end(ending);
    }
}

void Session::end(const Ending& ending) {
    if (ending_) return;
    ending_ = ending;
    for (std::optional<Peer>& peer : peers_)
        if (peer) peer->next_send = {};
}

void Session::advance(Seconds now, Send send) {
    begin_if_gathered();
    const MatchTick stride = hosting_ ? ticks_a_packet(players_ - 1) : 1;
    for (Seat seat = 0; seat < most_players; ++seat) {
        if (!peers_[seat]) continue;
        Peer& peer = *peers_[seat];
        if (const bool calling = players_ == 0; now - peer.heard > (calling ? calling_limit : silence_limit)) {
            lose(seat, {calling ? Cause::no_answer : Cause::lost, seat});
            peers_[seat].reset();
            continue;
        }
        const bool in_burst = delay_ >= roomy_delay && now < peer.last_send + burst;
        if (now < peer.next_send && (in_burst || streams_[seat_].length() < peer.sent + stride)) continue;

        const bool measuring = hosting_ && !peer.round_trips.full();
        const bool urgent =
            measuring || lacks_moves(seat) || peer.verdict.differs != 0 || (ending_ && !peer.knows_ending);
        peer.last_send = now;
        peer.next_send = now + (urgent ? resend_interval * stride : idle_interval);
        peer.sent = streams_[seat_].length();
        if (peer.playing || ending_) {
            send_play(seat, send);
        } else {
            greet(now, seat, send);
        }
    }
}

void Session::send_play(Seat seat, Send send) {
    const Peer& peer = *peers_[seat];
    Play play{
        .ending = ending_, .pausing = pausing(), .verdict = peer.verdict, .hashes = audit_.evidence(peer.verdict)};
    for (Seat player = 0; player < players_; ++player) {
        const Stream& stream = streams_[player];
        const Stretch stretch = stream.after(comes_from(seat, player) ? stream.length() : peer.has[player]);
        play.stretches.add(stretch);
        // An ending goes with the last moves, so that whoever knows of it has them all.
        if (stretch.to < stream.length()) play.ending = {};
    }
    transmit(peer.address, play, peer.token, send);
}

void Session::transmit(std::string_view address, const Packet& packet, Token token, Send send) {
    bytes_.reserve(most_packet_bytes);
    write_packet(bytes_, packet, token);
    send(address, bytes_);
}

void Session::attend(Seconds tick_length, bool paused) {
    tick_length_ = tick_length;
    paused_ = paused;
}

News Session::news(bool begun) const {
    if (!begun && begun_) return Begun{seat_, players_, delay_, seed_};
    if (!begun_) return ending_ ? News(ending_) : Gathering{present(), players_};
    if (ending_.cause == Cause::desync) return ending_;

    const MatchTick tick = audit_.played() + 1;
    Ready ready;
    for (Seat player = 0; player < players_; ++player) {
        const bool disputed = peers_[player] && peers_[player]->verdict.differs != 0;
        if (streams_[player].length() >= tick && !disputed) {
            ready.moves[player] = streams_[player].at(tick);
            continue;
        }
        const auto& source = peers_[hosting_ ? player : 0];
        if (ending_ && (!source || source->knows_ending)) return ending_;
        const auto others = static_cast<std::uint8_t>(pausing() & ~(1 << seat_));
        return others != 0 ? Stalled{static_cast<Seat>(std::countr_zero(others)), true} : Stalled{player};
    }
    return ready;
}

void Session::played(std::uint32_t hash, Moves moves) {
    audit_.add(hash);
    streams_[seat_].add(moves);
}

bool Session::parted() const {
    return !begun_ || std::ranges::all_of(peers_, [](const auto& peer) { return !peer || peer->knows_ending; });
}

bool Session::lacks_moves(Seat seat) const {
    for (Seat player = 0; player < players_; ++player)
        if (!comes_from(seat, player) && peers_[seat]->has[player] < streams_[player].length()) return true;
    return false;
}

std::uint8_t Session::pausing() const {
    auto bits = static_cast<std::uint8_t>(paused_ ? 1 << seat_ : 0);
    for (const std::optional<Peer>& peer : peers_)
        if (peer) bits |= peer->pausing;
    return bits;
}

Seat Session::present() const {
    const auto guests = std::ranges::count_if(peers_, [](const auto& peer) { return peer.has_value(); });
    return hosting_ ? static_cast<Seat>(1 + guests) : present_;
}

} // namespace gr::net
