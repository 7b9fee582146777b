#include "sdl.hpp"
#include "session.hpp"

#include <greenroom/platform/run.hpp>

#include <algorithm>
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

/// A test gets nothing from the machine: no random seed, no language and none of the player's saves.
bool is_test(const Options& options) { return options.headless || options.script; }

Result<DataFolder> data_for(const Options& options, std::string name) {
    if (options.data_dir) return DataFolder::open(*options.data_dir);
    if (is_test(options)) return DataFolder::in_memory();
    std::ranges::replace_if(name, [](char c) { return std::string_view(R"(/\:*?"<>|)").contains(c); }, '_');
    const detail::Owned<char, SDL_free> folder(SDL_GetPrefPath("", name.c_str()));
    if (!folder) return fail("there is no folder for saves ({}); name one with --data-dir", SDL_GetError());
    return DataFolder::open(to_path(folder.get()));
}

std::vector<std::string> system_languages() {
    int count = 0;
    const detail::Owned<SDL_Locale*, SDL_free> locales(SDL_GetPreferredLocales(&count));
    std::vector<std::string> codes;
    for (const SDL_Locale* locale : std::span(locales.get(), count))
        codes.push_back(locale->country != nullptr ? gr::format("{}-{}", locale->language, locale->country)
                                                   : locale->language);
    return codes;
}

Result<Bitmap> capture_in_software(const Frame& frame) {
    return Renderer::offscreen().and_then([&](const auto& renderer) { return renderer->capture(frame); });
}

Session::Ending play(int argc, char** argv, Config config, const Program& program, const Log::Sink& log) {
    const auto options = detail::parse_options(argc, argv, config, program);
    if (!options) return std::unexpected(options.error());
    auto script = script_for(*options);
    if (!script) return bad_input(script.error());
    auto data = data_for(*options, config.name);
    if (!data) return bad_input(data.error());

    Launch launch{.seed = options->seed.value_or(is_test(*options) ? 0 : std::random_device()()),
                  .assets = beside_program("assets" / to_path(program.name)),
                  .fonts = beside_program("fonts" / to_path(program.name)),
                  .shaders = beside_program("shaders" / to_path(program.name)),
                  .log = log,
                  .loads_in_background = !options->headless,
                  .writes_in_background = !is_test(*options),
                  .audible = !options->headless,
                  .data = std::move(*data),
                  .language = options->language,
                  .system_languages = is_test(*options) ? std::vector<std::string>() : system_languages(),
                  .capture = capture_in_software};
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

int run(int argc, char** argv, Config config, Program program) {
    if (program.name.empty() && argc > 0) program.name = to_utf8(Path(argv[0]).stem());
    if (config.name.empty()) config.name = program.name;
    SDL_SetAppMetadata(config.name.c_str(), program.version.c_str(), nullptr);
    const Log::Sink log = [speaker = program.name](Severity severity, std::string_view message) {
        const char* const mark = severity == Severity::error     ? "error: "
                                 : severity == Severity::warning ? "warning: "
                                                                 : "";
        std::cerr << gr::format("{}: {}{}\n", speaker, mark, message);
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
