#include "harness.hpp"

#include <algorithm>
#include <ctime>
#include <iostream>
#include <utility>

namespace bench {
namespace {

clockid_t id_of(Clock clock) {
    switch (clock) {
    case Clock::wall: return CLOCK_MONOTONIC;
    case Clock::cpu: return CLOCK_PROCESS_CPUTIME_ID;
    case Clock::thread_cpu: return CLOCK_THREAD_CPUTIME_ID;
    }
    std::unreachable();
}

double median(std::vector<double> costs) {
    std::ranges::sort(costs);
    return (costs[(costs.size() - 1) / 2] + costs[costs.size() / 2]) / 2;
}

} // namespace

std::chrono::nanoseconds now(Clock clock) {
    timespec time{};
    clock_gettime(id_of(clock), &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void Runner::measure(const Benchmark& benchmark) {
    if (!wants(benchmark.name)) return;
    std::cerr << "Measuring " << benchmark.name << '\n';

    benchmark.ours();
    for (const Peer& peer : benchmark.peers) peer.sample();

    std::vector<double> ours;
    std::vector<std::vector<double>> theirs(benchmark.peers.size());
    for (int round = 0; round < std::max(benchmark.samples, 1); ++round) {
        ours.push_back(benchmark.ours());
        for (std::size_t i = 0; i < theirs.size(); ++i) theirs[i].push_back(benchmark.peers[i].sample());
    }
    for (std::size_t i = 0; i < theirs.size(); ++i)
        rows_.emplace_back(benchmark.name, benchmark.unit, median(ours), benchmark.peers[i].name, median(theirs[i]),
                           benchmark.note);
}

bool Suite::matches(std::string_view filter) const {
    const std::size_t slash = filter.find('/');
    return std::ranges::any_of(benchmarks, [&](std::string_view benchmark) {
        return slash == std::string_view::npos ? benchmark.contains(filter)
                                               : benchmark.ends_with(filter.substr(0, slash));
    });
}

} // namespace bench
