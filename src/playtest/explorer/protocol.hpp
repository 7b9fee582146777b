// What the explorer and the process that it plays say to each other, a line each.
#pragma once

#include "faults.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace gr::playtest {

/// Lines of a script.
using Lines = std::vector<std::string>;
/// Names of scenes, from the bottom up.
using Names = std::vector<std::string>;

struct Order {
    /// Starts the game afresh, with the next four.
    bool begins = false;
    std::uint64_t seed = 0;
    std::string language;
    /// If given, the run is recorded there and ends with this order.
    std::string replay;
    std::string note;
    /// One that fails is passed over.
    Lines lines;
    /// A file for a screenshot after them.
    std::string picture;
};

/// The game after an order.
struct Sighting {
    /// Each stack that it has had since the order began, the present one last. An empty one is the end of the game.
    std::vector<Names> stacks;
    /// All that were seen meanwhile, nested ones too.
    Names scenes;
    std::uint64_t ticks = 0;
    /// Nothing is loading or fading.
    bool settled = false;
    bool line_failed = false;
    /// The names of the widgets that take the focus, and of the sliders among them.
    std::vector<std::string> widgets;
    std::vector<std::string> sliders;
    /// Stands for where play has got to: the exposed texts, and the exposed fractions to the nearest 48.
    std::uint64_t place = 0;
    /// How far those fractions are from what they were when the scene was first seen.
    double distance = 0;
    /// Stands for the exposed texts as they were then, such as the name of the level.
    std::uint64_t stage = 0;
    std::size_t live_scenes = 0;
    std::size_t live_assets = 0;
    std::vector<Fault> faults;
    /// The process is gone, and only `faults` counts.
    bool dead = false;

    /// These come with the first answer of a run: a key and a gamepad button for each action, the languages,
    /// and the logical size.
    std::vector<std::string> keys;
    std::vector<std::string> buttons;
    std::vector<std::string> languages;
    int width = 1;
    int height = 1;
    /// Empty if the game has started.
    std::string start_error;

    [[nodiscard]] bool over() const { return dead || stacks.back().empty(); }
};

/// Begins each answer, to tell it from what the game prints. A line with nothing more means "still playing".
inline constexpr std::string_view answer_mark = "\x1e explorer ";

[[nodiscard]] std::string to_line(const Order& order);
[[nodiscard]] std::string to_line(const Sighting& sighting);
[[nodiscard]] Order parse_order(std::string_view line);
[[nodiscard]] Sighting parse_sighting(std::string_view line);

/// The fault that a line of the game's trace tells of, if any.
[[nodiscard]] std::optional<Fault> fault_in_trace(std::string_view line);

} // namespace gr::playtest
