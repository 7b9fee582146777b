#pragma once

#include <greenroom/game/config.hpp>
#include <greenroom/platform/program.hpp>
#include <greenroom/platform/renderer.hpp>
#include <greenroom/playtest/replay.hpp>
#include <greenroom/playtest/stop.hpp>

#include <cstdint>
#include <expected>
#include <optional>
#include <set>

namespace gr::detail {

inline constexpr std::string_view serve_explorer_option = "--serve-explorer";

/// The options that every game has.
struct Options {
    bool headless = false;
    std::optional<Path> script;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> ticks;
    std::optional<double> fps;
    std::optional<Vec2i> size;
    Backend backend = Backend::automatic;
    bool threads = false;
    std::optional<Path> trace;
    std::optional<Path> data_dir;
    std::string language;
    /// The window's, which the build chose. Empty if the game has none.
    Path icon;
    std::optional<Path> record;
    std::optional<Path> replay;
    std::optional<std::uint64_t> until;
    std::optional<Path> explore;
    /// This process is the one that an explorer plays.
    bool serves_explorer = false;
    /// The names of the game's own options that were typed.
    std::set<std::string> typed;
};

/// Also fills in the game's own options. Asked for help or the version, it prints that and stops with no message.
[[nodiscard]] std::expected<Options, playtest::Stop> parse_options(int argc, char** argv, const Config& config,
                                                                   const Program& program);

/// The game's own options that a replay holds, as they would be typed.
[[nodiscard]] std::map<std::string, std::string> recorded_options(const Config& config);
/// Sets those again, but for any that were typed.
[[nodiscard]] Result<> restore_options(const playtest::Replay& replay, const Config& config, const Options& options);

} // namespace gr::detail
