#pragma once

#include <chrono>
#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bench {

enum class Clock {
    wall,
    cpu,        ///< of the whole process
    thread_cpu, ///< of the calling thread, which leaves out a driver's workers
};

[[nodiscard]] std::chrono::nanoseconds now(Clock clock);

/// How long one call of `work` takes.
[[nodiscard]] double nanoseconds(Clock clock, std::invocable auto&& work) {
    const auto start = now(clock);
    work();
    return static_cast<double>((now(clock) - start).count());
}

[[nodiscard]] double milliseconds(Clock clock, std::invocable auto&& work) { return nanoseconds(clock, work) / 1e6; }

/// Does the work once and returns its cost, where less is better:
/// `[&] { return nanoseconds(Clock::cpu, draw_all) / sprite_count; }`
using Sample = std::function<double()>;

struct Peer {
    std::string name;
    Sample sample;
};

struct Benchmark {
    std::string name; ///< "topic.work", or "topic.work/SIZE"
    std::string unit; ///< of what the samples return: "ns/sprite"
    Sample ours;
    std::vector<Peer> peers;
    std::string note; ///< what a reader must know to judge the figures: "software rendering"
    int samples = 11;
};

/// One benchmark beside one peer.
struct Row {
    std::string name;
    std::string unit;
    double ours = 0;
    std::string peer;
    double theirs = 0;
    std::string note;

    /// Above 1 when we lead.
    [[nodiscard]] double ratio() const { return theirs / ours; }
};

/// What a suite hands its benchmarks to.
class Runner {
public:
    explicit Runner(std::string filter) : filter_(std::move(filter)) {}

    /// Whether the filter selects a benchmark, so that a suite can skip the set-up of one that it does not.
    [[nodiscard]] bool wants(std::string_view name) const { return name.contains(filter_); }

    /// If it is wanted, adds a row of medians for each peer. The sides take turns, so that a slow spell hits them
    /// all; each runs equally often, the first time only to warm up.
    void measure(const Benchmark& benchmark);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

private:
    std::string filter_;
    std::vector<Row> rows_;
};

/// Benchmarks that share a process, which no other suite does. One that throws, as `gr::require` does when the two
/// sides disagree, fails the run.
struct Suite {
    std::string name;
    std::vector<std::string> benchmarks; ///< their names, without sizes
    void (*run)(Runner&) = nullptr;
    std::vector<std::string> environment; ///< "NAME=VALUE"
    bool needs_display = false;

    /// Whether the filter can select one of its benchmarks, at some size.
    [[nodiscard]] bool matches(std::string_view filter) const;
};

} // namespace bench
