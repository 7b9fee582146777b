// save.stall: the time that the game's thread spends on a save of 10 MB, from asking for it to hearing that it ended,
// beside the time to copy the same struct. The game polls once a frame.
#include "harness.hpp"
#include "suites.hpp"

#include <greenroom/save/data_folder.hpp>
#include <greenroom/save/saved.hpp>

#include <random>
#include <thread>

namespace bench {
namespace {

struct Creature {
    std::string name;
    gr::Vec2 position;
    int health = 0;

    GREENROOM_SAVED(name, position, health)
};

struct Kingdom {
    std::vector<Creature> creatures;

    GREENROOM_SAVED(creatures)
};

Kingdom ten_megabytes() {
    Kingdom kingdom;
    for (int i = 0; i < 65'000; ++i)
        kingdom.creatures.push_back({gr::format("villager number {}", i), {static_cast<float>(i) / 7, 64}, i % 100});
    return kingdom;
}

/// A wait for a lock or the disk is a stall, so the clock is the wall's. The longest poll is the one that counts.
double stall(gr::DataFolder& folder, const Kingdom& kingdom) {
    const double asking = milliseconds(Clock::wall, [&] { folder.saves().write("kingdom", kingdom); });
    double polling = 0;
    std::vector<gr::WriteOutcome> outcomes;
    while (outcomes.empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
        polling = std::max(polling, milliseconds(Clock::wall, [&] { outcomes = folder.poll(); }));
    }
    gr::require(outcomes.front().result.has_value(), "the save failed");
    return asking + polling;
}

void run(Runner& runner) {
    const gr::Path path = std::filesystem::temp_directory_path() / gr::format("greenroom-{}", std::random_device()());
    {
        gr::DataFolder folder = gr::DataFolder::open(path).value();
        const Kingdom kingdom = ten_megabytes();
        // Both sides start once the last copy has been freed, and with caches as cold.
        const auto after_a_rest = [](const Sample& sample) -> Sample {
            return [sample] {
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
                return sample();
            };
        };
        const auto copying = [&] {
            Kingdom copy;
            const double time = milliseconds(Clock::wall, [&] { copy = kingdom; });
            gr::require(copy.creatures.back().name == kingdom.creatures.back().name, "the copy differs");
            return time;
        };
        runner.measure({.name = "save.stall",
                        .unit = "ms",
                        .ours = after_a_rest([&] { return stall(folder, kingdom); }),
                        .peers = {{"copying the struct", after_a_rest(copying)}},
                        .note = "the aim is a ratio of 1"});
        gr::require(file_size(path / "saves/game-kingdom.json") >= 10'000'000, "the save is under 10 MB");
    }
    std::filesystem::remove_all(path);
}

} // namespace

Suite save_suite() { return {.name = "save", .benchmarks = {"save.stall"}, .run = run}; }

} // namespace bench
