// net.traffic: what the busiest machine sends, with the headers of IPv4 and UDP, in a minute of a match at 60 ticks a
// second. Each player presses and releases 4.5 times a second. The network is simulated: 100 ms each way, up to 20 ms
// of jitter, and 5% loss.
#include "../tests/net/table.hpp"
#include "harness.hpp"
#include "suites.hpp"

#include <algorithm>

namespace bench {
namespace {

using gr::test::Table;

double kilobytes_a_second(gr::net::Seat players) {
    constexpr gr::Seconds minute{60};
    Table table(players, gr::test::poor);
    table.fill(players).run(minute);
    std::size_t most = 0;
    for (const Table::Machine& machine : table.machines) {
        gr::require(machine.played.size() > 3400, "the match did not keep its speed");
        most = std::max(most, machine.bytes_sent);
    }
    return static_cast<double>(most) / 1000 / minute.count();
}

void run(Runner& runner) {
    for (gr::net::Seat players = 2; players <= gr::net::most_players; ++players) {
        runner.measure({.name = players == 2 ? "net.traffic" : gr::format("net.traffic/{}", players),
                        .unit = "KB/s",
                        .ours = [=] { return kilobytes_a_second(players); },
                        .peers = {{"the aim", [] { return 4.0; }}},
                        .note = "simulated network; with packet headers",
                        .samples = 1});
    }
}

} // namespace

Suite net_suite() { return {.name = "net", .benchmarks = {"net.traffic"}, .run = run}; }

} // namespace bench
