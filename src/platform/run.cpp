#include "crash_log.hpp"
#include "dev_tools.hpp"
#include "sdl.hpp"
#include "window_loop.hpp"

#include <greenroom/platform/run.hpp>
#include <greenroom/platform/sdl_hooks.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>

namespace gr {
namespace {

using detail::Options;
using playtest::bad_input;
using playtest::Ending;
using playtest::Exit;
using playtest::Plan;
using playtest::Script;

Result<std::optional<Script>> script_for(const Options& options) {
    if (!options.script) return std::nullopt;
    if (*options.script == "-") return Script::follow(std::cin, "standard input");
    return Script::read(*options.script);
}

/// A test gets nothing from the machine: no random seed, no language and none of the player's saves.
bool is_test(const Options& options) { return options.headless || options.script; }

/// Nothing for a run that keeps its data in memory.
Result<std::optional<Path>> data_folder_for(const Options& options, std::string name) {
    if (options.replay) return std::nullopt;
    if (options.data_dir || is_test(options)) return options.data_dir;
    std::ranges::replace_if(name, [](char c) { return std::string_view(R"(/\:*?"<>|)").contains(c); }, '_');
    const detail::Owned<char, SDL_free> folder(SDL_GetPrefPath("", name.c_str()));
    if (!folder) return fail("there is no folder for saves ({}); name one with --data-dir", SDL_GetError());
    return to_path(folder.get());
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

Result<Plan> plan_for(const Options& options, const Config& config) {
    Plan plan{.record = options.record,
              .until = options.until,
              .goes_on = options.script.has_value(),
              .by_hand = !is_test(options)};
    if (options.replay) {
        Result<playtest::Replay> replay = playtest::Replay::read(*options.replay);
        if (!replay) return fail(replay.error());
        if (const Result<> set = restore_options(*replay, config, options); !set) return fail(set.error());
        plan.replay = std::move(*replay);
    }
    plan.start = {.seed = options.seed.value_or(is_test(options) ? 0 : std::random_device()()),
                  .options = detail::recorded_options(config),
                  .language = options.language,
                  .system_languages = is_test(options) ? std::vector<std::string>() : system_languages()};

    const Result<std::optional<Path>> folder = data_folder_for(options, config.name);
    if (!folder) return fail(folder.error());
    if (!*folder) return plan;
    Result<DataFolder> data = DataFolder::open(**folder);
    if (!data) return fail(data.error());
    plan.data = std::move(*data);
    plan.keep_in = **folder / "replays";
    return plan;
}

Ending play(std::span<char*> command, const Config& config, const SdlHooks& hooks, const Program& program,
            const Log::Sink& log, std::optional<detail::CrashLog>& crash_log) {
    const detail::DevTools* const tools = program.tools;
    const auto options = detail::parse_options(static_cast<int>(command.size()), command.data(), config, program);
    if (!options) return std::unexpected(options.error());
    const bool windowed = !options->headless && !options->explore;
    std::ofstream trace;
    const auto launch = [&] {
        Launch made = program.launch();
        made.log = log;
        made.loads_in_background = made.audible = windowed;
        made.writes_in_background = !is_test(*options);
        if (trace.is_open()) made.trace = [&trace](std::string_view line) { trace << line << '\n' << std::flush; };
        return made;
    };
    if (options->explore) {
        if (tools == nullptr) return bad_input({"--explore is left out of a shipped game"});
        return tools->explore(config, *options, launch, command);
    }

    auto script = script_for(*options);
    if (!script) return bad_input(script.error());
    Result<Plan> plan = plan_for(*options, config);
    if (!plan) return bad_input(plan.error());
    if (options->trace) {
        if (const Result<> made = write_file(*options->trace, ""); !made) return bad_input(made.error());
        trace.open(*options->trace, std::ios::binary);
    }
    if (plan->keep_in)
        crash_log.emplace(*plan->keep_in / "crash.log",
                          gr::format("{}, seed {}", program.name_and_version(), plan->start.seed));
    plan->launch = launch;
    plan->rewindable = tools != nullptr && (windowed || *script);
    const bool inspected = plan->rewindable;
    Result<playtest::Run> run = playtest::Run::begin(config, std::move(*plan));
    if (!run) return bad_input(run.error());

    detail::Session session(*run, *options, std::move(*script), inspected ? tools->inspect(*run) : nullptr);
    const Ending played = windowed && !run->game().start_error() ? detail::WindowLoop::play(session, *options, hooks)
                                                                 : session.play_headless();
    if (const Ending finished = run->finish(); !finished) return finished;
    if (played && !trace) return bad_input({to_utf8(*options->trace) + ": not all of the trace could be written"});
    return played;
}

} // namespace

int run(int argc, char** argv, Config config, Program program) {
    return run(argc, argv, std::move(config), SdlHooks(), std::move(program));
}

int run(int argc, char** argv, Config config, const SdlHooks& hooks, Program program) {
    if (program.name.empty() && argc > 0) program.name = to_utf8(Path(argv[0]).stem());
    if (config.name.empty()) config.name = program.name;
    SDL_SetAppMetadata(config.name.c_str(), program.version.c_str(), nullptr);
    const Log::Sink log = [speaker = program.name](Severity severity, std::string_view message) {
        const char* const mark = severity == Severity::error     ? "error: "
                                 : severity == Severity::warning ? "warning: "
                                                                 : "";
        std::cerr << gr::format("{}: {}{}\n", speaker, mark, message);
    };

    Ending ending;
    std::optional<detail::CrashLog> crash_log;
    try {
        ending = play({argv, static_cast<std::size_t>(argc)}, config, hooks, program, log, crash_log);
    } catch (const std::exception& exception) {
        ending = std::unexpected(playtest::Stop{Exit::bug, exception.what()});
    }
    if (ending) return 0;
    if (ending.error().exit != Exit::fine) log(Severity::error, ending.error().message);
    if (ending.error().exit == Exit::bug && crash_log) crash_log->write(ending.error().message);
    return std::to_underlying(ending.error().exit);
}

} // namespace gr
