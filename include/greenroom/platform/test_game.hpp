#pragma once

#include <greenroom/game/game.hpp>
#include <greenroom/platform/run.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace gr {

/// What a TestGame starts with. It takes nothing from the machine.
struct TestOptions {
    /// The same seed and commands play the same game.
    std::uint64_t seed = 0;
    /// A code such as "zh-CN", as `--lang` takes. If it is empty, the settings decide.
    std::string language;
    /// The saves and settings that it starts with. They stay in memory.
    DataFiles files;
    /// By default, those that `greenroom_add_game` has given the test's program.
    Path assets;
};

/// A game inside a unit test of any framework, with no window. What goes wrong is thrown as std::runtime_error, whose
/// message GoogleTest and Catch2 report.
class TestGame {
public:
    /// `TestGame game(gr::starting_with<Title>(config));`
    explicit TestGame(Config config, TestOptions options = {}, const Program& program = {GREENROOM_PROGRAM});

    /// Plays script commands, and returns what they print.
    std::string play(std::string_view commands);
    /// As a script would print it.
    [[nodiscard]] std::string value(std::string_view name) const { return game_.value(name).text(); }

    /// As of the last tick, at the logical size. It is drawn in software, and so is the same on every machine.
    [[nodiscard]] Bitmap screenshot() const;
    /// How the screenshot differs from a PNG file, in words: empty if it does not. See `playtest::compare_picture`.
    [[nodiscard]] std::string difference_from(const Path& picture) const;

    /// For what a script cannot do, such as looking into a scene.
    [[nodiscard]] Game& game() { return game_; }

private:
    TestGame(Launch launch, Config config);

    std::function<Result<Bitmap>(const Frame&)> capture_;
    Game game_;
};

} // namespace gr
