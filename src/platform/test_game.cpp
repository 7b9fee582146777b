#include <greenroom/platform/test_game.hpp>
#include <greenroom/playtest/pictures.hpp>
#include <greenroom/playtest/player.hpp>

#include <iostream>

namespace gr {
namespace {

template <class T, class Failure>
T or_throw(std::expected<T, Failure> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

Launch launch_of_test(TestOptions options, const Program& program) {
    Launch launch = program.launch();
    if (program.name.empty()) launch.fonts.clear(); // the build has cut none for it
    launch.seed = options.seed;
    launch.language = std::move(options.language);
    launch.data = DataFolder::in_memory(std::move(options.files));
    if (!options.assets.empty()) launch.assets = std::move(options.assets);
    launch.log = [](Severity, std::string_view message) { std::clog << message << '\n'; };
    launch.ask_outside = [](FunctionRef<std::string()>) { return std::string(); };
    return launch;
}

} // namespace

TestGame::TestGame(Config config, TestOptions options, const Program& program)
    : TestGame(launch_of_test(std::move(options), program), std::move(config)) {}

TestGame::TestGame(Launch launch, Config config)
    : capture_(launch.capture), game_(std::move(config), std::move(launch)) {
    if (game_.start_error()) throw std::runtime_error(game_.start_error()->message);
}

std::string TestGame::play(std::string_view commands) {
    return or_throw(playtest::play(game_, commands, [this] { return screenshot(); }));
}

Bitmap TestGame::screenshot() const {
    Frame frame;
    game_.draw(frame, 1);
    return or_throw(capture_(frame));
}

std::string TestGame::difference_from(const Path& picture) const {
    return playtest::compare_picture(screenshot(), picture).error_or(Error()).message;
}

} // namespace gr
