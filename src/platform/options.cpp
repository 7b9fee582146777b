#include "options.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/overloaded.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/draw/image_file.hpp>

#include <CLI/CLI.hpp>

namespace gr::detail {
namespace {

/// Adds an option whose value `parse` reads. If that gives nothing, the message says what was `wanted`.
template <class Target, class Parse>
CLI::Option* add(CLI::App& app, const std::string& name, Target& target, Parse parse, std::string_view wanted) {
    return app.add_option_function<std::string>(name, [=, &target](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(gr::format("{} takes {}, but got '{}'", name, wanted, text));
        target = *value; // NOLINT(bugprone-optional-value-conversion): only some targets are optional
    });
}

std::optional<Path> to_file(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(to_path(text));
}

std::optional<Path> to_absolute_file(std::string_view text) {
    return to_file(text).transform([](const Path& file) { return std::filesystem::absolute(file); });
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
    add(app, "--data-dir", options.data_dir, to_file, "a folder")
        ->description("holds settings.json and saves/ (default: the player's; with --headless or --script, none)")
        ->type_name("DIR");
    app.add_option("--lang", options.language, "the language, such as en or zh-CN")->type_name("CODE");
    add(app, "--trace", options.trace, to_file, "a file")
        ->description("write a line of JSON for each stack change, lapsed request and error")
        ->type_name("FILE");
}

void add_own(CLI::App& app, const Option& option) {
    const std::string& name = option.name;
    std::visit(
        Overloaded{
            [&](bool* flag) { return app.add_flag(name, *flag); },
            [&](int* number) { return add(app, name, *number, to_number<int>, "a whole number")->type_name("N"); },
            [&](std::string* text) { return app.add_option(name, *text); },
            [&](Path* file) { return add(app, name, *file, to_absolute_file, "a file")->type_name("FILE"); },
        },
        option.value)
        ->description(option.help)
        ->group("OPTIONS OF THIS GAME");
}

} // namespace

std::expected<Options, playtest::Stop> parse_options(int argc, char** argv, const Config& config,
                                                     const Program& program) {
    Options options;
    if (const Path icon = beside_program("assets" / to_path(program.name + ".png")); exists(icon)) options.icon = icon;
    CLI::App app(config.name);
    app.option_defaults()->take_last();
    app.set_version_flag("--version", program.name_and_version(), "print the version and exit");
    add_common(app, options);
    for (const Option& option : config.options) add_own(app, option);
    try {
        app.parse(argc, app.ensure_utf8(argv));
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::unexpected(playtest::Stop{playtest::Exit::fine});
    } catch (const CLI::ParseError& error) {
        return std::unexpected(playtest::Stop{playtest::Exit::bad_input, gr::format("{} (see --help)", error.what())});
    }
    return options;
}

} // namespace gr::detail
