#include "options.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/overloaded.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/draw/image_file.hpp>

#include <CLI/CLI.hpp>

#include <array>

namespace gr::detail {
namespace {

Error refusal(std::string_view option, std::string_view wanted, std::string_view text) {
    return {gr::format("{} takes {}, but got '{}'", option, wanted, text)};
}

/// Adds an option whose value `parse` reads. If that gives nothing, the message says what was `wanted`.
template <class Target, class Parse>
CLI::Option* add(CLI::App& app, const std::string& name, Target& target, Parse parse, std::string_view wanted) {
    return app.add_option_function<std::string>(name, [=, &target](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(refusal(name, wanted, text).message);
        target = *value; // NOLINT(bugprone-optional-value-conversion): only some targets are optional
    });
}

std::optional<Path> to_file(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(to_path(text));
}

std::optional<double> to_rate(std::string_view text) {
    const auto rate = to_number<double>(text);
    return rate >= 1 && rate <= 10'000 ? rate : std::nullopt;
}

std::optional<Vec2i> to_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = to_number<int>(text.substr(0, cross));
    const auto height = cross == std::string_view::npos ? std::nullopt : to_number<int>(text.substr(cross + 1));
    const auto fits = [](std::optional<int> side) { return side >= 1 && side <= ImageLimits().most_pixels_a_side; };
    return fits(width) && fits(height) ? std::optional<Vec2i>({*width, *height}) : std::nullopt;
}

std::optional<Backend> to_backend(std::string_view text) {
    using enum Backend;
    return find_named<Backend>(text, {{"auto", automatic}, {"gpu", gpu}, {"sdl", sdl}, {"software", software}});
}

void add_common(CLI::App& app, Options& options) {
    constexpr std::string_view whole = "a whole number, 0 or more";
    CLI::Option* const headless = app.add_flag("--headless", options.headless, "no window; as fast as it can go");
    add(app, "--script", options.script, to_file, "a file")
        ->description("play this script (- is standard input), then exit")
        ->type_name("FILE");
    add(app, "--seed", options.seed, to_number<std::uint64_t>, whole)
        ->description("the random seed (default: 0 with --headless or --script, else a new one)")
        ->type_name("N");
    add(app, "--ticks", options.ticks, to_number<std::uint64_t>, whole)
        ->description("stop after N ticks")
        ->type_name("N");
    add(app, "--fps", options.fps, to_rate, "a number from 1 to 10000")
        ->description("the display rate to simulate")
        ->type_name("N")
        ->needs(headless);
    add(app, "--size", options.size, to_size, "a size such as 1280x720")
        ->description("the size of the window, real or not")
        ->type_name("WxH");
    add(app, "--renderer", options.backend, to_backend, "auto, gpu, sdl or software")
        ->description("the back end that draws")
        ->type_name("auto|gpu|sdl|software");
    app.add_flag("--threads", options.threads, "run the game beside the display, which then shows it a frame later")
        ->excludes(headless);
    add(app, "--data-dir", options.data_dir, to_file, "a folder")
        ->description(
            "holds settings.json, saves/ and replays/ (default: the player's; with --headless or --script, none)")
        ->type_name("DIR");
    app.add_option("--lang", options.language, "the language, such as en or zh-CN")->type_name("CODE");
    add(app, "--trace", options.trace, to_file, "a file")
        ->description("write a line of JSON for each stack change, lapsed request and error")
        ->type_name("FILE");
}

void add_playback(CLI::App& app, Options& options) {
    CLI::Option* const record =
        add(app, "--record", options.record, to_file, "a file")->description("record the run")->type_name("FILE");
    CLI::Option* const replay = add(app, "--replay", options.replay, to_file, "a file")
                                    ->description("play a recording back and check it; a script goes on from its end")
                                    ->type_name("FILE")
                                    ->excludes("--seed", "--lang");
    add(app, "--until", options.until, to_number<std::uint64_t>, "a tick")
        ->description("skip to this tick of the replay, and hand over to the player or the script")
        ->type_name("TICK")
        ->needs(replay);
    add(app, "--explore", options.explore, to_file, "a folder")
        ->description("play unattended for --ticks (default: 100000), and write what is found there")
        ->type_name("DIR")
        ->excludes(record, replay, app.get_option("--trace"));
    app.add_flag(std::string(serve_explorer_option), options.serves_explorer)->group("");
}

Result<> set_own(const Option& option, std::string_view text) {
    const auto store = [&](auto& target, const auto& value, std::string_view wanted) -> Result<> {
        if (!value) return fail(refusal(option.name, wanted, text));
        target = *value;
        return {};
    };
    return std::visit(Overloaded{
                          [&](bool* flag) {
                              return store(*flag, find_named<bool>(text, {{"true", true}, {"false", false}}),
                                           "true or false");
                          },
                          [&](int* number) { return store(*number, to_number<int>(text), "a whole number"); },
                          [&](std::string* words) { return store(*words, std::optional(text), "text"); },
                          [&](Path* file) -> Result<> {
                              if (text.empty()) return store(*file, to_file(text), "a file");
                              *file = std::filesystem::absolute(to_path(text));
                              // So a place to write to is found out to be local as soon as it is tried, and no replay
                              // can name it.
                              if (std::error_code unknown; option.local || std::filesystem::exists(*file, unknown))
                                  return {};
                              return fail("{} {}: there is no such file", option.name, text);
                          },
                      },
                      option.value);
}

void add_own(CLI::App& app, const Option& option, Options& options) {
    const auto set = [&option, &options](const std::string& text) {
        if (const Result<> done = set_own(option, text); !done) throw CLI::ValidationError(done.error().message);
        options.typed.insert(option.name);
    };
    constexpr std::array type_names{"", "N", "TEXT", "FILE"};
    CLI::Option* const added = std::holds_alternative<bool*>(option.value)
                                   ? app.add_flag_callback(option.name, [set] { set("true"); })
                                   : app.add_option_function<std::string>(option.name, set);
    added->type_name(type_names.at(option.value.index()))->description(option.help)->group("OPTIONS OF THIS GAME");
}

/// Writing a file empties it first, so no other option may name it.
void refuse_clashes(const Options& options) {
    using Named = std::pair<std::string_view, std::optional<Path>>;
    const std::array<Named, 4> files{{{"--record", options.record},
                                      {"--trace", options.trace},
                                      {"--replay", options.replay},
                                      {"--script", options.script}}};
    for (const auto& [writer, written] : std::span(files).first<2>()) {
        for (const auto& [other, file] : files) {
            std::error_code absent;
            if (other != writer && written && file && (written == file || equivalent(*written, *file, absent)))
                throw CLI::ValidationError(
                    gr::format("{} would write over the file of {}, {}", writer, other, to_utf8(*file)));
        }
    }
}

} // namespace

