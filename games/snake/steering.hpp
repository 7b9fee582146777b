#pragma once

#include "band.hpp"

#include <greenroom/input/input_event.hpp>

#include <array>
#include <optional>

namespace snake {

inline constexpr gr::Action pause_game{"pause", gr::Key::escape, gr::Key::p, gr::Pad::start};

inline constexpr gr::Action go_right{"right", gr::Key::right, gr::Key::d, gr::Pad::right};
inline constexpr gr::Action go_down{"down", gr::Key::down, gr::Key::s, gr::Pad::down};
inline constexpr gr::Action go_left{"left", gr::Key::left, gr::Key::a, gr::Pad::left};
inline constexpr gr::Action go_up{"up", gr::Key::up, gr::Key::w, gr::Pad::up};

/// Where a press steers to, if it does.
inline std::optional<Cell> way_of(const gr::InputEvent& event) {
    constexpr std::array steering{std::pair{go_right, heading::right}, std::pair{go_down, heading::down},
                                  std::pair{go_left, heading::left}, std::pair{go_up, heading::up}};
    for (const auto& [action, way] : steering)
        if (event.pressed(action)) return way;
    return std::nullopt;
}

} // namespace snake
