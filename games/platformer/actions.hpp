#pragma once

#include <greenroom/input/action.hpp>

namespace action {

using gr::Key;
using gr::Pad;

inline constexpr gr::Action left{"left", Key::left, Key::a, Pad::left, Pad::stick_left};
inline constexpr gr::Action right{"right", Key::right, Key::d, Pad::right, Pad::stick_right};
inline constexpr gr::Action up{"up", Key::up, Key::w, Pad::up, Pad::stick_up};
inline constexpr gr::Action down{"down", Key::down, Key::s, Pad::down, Pad::stick_down};
inline constexpr gr::Action jump{"jump", Key::space, Key::j, Pad::south};
inline constexpr gr::Action pause{"pause", Key::escape, Key::p, Pad::start};

} // namespace action
