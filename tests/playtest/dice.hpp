// A small game that leans on all that a replay has to bring back: chance, loads, saves, a world and the outside.
#pragma once

#include "support/files.hpp"
#include "support/gated.hpp"
#include "support/play.hpp"

#include <greenroom/game/menu_scene.hpp>
#include <greenroom/game/transitions.hpp>
#include <greenroom/playtest/run.hpp>
#include <greenroom/save/saved.hpp>

namespace gr::test {

using namespace gr::literals;

inline constexpr Action roll{"roll", Key::space, Pad::south};

/// What a test changes about the game between recording and replay, and what it learns of it.
struct Rules {
    std::function<void(struct Table&, const Tick&)> meddle;
    bool exposes_more = false;
    int deeds = 0;
    std::string weather = "rain";
};

struct Purse {
    int score = 0;

    GREENROOM_SAVED(score)
};

struct Words {
    static Result<Words> load(Assets& /*assets*/, const Path& file) {
        return read_file(file).transform([](std::string text) { return Words{std::move(text)}; });
    }
    std::string text;
};

struct Cellar : Scene {
    explicit Cellar(Context& game) : Scene(game) {
        load<Gated>("barrels");
        allow_cancel();
    }
    void update(const Tick& tick) override {
        if (tick.input.pressed(roll)) close();
    }
};

struct Rest : MenuScene {
    explicit Rest(Context& game) : MenuScene(game, "Paused") {
        expose("tip", [tip = random().below(1000)] { return tip; });
        button("Resume", [this] { close(); });
    }
};

struct Table : Scene {
    Table(Context& game, Rules* given) : Scene(game), rules(given) {
        pause_with<Rest>(menu::back);
        if (game.saves().contains("purse")) score = game.restore<Purse>("purse").value_or(Purse()).score;
        expose("level", [level = random().next()] { return level; });
        expose("score", [this] { return score; });
        expose("x", [this] { return x; });
        expose("heard", [this] { return heard; });
        if (rules->exposes_more) expose("more", [] { return 1; });
        on(game.written(), [this](const WriteOutcome& outcome) { heard += outcome.result ? "+" : "-"; });
    }

    bool handle(const InputEvent& event) override {
        heard += event.text;
        if (event.kind != InputEvent::Kind::press) return false;
        if (event.control == Control(Key::k)) game().save("purse", Purse{score});
        if (event.control == Control(Key::c)) push<Cellar>();
        if (event.control == Control(Key::n)) replace<Table>(fade(100ms), rules);
        if (event.control == Control(Key::f)) heard += load<Words>("words.txt")->text.substr(0, 1);
        if (event.control == Control(Key::o)) {
            game().tell_outside([this] { ++rules->deeds; });
            game().send(CopyText{"copied"});
            heard += game().ask_outside([this] { return rules->weather; });
        }
        return false;
    }

    void update(const Tick& tick) override {
        if (tick.input.pressed(roll)) score += random().between(1, 6);
        x += tick.input.axis(menu::left, menu::right) * 90 * tick.dt();
        tick.world.add(hidden);
        if (rules->meddle) rules->meddle(*this, tick);
    }

    Rules* rules;
    int score = 0;
    float x = 0;
    int hidden = 0;
    std::string heard;
};

/// Records runs of the game, and plays them back.
struct Dice : testing::Test {
    Config config() {
        return {.name = "Dice", .step = step, .start = [this](Context& game) {
                    game.assets().shared<Gate>().may_end.release(gate_open ? 1000 : 0);
                    game.stack().push<Table>(&rules);
                }};
    }

    playtest::Run begin(playtest::Plan plan) {
        plan.launch = [this] {
            return Launch{.assets = folder.path(),
                          .log = [this](Severity, std::string_view line) { log.append(line) += '\n'; },
                          .loads_in_background = !gate_open};
        };
        return playtest::Run::begin(config(), std::move(plan)).value();
    }

    /// Returns the hash that the run ended with.
    std::uint64_t record(std::string_view commands, playtest::Plan plan = {.start = {.seed = 7}}) {
        plan.record = file;
        playtest::Run run = begin(std::move(plan));
        play(run.game(), commands);
        EXPECT_TRUE(run.finish());
        return run.game().hash();
    }

    playtest::Run play_back(playtest::Plan plan = {}) {
        gate_open = true;
        if (!plan.replay) plan.replay = playtest::Replay::read(file).value();
        playtest::Run run = begin(std::move(plan));
        while (!run.over() && !run.live()) run.tick();
        return run;
    }

    /// What the replay fails with, without the file's name. Empty if it holds.
    std::string verdict() {
        const playtest::Ending ending = play_back().finish();
        return ending ? "" : ending.error().message.substr(to_utf8(file).size());
    }

    TempFolder folder;
    Path file = folder / "run.replay";
    Rules rules;
    FixedStep step;
    bool gate_open = true;
    std::string log;
};

} // namespace gr::test
