#pragma once

#include <greenroom/playtest/run.hpp>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace gr::playtest {

/// Another process, which runs `serve_explorer` on its standard streams. The explorer outlives its crashes and hangs.
class Process {
public:
    /// Kills it.
    virtual ~Process() = default;

    /// Writes all of it to its standard input, unless it has ended.
    virtual void send(std::string_view bytes) = 0;
    /// What it has written to either stream, waiting up to `patience` for something. Nothing once it has ended.
    [[nodiscard]] virtual std::optional<std::string> receive(Seconds patience) = 0;
    /// Once it has ended: its exit status, or the signal that ended it as a negative number.
    [[nodiscard]] virtual int status() = 0;
};

/// What `explore` is to do.
struct Expedition {
    /// Gets report.json, flow.mmd, and a replay, a script and a picture of each finding.
    Path folder;
    /// The same seed explores the same way.
    std::uint64_t seed = 0;
    /// The budget. Shrinking the findings comes on top of it.
    std::uint64_t ticks = 100'000;
    /// By default, each that the game has.
    std::string language;
    /// A script that is played first. The explorer then also sets out from wherever that has been.
    std::string guide;
    /// A game that finishes no tick for this long has hung.
    Seconds patience{5};
    /// Starts the game anew, as it must after each crash.
    std::function<Result<std::unique_ptr<Process>>()> spawn;
    /// Gets the progress and the findings.
    Log::Sink log;
};

/// Plays a game unattended, and fails if it finds anything.
[[nodiscard]] Ending explore(const Expedition& expedition);

/// Plays the game as an explorer orders, until `orders` ends.
void serve_explorer(const Config& config, const std::function<Launch()>& launch, const Start& start,
                    std::istream& orders, std::ostream& answers);

} // namespace gr::playtest
