#include "packet.hpp"

#include "coding.hpp"

#include <greenroom/core/hash.hpp>

#include <algorithm>

namespace gr::net {
namespace {

constexpr int seal_bytes = 4;

std::uint32_t seal_of(std::string_view bytes, Token token) {
    return static_cast<std::uint32_t>(Hasher().add(token).add(bytes).value());
}

/// A tick as its distance before a later one, which mostly takes one byte. It is no more than `most`.
void before(auto& io, MatchTick later, MatchTick& tick, MatchTick most) {
    MatchTick distance = later - tick;
    io.up_to(distance, most);
    tick = later - distance;
}

void stretch_fields(auto& io, Stretch& stretch, MatchTick newest) {
    before(io, newest, stretch.to, newest);
    before(io, stretch.to, stretch.from, stretch.to);
    const MatchTick length = stretch.to - stretch.from;
    io.up_to(stretch.entries.size, std::min(length, stretch.entries.most));
    for (Stretch::Entry& entry : stretch.entries.items()) {
        before(io, stretch.to, entry.tick, length - 1);
        io(entry.moves);
    }
}

} // namespace

void fields(auto& io, Hello& hello) {
    io(hello.token, hello.identity.game, hello.identity.version, hello.identity.assets, hello.echo);
}

void fields(auto& io, Welcome& welcome) {
    io(welcome.stamp, welcome.seed);
    io.up_to(welcome.players, most_players);
    io.up_to(welcome.present, welcome.players);
    io.up_to(welcome.seat, welcome.players);
    io.up_to(welcome.delay, most_delay);
}

void fields(auto& io, Play& play) {
    io(play.ending, play.pausing);
    MatchTick newest = std::ranges::max(play.stretches.slots, {}, &Stretch::to).to;
    io(newest);
    io.up_to(play.stretches.size, play.stretches.most);
    for (Stretch& stretch : play.stretches.items()) stretch_fields(io, stretch, newest);

    before(io, newest, play.verdict.agreed, newest);
    io.up_to(play.verdict.differs, newest);
    before(io, newest, play.hashes.first, newest);
    io.up_to(play.hashes.values.size, play.hashes.values.most);
    for (std::uint32_t& hash : play.hashes.values.items()) io(hash);
}

void write_packet(std::string& bytes, const Packet& packet, Token token) {
    bytes.clear();
    encode(bytes, packet);
    seal(bytes, token);
}

void seal(std::string& bytes, Token token) { playtest::ByteWriter(bytes).fixed(seal_of(bytes, token), seal_bytes); }

std::optional<Packet> read_packet(std::string_view bytes, Token token) {
    if (bytes.size() <= seal_bytes || bytes.size() > most_packet_bytes) return std::nullopt;
    const std::string_view body = bytes.substr(0, bytes.size() - seal_bytes);
    if (playtest::ByteReader(bytes.substr(body.size())).fixed(seal_bytes) != seal_of(body, token)) return std::nullopt;
    return decode<Packet>(body);
}

} // namespace gr::net
