#pragma once

#include "../config.hpp"

#include <greenroom/playtest/player.hpp>

#include <gtest/gtest.h>

/// A run whose settings and saves are in that folder.
inline gr::Launch on_disk(const gr::Path& folder) { return {.data = gr::DataFolder::open(folder).value()}; }

inline gr::Launch with_assets(gr::Launch launch) {
    launch.assets = gr::to_path(PLATFORMER_ASSETS);
    return launch;
}

/// The whole game, started in a level or with the splash, and played by keys alone.
class Playthrough {
public:
    explicit Playthrough(gr::Path level, gr::Launch launch = {})
        : level_(std::move(level)), game_(platformer_config(level_), with_assets(std::move(launch))) {}

    [[nodiscard]] gr::Game& game() { return game_; }

    /// Runs script commands, and fails the test if they stop short.
    void play(std::string_view commands) {
        const auto result = gr::playtest::play(game_, commands);
        if (!result) throw std::runtime_error(result.error().message);
    }

    [[nodiscard]] std::string text(std::string_view name) const { return game_.value(name).text(); }
    [[nodiscard]] float x() const { return std::stof(text("hero.x")); }
    [[nodiscard]] float y() const { return std::stof(text("hero.y")); }
    [[nodiscard]] bool standing() const { return text("hero.state") == "idle" || text("hero.state") == "walk"; }

    /// Ticks until something holds, and returns how many ticks that took.
    int until(gr::FunctionRef<bool()> done) {
        for (int ticks = 0; ticks < 1800; ++ticks) {
            if (done()) return ticks;
            game_.tick();
        }
        throw std::runtime_error(gr::format("stuck in {} at ({}, {})", text("stack"), x(), y()));
    }
    int until(std::string_view name, std::string_view value) {
        return until([&] { return text(name) == value; });
    }
    void land() {
        until([&] { return standing(); });
    }

    /// Runs until past that x, and lets go.
    void run_to(float goal) {
        const bool right = goal > x();
        play(right ? "down Right" : "down Left");
        until([&] { return right ? x() >= goal : x() <= goal; });
        play(right ? "up Right" : "up Left");
    }
    /// A held jump, steered towards that x.
    void leap_to(float goal) {
        land();
        play("down Space");
        run_to(goal);
        game_.tick();
        land();
        play("up Space");
    }

private:
    gr::Path level_;
    gr::Game game_;
};
