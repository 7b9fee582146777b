#include "session.hpp"

#include <greenroom/platform/run.hpp>

#include <SDL3/SDL_filesystem.h>

#include <fstream>
#include <iostream>
#include <random>

namespace gr {
namespace {

using detail::Options;
using detail::Session;
using playtest::Exit;
using playtest::Script;
using playtest::Stop;

std::unexpected<Stop> bad_input(const Error& error) { return std::unexpected(Stop{Exit::bad_input, error.message}); }

Result<std::optional<Script>> script_for(const Options& options) {
    if (!options.script) return std::nullopt;
    if (*options.script == "-") return Script::follow(std::cin, "standard input");
    return Script::read(*options.script);
}

std::uint64_t seed_for(const Options& options) {
    if (options.seed) return *options.seed;
    return options.headless || options.script ? 0 : std::random_device()();
}

Path program_folder() {
    const char* const folder = SDL_GetBasePath();
    return folder != nullptr ? to_path(folder) : Path();
}

Session::Ending play(int argc, char** argv, Config config, const Path& program, const Log::Sink& log) {
    const auto options = detail::parse_options(argc, argv, config);
    if (!options) return std::unexpected(options.error());
    auto script = script_for(*options);
    if (!script) return bad_input(script.error());

    Launch launch{.seed = seed_for(*options),
                  .assets = program_folder() / "assets" / program,
                  .log = log,
                  .loads_in_background = !options->headless,
                  .audible = !options->headless};
    std::ofstream trace;
    if (options->trace) {
        if (const Result<> made = write_file(*options->trace, ""); !made) return bad_input(made.error());
        trace.open(*options->trace, std::ios::binary);
        launch.trace = [&trace](std::string_view line) { trace << line << '\n' << std::flush; };
    }

    Game game(std::move(config), std::move(launch));
    Session::Ending ending = Session(game, *options, std::move(*script)).run();
    if (ending && !trace) return bad_input({to_utf8(*options->trace) + ": not all of the trace could be written"});
    return ending;
}

} // namespace

int run(int argc, char** argv, Config config) {
    const Path program = argc > 0 ? Path(argv[0]).stem() : Path();
    const Log::Sink log = [name = to_utf8(program)](Severity severity, std::string_view message) {
        const char* const mark = severity == Severity::error     ? "error: "
                                 : severity == Severity::warning ? "warning: "
                                                                 : "";
        std::cerr << gr::format("{}: {}{}\n", name, mark, message);
    };

    Session::Ending ending;
    try {
        ending = play(argc, argv, std::move(config), program, log);
    } catch (const std::exception& exception) {
        ending = std::unexpected(Stop{Exit::bug, exception.what()});
    }
    if (ending) return 0;
    if (ending.error().exit != Exit::fine) log(Severity::error, ending.error().message);
    return std::to_underlying(ending.error().exit);
}

} // namespace gr