std::expected<Options, playtest::Stop> parse_options(int argc, char** argv, const Config& config,
                                                     const Program& program) {
    Options options;
    const Path icon = beside_program("assets" / to_path(program.name + ".png"));
    if (std::error_code unreadable; exists(icon, unreadable)) options.icon = icon;
    CLI::App app(config.name);
    app.option_defaults()->take_last();
    app.set_version_flag("--version", program.name_and_version(), "print the version and exit");
    add_common(app, options);
    add_playback(app, options);
    for (const Option& option : config.options) add_own(app, option, options);
    try {
        app.parse(argc, app.ensure_utf8(argv));
        refuse_clashes(options);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::unexpected(playtest::Stop{playtest::Exit::fine});
    } catch (const CLI::ParseError& error) {
        return std::unexpected(playtest::Stop{playtest::Exit::bad_input, gr::format("{} (see --help)", error.what())});
    }
    return options;
}

std::map<std::string, std::string> recorded_options(const Config& config) {
    std::map<std::string, std::string> recorded;
    for (const Option& option : config.options) {
        std::string text = std::visit(
            Overloaded{[](Path* file) { return to_utf8(*file); }, [](auto* value) { return gr::format("{}", *value); }},
            option.value);
        const bool no_file = text.empty() && std::holds_alternative<Path*>(option.value);
        if (!option.local && !no_file) recorded[option.name] = std::move(text);
    }
    return recorded;
}

Result<> restore_options(const playtest::Replay& replay, const Config& config, const Options& options) {
    for (const Option& option : config.options) {
        const auto recorded = replay.start().options.find(option.name);
        if (option.local || options.typed.contains(option.name) || recorded == replay.start().options.end()) continue;
        if (const Result<> set = set_own(option, recorded->second); !set)
            return fail("{}: it was recorded with {}; give that option anew", replay.name(), set.error().message);
    }
    return {};
}

} // namespace gr::detail
