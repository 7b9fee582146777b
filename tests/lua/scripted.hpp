#pragma once

#include "support/files.hpp"
#include "support/play.hpp"

#include <greenroom/game/game.hpp>
#include <greenroom/lua/scene.hpp>

#include <algorithm>

namespace gr::test {

using namespace gr::literals;

/// What lies under the script that is being tested.
struct Base : MenuScene {
    explicit Base(Context& game) : MenuScene(game) {
        button("Stay", [] {});
    }
};

/// A game with a folder of Lua files. What they print is kept.
struct Scripted : testing::Test {
    Scripted() { api.limits = {.bytes = 4 << 20, .instructions = 500'000, .time = 60s}; }

    /// Each save is given a later time, whatever the file system's resolution.
    void save(std::string_view name, std::string_view text) {
        std::filesystem::last_write_time(folder.write(name, text), std::filesystem::file_time_type(++saves * 1h));
    }

    void open_game() {
        game.reset();
        printed.clear();
        errors.clear();
        Config config{.actions = {Action("jump", Key::j), Action("pause", Key::p)},
                      .start = [this](Context& context) { context.stack().share<lua::Api>(api); }};
        const auto log = [this](Severity severity, std::string_view line) {
            if (severity == Severity::error) errors.emplace_back(line);
            if (severity == Severity::info) printed.append(printed.empty() ? "" : " ").append(line);
        };
        game.emplace(starting_with<Base>(config), Launch{.seed = seed, .assets = folder.path(), .log = log});
    }

    /// Starts a new game with this as main.lua, over a Base, and runs two ticks.
    void start(std::string_view source) {
        save("main.lua", source);
        open_game();
        game->stack().push<lua::File<"main.lua">>();
        play("wait 2");
    }

    /// What a script prints. It must have no error.
    std::string output_of(std::string_view source) {
        start(source);
        EXPECT_EQ(errors, std::vector<std::string>()) << source;
        std::ranges::replace(printed, '\t', ' ');
        return printed;
    }

    /// The one error of a function that runs on entering, which must have ended in the dialog.
    std::string error_of(std::string_view body) {
        start(format("function scene.enter() {} end", body));
        EXPECT_EQ(value("stack"), "Base>Main>ScriptError") << body;
        EXPECT_EQ(errors.size(), 1U) << body;
        return errors.empty() ? "" : errors.front();
    }

    std::string play(std::string_view commands) { return test::play(*game, commands); }
    std::string value(std::string_view name) { return game->value(name).text(); }
    Frame draw() {
        Frame frame;
        game->draw(frame);
        return frame;
    }

    TempFolder folder;
    lua::Api api;
    std::uint64_t seed = 1;
    int saves = 0;
    std::string printed;
    std::vector<std::string> errors;
    std::optional<Game> game;
};

inline testing::AssertionResult has(std::string_view text, std::string_view part) {
    return text.contains(part) ? testing::AssertionSuccess()
                               : testing::AssertionFailure() << text << "\nlacks " << part;
}

} // namespace gr::test
