#pragma once

#include <greenroom/game/config.hpp>
#include <greenroom/platform/program.hpp>
#include <greenroom/platform/renderer.hpp>
#include <greenroom/playtest/player.hpp>

#include <cstdint>
#include <expected>
#include <optional>

namespace gr::detail {

/// The options that every game has.
struct Options {
    bool headless = false;
    std::optional<Path> script;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> ticks;
    std::optional<double> fps;
    std::optional<Vec2i> size;
    Backend backend = Backend::automatic;
    std::optional<Path> trace;
    std::optional<Path> data_dir;
    std::string language;
    /// The window's, which the build chose. Empty if the game has none.
    Path icon;
};

/// Also fills in the game's own options. Asked for help or the version, it prints that and stops with no message.
[[nodiscard]] std::expected<Options, playtest::Stop> parse_options(int argc, char** argv, const Config& config,
                                                                   const Program& program);

} // namespace gr::detail
