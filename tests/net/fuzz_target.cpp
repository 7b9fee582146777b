#include "fuzz_target.hpp"

#include "../../src/net/controls.hpp"
#include "table.hpp"

namespace gr::test {
namespace {

using namespace net;

/// The next byte, or 0.
std::size_t take(std::string_view& bytes) {
    const std::size_t byte = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(bytes.empty() ? 0 : 1);
    return byte;
}

/// What has been read is written, and reads back as the same.
bool check_reading(std::string_view bytes, Token token) {
    std::ignore = read_news(bytes);
    const std::optional<Packet> packet = read_packet(bytes, token);
    if (!packet) return false;
    std::string once;
    std::string twice;
    write_packet(once, *packet, token);
    if (const auto again = read_packet(once, token)) write_packet(twice, *again, token);
    // Ticks that lie beyond all of a packet's stretches can be read, but no session writes them.
    require(twice.empty() || twice == once, "a packet changes as it is read and written");
    return true;
}

void play_moves(const Table::Machine& machine) {
    const Lineup lineup{.actions = {menu::up, menu::down, menu::confirm}};
    MoveReader reader(lineup);
    for (const Ready& ready : machine.played)
        reader.play(ready.moves, match_tick, [](const InputEvent& event) { return event.pressed(menu::confirm); });
}

} // namespace

std::size_t try_as_traffic(std::string_view bytes) {
    const std::size_t setting = take(bytes);
    const auto players = static_cast<Seat>(2 + setting % 3);
    Table table(players, {}, 1, 4);
    table.fill(players).run(setting / 3 % 2 == 0 ? 250ms : 0ms);
    table.on_packet = [](std::size_t, std::string_view sent) {
        require(sent.size() <= most_packet_bytes, "a packet is too long");
    };

    std::size_t read = 0;
    for (int packets = 0; packets < 32 && !bytes.empty(); ++packets) {
        const std::size_t how = take(bytes);
        const std::size_t size = take(bytes) * ((how & 8) != 0 ? 5 : 1);
        std::string packet(bytes.substr(0, size));
        bytes.remove_prefix(packet.size());

        const Token token = (how & 2) != 0 ? open_token : Table::token_of(1);
        if ((how & 4) == 0) seal(packet, token);
        read += check_reading(packet, token) ? 1 : 0;
        table.deliver(1 - how % 2, how % 2, packet);
        if ((how & 16) != 0) table.run(2 * match_tick);
    }
    table.run(6 * match_tick);
    play_moves(table.machines[0]);
    play_moves(table.machines[1]);
    return read;
}

} // namespace gr::test

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    gr::test::try_as_traffic({bytes, size});
    return 0;
}
