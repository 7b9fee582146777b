#include "map.hpp"
#include "new.hpp"
#include "replay.hpp"

#include <greenroom/draw/image_file.hpp>

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

/// Ends a command with its message.
template <class T>
T or_throw(gr::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

void add_new(CLI::App& parent) {
    CLI::App* command = parent.add_subcommand("new", "Write a small, complete game to start from");
    const CLI::Option* folder = command->add_option("DIR", "A new or empty folder, which names the game")->required();
    command->callback([folder] { std::cout << or_throw(tool::new_game(gr::to_path(folder->as<std::string>()))); });
}

void add_map_info(CLI::App& parent) {
    CLI::App* command = parent.add_subcommand("info", "Print a map's orientation, size and counts as JSON");
    const CLI::Option* file = command->add_option("FILE", "A Tiled map, in XML or JSON")->required();
    command->callback([file] { std::cout << or_throw(tool::map_info(gr::to_path(file->as<std::string>()))) << '\n'; });
}

void add_map_render(CLI::App& parent) {
    struct Arguments {
        std::string file;
        std::string out;
        std::vector<int> view;
        tool::RenderOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App* command = parent.add_subcommand("render", "Draw a map: transparent background, no parallax, time zero");
    command->add_option("FILE", given->file, "A Tiled map, in XML or JSON")->required();
    command->add_option("--out", given->out, "The picture to write")->type_name("PNG")->required();
    command->add_option("--view", given->view, "The rectangle of map pixels to draw (default: the whole map)")
        ->option_text("X,Y,W,H")
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_flag("--text", given->options.text, "Draw text objects too");

    command->callback([given] {
        if (const std::vector<int>& view = given->view; !view.empty()) {
            if (view.size() != 4 || view[2] < 1 || view[3] < 1)
                throw CLI::ValidationError("--view", "it needs four whole numbers X,Y,W,H, with W and H above 0");
            given->options.view = {view[0], view[1], view[2], view[3]};
        }
        const gr::Bitmap picture = or_throw(tool::map_picture(gr::to_path(given->file), given->options));
        or_throw(gr::write_png(gr::to_path(given->out), picture));
    });
}

void add_replay_info(CLI::App& parent) {
    CLI::App* command =
        parent.add_subcommand("info", "Print a replay's seed, options, starting files and length as JSON");
    const CLI::Option* file = command->add_option("FILE", "A replay")->required();
    command->callback(
        [file] { std::cout << or_throw(tool::replay_info(gr::to_path(file->as<std::string>()))) << '\n'; });
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Tools for games built on Greenroom", "greenroom");
    app.set_version_flag("--version", GREENROOM_VERSION);
    app.require_subcommand(1);
    add_new(app);
    CLI::App& map = *app.add_subcommand("map", "Inspect and draw Tiled maps")->require_subcommand(1);
    add_map_info(map);
    add_map_render(map);
    add_replay_info(*app.add_subcommand("replay", "Inspect replays")->require_subcommand(1));

    try {
        app.parse(argc, app.ensure_utf8(argv));
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return 0;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const std::exception& error) {
        // CLI11 reports a mistyped command or option as the lack of the one that was meant.
        const std::vector<std::string> unknown = app.remaining(true);
        const std::string cause =
            unknown.empty() ? error.what() : gr::format("'{}' is not expected here; try --help", unknown.front());
        std::cerr << "greenroom: " << cause << '\n';
        return 2;
    }
}
